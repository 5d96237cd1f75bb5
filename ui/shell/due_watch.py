"""Keeps a game going in the window, where it plays by itself or has a deadline."""

from typing import Any

from PySide6.QtCore import QObject

from campaign_manager.due import play_due
from campaign_manager.journal.errors import UserError
from campaign_manager.progress import is_watched
from campaign_manager.storage.file import Busy, never_wait
from ui.shell.session import Session


class DueWatch(QObject):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self._session, self._complaint = session, ""

    def look(self) -> None:
        # Long work, or a write that waits for the file, lets timers run, and needs the state to hold still.
        if is_watched() or self._session.campaign.file.on_wait is not never_wait:
            return
        try:
            play_due(self._session.campaign)
            self._complaint = ""
        except Busy:
            pass  # the next look tries again
        except UserError as error:
            if str(error) != self._complaint:
                self._complaint = str(error)
                self._session.notify(self._complaint, "bad")
