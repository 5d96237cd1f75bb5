"""What the app remembers between runs, in the user's data folder. Losing it loses nothing that matters."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec.structs import replace

from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Author, Record
from campaign_manager.storage.home import preferences_path
from ui.theme import Mode

if TYPE_CHECKING:
    from campaign_manager.documents import Paper

_RECENT_KEPT = 10


class Recent(Record):
    path: str
    name: str
    game: str
    period: str
    screen: str


class Preferences(Record):
    theme: Mode = "system"
    paper: Literal["", "a4", "letter"] = ""
    folder: str = ""  # where the last campaign was made
    size: tuple[int, int] | None = None
    maximised: bool = False
    recent: tuple[Recent, ...] = ()
    ticks: dict[str, dict[str, bool]] = msgspec.field(default_factory=dict)  # by dialog, then by option
    scorekeeper: str | None = None  # None until it has been asked for


class PreferenceFile:
    """Reads and saves the preferences, afresh for each change so that two running apps lose none."""

    def __init__(self, *, read_only: bool = False) -> None:
        self._path, self._read_only = preferences_path(), read_only
        self.now = self._read(Preferences())

    def change(self, **changes: Any) -> None:
        from campaign_manager.files import replacing

        stored = self._read(self.now)
        self.now = replace(stored, **changes)
        if self.now != stored and not self._read_only:
            with suppress(OSError, UserError, UnicodeError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(self._path) as draft:
                    draft.write_bytes(msgspec.json.encode(self.now))

    def remember(self, latest: Recent) -> None:
        others = (recent for recent in self._read(self.now).recent if recent.path != latest.path)
        self.change(recent=(latest, *others)[:_RECENT_KEPT])

    def remember_ticks(self, dialog: str, ticks: dict[str, bool]) -> None:
        stored = self._read(self.now).ticks
        self.change(ticks={**stored, dialog: {**stored.get(dialog, {}), **ticks}})

    def paper(self) -> "Paper":
        """The paper last chosen, or else the country's. Only Qt knows that in an app started from Finder."""
        from PySide6.QtCore import QLocale

        from campaign_manager.documents import default_paper

        return self.now.paper or default_paper(QLocale.territoryToCode(QLocale.system().territory()))

    def author(self) -> Author:
        return Author(self.now.scorekeeper or "", "window")

    def screen_left_on(self, path: Path) -> str:
        return next((recent.screen for recent in self.now.recent if recent.path == str(path)), "")

    def _read(self, otherwise: Preferences) -> Preferences:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Preferences)
        except (OSError, ValueError, msgspec.MsgspecError):
            return otherwise
