"""What this computer remembers of a campaign, to notice when its file has gone back in time."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from campaign_manager.journal.records import Record
from campaign_manager.storage.home import data_folder, hashed_name


class LastStep(Record):
    id: str
    label: str


class LastSteps:
    """Losing these notes loses only a warning, so a failure to write them is passed over."""

    def __init__(self, campaign_path: Path, campaign_id: str) -> None:
        folder = data_folder() / "last-steps" / hashed_name(campaign_id.encode())
        self._last = folder / f"{hashed_name(os.fsencode(campaign_path.resolve()))}.json"
        self._let_go = folder / "let-go.txt"

    def last(self) -> LastStep | None:
        """The latest step that this computer wrote to the file at that path."""
        try:
            return msgspec.json.decode(self._last.read_bytes(), type=LastStep)
        except (OSError, ValueError):
            return None

    def remember(self, step: LastStep) -> None:
        with suppress(OSError):
            self._last.parent.mkdir(parents=True, exist_ok=True)
            self._last.write_bytes(msgspec.json.encode(step))

    def released(self) -> set[str]:
        """The steps that a person has chosen to let go, each with all that came before it."""
        try:
            return set(self._let_go.read_text(encoding="utf-8").split("\n"))
        except (OSError, ValueError):
            return set()

    def let_go(self, steps: Iterable[str]) -> None:
        with suppress(OSError):
            self._let_go.parent.mkdir(parents=True, exist_ok=True)
            with self._let_go.open("a", encoding="utf-8") as notes:
                notes.writelines(f"{step}\n" for step in set(steps) - self.released())
