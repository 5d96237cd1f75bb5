"""Picking up what another program writes to an open campaign."""

from typing import Any

from PySide6.QtCore import QTimer

from campaign_manager.journal.errors import UserError
from campaign_manager.progress import is_watched
from campaign_manager.storage.file import Busy
from ui.shell.session import Session

_EVERY_MS = 1000


class FileWatch(QTimer):
    """Notices changes to the file. It polls, since a system's watcher loses a file that is replaced."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self._session = session
        self._seen: tuple[int, ...] | None = None
        self._complaint = ""
        self.setInterval(_EVERY_MS)
        self.timeout.connect(self.look)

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
        try:
            campaign.refresh()
            self._complaint = ""
        except Busy:
            self._seen = None  # so that the next look tries again
        except UserError as error:
            if str(error) != self._complaint:
                self._complaint = str(error)
                self._session.notify(self._complaint, "bad")
