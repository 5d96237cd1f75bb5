"""An open campaign's tie to its club: it gives the session its `club`, and copies the results over."""

import time
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from campaign_manager.clubs.following import linked_to
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.file import Busy
from ui.shell.session import Session
from ui.widgets.timers import timer

# Each copy is a step in the club's journal, so a busy night is copied only now and then.
_SOON, _SELDOM = 2, 600  # seconds


class ClubLink(QObject):
    """With `writes`, it copies soon after a change, on turning to another program, and on closing."""

    def __init__(self, session: Session[Any], *, writes: bool) -> None:
        super().__init__(session)
        self._session, self._complaint = session, ""
        self._copied_at: float | None = None
        self._clock = timer(self, 0, once=True)
        self._clock.timeout.connect(self.copy_in)
        try:
            session.club = linked_to(session.campaign)
        except UserError as error:
            self._complain(error)
        if session.club is None:
            return
        session.changed.emit()
        if writes:
            session.changed.connect(self._copy_later)
            session.closed.connect(self._copy_if_due)
            if isinstance(app := QGuiApplication.instance(), QGuiApplication):
                app.applicationStateChanged.connect(self._turned_away)
            self._copy_later()

    def copy_in(self) -> None:
        self._clock.stop()
        try:
            if self._session.club and self._session.club.copy_in():
                self._copied_at = time.monotonic()
        except Busy:
            self._clock.start(1000 * _SOON)
        except UserError as error:
            self._complain(error)

    def _copy_later(self) -> None:
        if not self._clock.isActive():
            rest = 0 if self._copied_at is None else self._copied_at + _SELDOM - time.monotonic()
            self._clock.start(round(1000 * max(_SOON, rest)))

    def _copy_if_due(self) -> None:
        if self._clock.isActive():
            self.copy_in()

    def _turned_away(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self._copy_if_due()

    def _complain(self, error: UserError) -> None:
        if str(error) != self._complaint:
            self._complaint = str(error)
            self._session.notify(
                f"The club is not kept up to date: {error} Opening it links it again.", "warning"
            )
