"""A strip that says when the open file lacks work which a backup or a copy beside it holds."""

from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.journal.errors import UserError
from campaign_manager.missing import MissingSteps, copies_beside, find_missing, let_go
from campaign_manager.progress import is_watched
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.dialog import confirm
from ui.widgets.layout import Card, row
from ui.widgets.text import wrapped
from ui.widgets.timers import timer

_EVERY_MS = 2000


class MissingWork(QWidget):
    """It stays until the work is merged or let go."""

    def __init__(self, session: Session[Any]) -> None:
        super().__init__()
        self._session, self._words = session, wrapped()
        self.missing: MissingSteps | None = None
        self._signs: object = None
        self._merge = Button("Merge…", self._offer_merge, "primary")
        parts = (
            Icon("warning", "warning"),
            (self._words, 1),
            self._merge,
            Button("Let it go…", self._let_go, "quiet"),
        )
        self.setLayout(row(Card("", row(*parts), padding=GAP), margins=(3 * GAP, 2 * GAP, 3 * GAP, 0)))
        self.hide()
        self.clock = timer(self, _EVERY_MS)
        self.clock.timeout.connect(self.look)
        self.clock.start()

    def look(self) -> None:
        """The files are read only if there is a sign of change."""
        if is_watched():
            return
        campaign = self._session.campaign
        with suppress(OSError, UserError):  # the file's own troubles are told elsewhere
            beside = [(path, path.stat().st_mtime_ns) for path in copies_beside(campaign.path)]
            latest = next((step.id for step in reversed(campaign.journal.steps) if step.kind != "play"), "")
            if (signs := (campaign.journal, latest, beside)) != self._signs:
                self.missing, self._signs = find_missing(campaign), signs
                self._words.setText(self.missing.words if self.missing else "")
                self._merge.setVisible(bool(self.missing and self.missing.path))
                self.setVisible(self.missing is not None)

    def _offer_merge(self) -> None:
        from ui.shell.merge import offer_merge

        if self.missing and self.missing.path:
            offer_merge(
                self._session, self.missing.path, "the backup" if self.missing.where == "backup" else ""
            )
            self.look()

    def _let_go(self) -> None:
        then = "It will not be mentioned again, and its backups will be thinned like any others."
        missing = self.missing
        if missing and confirm(
            self, "Do without that work?", f"{missing.words}\n\n{then}", "Let it go", danger=True
        ):
            let_go(self._session.campaign, missing)
            self._signs = None
            self.look()
