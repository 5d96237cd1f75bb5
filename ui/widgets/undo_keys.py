"""Undo and Redo while the keyboard is in a text field, which would swallow their keys."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextDocument
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget
from shiboken6 import isValid

UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_PAUSE_MS = 1000


def pass_undo_keys_on() -> None:
    """From now on, a field with no typing to undo or redo leaves those keys to what is around it."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not app.findChild(_Relay):
        relay = _Relay(app)
        app.focusChanged.connect(relay.follow)
        relay.follow()


class _Relay(QObject):
    """Watches only the widget that has the keyboard, since a filter on the whole app slows every event."""

    _run: tuple[QKeySequence.StandardKey, int] | None = None  # the last press that no shortcut took, and when
    _just_left: QWidget | None = None  # what had the keyboard before, until something is typed here
    _watched: QWidget | None = None

    def follow(self) -> None:
        """It takes none of the signal's widgets, since the one that is left may be half destroyed."""
        self._just_left, self._watched = self._watched, QApplication.focusWidget()
        if self._just_left and isValid(self._just_left):
            self._just_left.removeEventFilter(self)
        if self._watched:
            self._watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if not (keys := next(filter(event.matches, (UNDO, REDO)), None)):
            if event.type() == QEvent.Type.KeyPress and event.text():
                self._just_left = None
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._run = keys, event.timestamp()
        elif self._run and self._run[0] == keys and 0 < event.timestamp() - self._run[1] < _PAUSE_MS:
            # Someone is tapping their typing away, and one tap too many must not undo a step.
            event.accept()
            return False
        if keys == UNDO and (left := self._typed_in_before(watched)):
            if event.type() == QEvent.Type.KeyPress and (history := _history_of(left)):
                left.setFocus()
                history.undo()
            event.accept()
            return True
        if _is_spent(watched, keys):
            event.ignore()
            return True
        return False

    def _typed_in_before(self, field: QObject) -> QWidget | None:
        """After typing and Tab, Undo means the typing in the field that was just left."""
        left = self._just_left
        if left and isValid(left) and left.isVisible() and left.isEnabled() and left.isActiveWindow():
            return (
                left if _is_spent(field, UNDO) and _history_of(left) and not _is_spent(left, UNDO) else None
            )
        return None


def _history_of(field: QObject) -> QLineEdit | QTextDocument | None:
    """What keeps its typing, if it is a text field."""
    if isinstance(field, QPlainTextEdit):
        return field.document()
    edit = field.findChild(QLineEdit) if isinstance(field, QComboBox | QAbstractSpinBox) else field
    return edit if isinstance(edit, QLineEdit) else None


def _is_spent(field: QObject, keys: QKeySequence.StandardKey) -> bool:
    """Whether it is a text field that has nothing to do for those keys."""
    if (history := _history_of(field)) is None:
        return False
    return not (history.isUndoAvailable() if keys == UNDO else history.isRedoAvailable())
