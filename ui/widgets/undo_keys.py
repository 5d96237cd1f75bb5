"""Undo and Redo while the keyboard is in a text field, which would swallow their keys."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextDocument
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget

UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_PAUSE_MS = 1000


def pass_undo_keys_on() -> None:
    """From now on, a field with no typing to undo or redo leaves those keys to what is around it."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not app.findChild(_Relay):
        relay = _Relay(app)
        app.focusChanged.connect(relay.follow)
        relay.follow(None, app.focusWidget())


class _Relay(QObject):
    """Watches only the widget that has the keyboard, since a filter on the whole app slows every event."""

    _run: tuple[QKeySequence.StandardKey, int] | None = None  # the last press that no shortcut took, and when

    def follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (keys := next(filter(event.matches, (UNDO, REDO)), None)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._run = keys, event.timestamp()
        elif self._run and self._run[0] == keys and 0 < event.timestamp() - self._run[1] < _PAUSE_MS:
            # Someone is tapping their typing away, and one tap too many must not undo a step.
            event.accept()
            return False
        if _is_spent(watched, keys):
            event.ignore()
            return True
        return False


def _is_spent(field: QObject, keys: QKeySequence.StandardKey) -> bool:
    """Whether it is a text field that has nothing to do for those keys."""
    if isinstance(field, QPlainTextEdit):
        history: QObject | None = field.document()
    else:
        history = field.findChild(QLineEdit) if isinstance(field, QComboBox | QAbstractSpinBox) else field
    if not isinstance(history, QLineEdit | QTextDocument):
        return False
    return not (history.isUndoAvailable() if keys == UNDO else history.isRedoAvailable())
