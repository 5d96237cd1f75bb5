"""The full-screen window that every game's projector is built on."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog

from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.timers import timer

_PAGE_MILLISECONDS = 10_000
_TURNS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_PageUp: -1,
}


class ProjectorWindow(QDialog):
    """It is not modal, so it can stay open on a second screen. A timer and the arrow keys turn its pages."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session.window, Qt.WindowType.Window)
        self._session, self._turn = session, 0
        self._turner = timer(self, _PAGE_MILLISECONDS)
        self._turner.timeout.connect(self._time_is_up)
        self._leave = Button("", self.reject, "quiet", "close", "Leave full screen (Esc)")
        self._leave.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or it would take the arrow keys
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the page whose turn it is."""

    def present(self) -> None:
        own = self._session.window.screen() if self._session.window else None
        if other := next((screen for screen in QGuiApplication.screens() if screen is not own), None):
            self.setGeometry(other.geometry())
        self.showFullScreen()
        self._turn = 0
        self.turn_page(0)

    def turn_page(self, by: int = 1) -> None:
        self._turn += by
        self._turner.start()
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self.turn_page(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._turner.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh()

    def _time_is_up(self) -> None:
        self.turn_page()
