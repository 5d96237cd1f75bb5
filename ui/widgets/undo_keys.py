"""Undo and Redo for a panel that keeps the keyboard in its fields, where Qt would swallow their keys."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget


def pass_undo_keys_on(panel: QWidget) -> None:
    """Let Undo and Redo reach the window from its fields, unless a field has typing to undo."""
    relay = panel.findChild(_Relay) or _Relay(panel)
    for field in (*panel.findChildren(QLineEdit), *panel.findChildren(QComboBox)):
        field.installEventFilter(relay)


class _Relay(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        line = watched.lineEdit() if isinstance(watched, QComboBox) else watched
        if not isinstance(line, QLineEdit):
            return False
        if event.matches(QKeySequence.StandardKey.Undo):
            return not line.isUndoAvailable()
        return event.matches(QKeySequence.StandardKey.Redo) and not line.isRedoAvailable()
