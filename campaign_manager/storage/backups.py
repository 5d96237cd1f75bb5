"""Automatic backups of one campaign file, kept in the user's data folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from campaign_manager.journal.records import Record
from campaign_manager.storage.file import SUFFIX, CampaignFile, NotSaved, Unreadable
from campaign_manager.storage.home import data_folder

_NEWEST_KEPT = 10
_DAILY_FOR = timedelta(days=30)


class Label(Record):
    """What a backup holds, kept beside it so that listing backups opens none of them."""

    made: datetime
    occasion: str
    name: str
    period: str
    entries: int
    latest: str  # the words of its last step
    head: str
    milestone: bool = False


class Backup(Record):
    path: Path
    label: Label


class Backups:
    """They are filed by the campaign's path, so they can be found when the file itself is ruined."""

    def __init__(self, campaign_path: Path) -> None:
        self._path = campaign_path.resolve()
        digest = hashlib.sha256(os.fsencode(self._path)).hexdigest()[:12]
        self.folder = data_folder() / "backups" / f"{self._path.stem[:40]}-{digest}"

    def all(self) -> list[Backup]:
        """Newest first."""
        found = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(OSError, msgspec.MsgspecError):
                found.append(Backup(path, msgspec.json.decode(_label_path(path).read_bytes(), type=Label)))
        return sorted(found, key=lambda backup: backup.label.made, reverse=True)

    def take(self, label: Label, copy_to: Callable[[Path], None]) -> None:
        """Older backups are thinned only after this one has passed SQLite's checks."""
        earlier = self.all()
        if earlier and earlier[0].label.head == label.head and _is_whole(earlier[0].path):
            return
        path = self.folder / f"{label.made:%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            copy_to(path)
            _label_path(path).write_bytes(msgspec.json.encode(label))
            for backup in _surplus([Backup(path, label), *earlier]):
                backup.path.unlink(missing_ok=True)
                _label_path(backup.path).unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(f"{self.folder} could not be written: {error.strerror}.") from None

    def set_aside(self) -> Path | None:
        """Keep a file that will not open under another name, before a backup takes its place."""
        if not self._path.exists():
            return None
        aside = self._path.with_name(
            f"{self._path.stem} (damaged {datetime.now(UTC):%Y-%m-%d %H%M%S}){SUFFIX}"
        )
        try:
            self._path.rename(aside)
            # SQLite would play a leftover rollback journal into the restored file.
            if (leftover := Path(f"{self._path}-journal")).exists():
                leftover.rename(f"{aside}-journal")
        except OSError as error:
            raise Unreadable(self._path, f"could not be set aside: {error.strerror}.") from None
        return aside


def _is_whole(path: Path) -> bool:
    try:
        return not CampaignFile(path).faults()
    except Unreadable:
        return False


def _label_path(path: Path) -> Path:
    return path.with_suffix(".json")


def _surplus(newest_first: list[Backup]) -> list[Backup]:
    """All but the newest ten, each week's close, one a day for a month, and one a month before that."""
    now, seen, surplus = newest_first[0].label.made, set(), []
    for backup in newest_first[_NEWEST_KEPT:]:
        label = backup.label
        if label.milestone:
            slot = f"{label.name}: {label.occasion}"
        else:
            slot = f"{label.made:%Y-%m-%d}" if now - label.made < _DAILY_FOR else f"{label.made:%Y-%m}"
        if slot in seen:
            surplus.append(backup)
        seen.add(slot)
    return surplus
