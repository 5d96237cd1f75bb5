"""Keeps the second click of a double click from landing on whatever the first one brought up."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication


class _Clicks:
    """The last click that a button took, in any window."""

    def __init__(self) -> None:
        self._when, self._where = 0, QPointF()
        self._target: object = None

    def takes(self, event: QMouseEvent, target: object, *, repeats: bool = False) -> bool:
        """Whether a button takes this press. A second one counts only on the same target, if it repeats.

        Qt marks a double click only within one window, so a dialog that the first click closed is caught by
        the time and the place.
        """
        soon = 0 < event.timestamp() - self._when < QApplication.doubleClickInterval()
        near = (event.globalPosition() - self._where).manhattanLength() < QApplication.startDragDistance()
        is_second = event.type() == QEvent.Type.MouseButtonDblClick or (soon and near)
        if is_second and not (repeats and target == self._target):
            return False
        self._when, self._where, self._target = event.timestamp(), event.globalPosition(), target
        return True


CLICKS = _Clicks()
