"""Keeping an open campaign up to date, with what another program writes to it and what falls due."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer

from campaign_manager.due import play_due
from campaign_manager.journal.errors import UserError
from campaign_manager.progress import is_watched
from campaign_manager.storage.file import Busy, never_wait
from ui.shell.session import Session

_EVERY_MS = 1000


class FileWatch(QTimer):
    """Notices changes to the file. It polls, since a system's watcher loses a file that is replaced."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self._session = session
        self._seen: tuple[int, ...] | None = None
        self._complaints: dict[str, str] = {}  # the last about each kind of work, so that it is said once
        self.setInterval(_EVERY_MS)
        self.timeout.connect(self.look)
        self.timeout.connect(self._play_due)

    def look(self, *, closely: bool = False) -> None:
        """Read what is new, if the file's size or time has changed or if asked to look closely."""
        if is_watched():  # long work is reading the state, which must hold still for it
            return
        campaign = self._session.campaign
        try:
            status = campaign.path.stat()
            outside: tuple[int, ...] = (status.st_mtime_ns, status.st_size, status.st_ino)
        except OSError:
            outside = ()
        if outside == self._seen and not closely:
            return
        self._seen = outside
        if not self._attempt("reading", campaign.refresh):
            self._seen = None  # so that the next look tries again

    def _play_due(self) -> None:
        """Keep a game going that plays by itself, or has a deadline."""
        campaign = self._session.campaign
        # Long work, or a write that waits for the file, lets timers run, and needs the state to hold still.
        if not is_watched() and campaign.file.on_wait is never_wait:
            self._attempt("playing", lambda: play_due(campaign))

    def _attempt(self, kind: str, work: Callable[[], object]) -> bool:
        """Do it, or say why it failed. False if the file is busy."""
        try:
            work()
            self._complaints.pop(kind, None)
        except Busy:
            return False
        except UserError as error:
            if str(error) != self._complaints.get(kind):
                self._complaints[kind] = str(error)
                self._session.notify(str(error), "bad")
        return True
