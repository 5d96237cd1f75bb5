"""Automatic backups of one campaign file, kept in the user's data folder."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from campaign_manager.file_names import same_file
from campaign_manager.journal.records import Record
from campaign_manager.storage.durability import moved_aside
from campaign_manager.storage.file import SUFFIX, CampaignFile, NotSaved, Unreadable, never_wait
from campaign_manager.storage.home import data_folder, hashed_name
from campaign_manager.storage.last_steps import LastSteps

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
    source: str = ""  # where the campaign was, since two copies on one computer share a folder


class Backup(Record):
    path: Path
    label: Label


class Backups:
    """The backups of the campaign at a path. They are filed by its id, so a moved file keeps them."""

    def __init__(self, campaign_path: Path, campaign_id: str = "") -> None:
        self._path = campaign_path.resolve()
        self._root = data_folder() / "backups"
        # Where the first release filed them.
        self._by_path = self._root / f"{self._path.stem[:40]}-{hashed_name(os.fsencode(self._path))}"
        self._id = campaign_id or _id_at(self._path)
        self.folder = self._root / hashed_name(self._id.encode()) if self._id else self._by_path

    def all(self) -> list[Backup]:
        """List the backups, newest first. Those of a deleted or ruined file are found by its path."""
        anywhere = _listed(self._root.glob(f"*/*{SUFFIX}"))
        here = [b for b in anywhere if self._is_here(b.label.source) or b.path.parent == self._by_path]
        folder = self.folder if self._id or not here else here[0].path.parent
        return _newest_first({*here, *self._own([b for b in anywhere if b.path.parent == folder])})

    def own(self) -> list[Backup]:
        """Those that are known to be of this very campaign, newest first."""
        return self._own(_listed(self.folder.glob(f"*{SUFFIX}")))

    def take(
        self,
        label: Label,
        copy_to: Callable[[Path], None],
        *,
        always: bool = False,
        merged: Iterable[str] = (),
    ) -> None:
        """Make a backup, unless the latest is the same. Once it has passed its checks, thin the others.

        One that holds a step which this one lacks is never removed. `merged` are the steps it has merged.
        """
        earlier = self.own()
        label = msgspec.structs.replace(label, source=_as_text(self._path))
        if earlier and not always and _serves_for(earlier[0], label):
            return
        path = self.folder / f"{label.made:%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            copy_to(path)
            _label_path(path).write_bytes(msgspec.json.encode(label))
            surplus = _surplus([Backup(path, label), *earlier])
            covered = self._covered(path, merged) if surplus else set()
            for backup in (each for each in surplus if _adds_nothing(each, covered)):
                with suppress(PermissionError):  # another program has it open, so it goes next time
                    backup.path.unlink(missing_ok=True)
                    _label_path(backup.path).unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(f"{self.folder} could not be written: {error.strerror}.") from None

    def set_aside(self, then: Callable[[], None] = lambda: None) -> Path | None:
        """Keep a file that will not open under another name. If `then` fails, the file is put back."""
        if not self._path.exists():
            then()
            return None
        aside = self._path.with_name(
            f"{self._path.stem} (damaged {datetime.now(UTC):%Y-%m-%d %H%M%S}){self._path.suffix or SUFFIX}"
        )
        try:
            with moved_aside(self._path, aside):
                then()
        except OSError as error:
            raise Unreadable(self._path, f"could not be set aside: {error.strerror}.") from None
        return aside

    def _is_here(self, source: str) -> bool:
        """Windows and macOS take a name in any case. Only a like name is looked up: a share may be slow."""
        own = _as_text(self._path)
        return source == own or (source.casefold() == own.casefold() and same_file(Path(source), self._path))

    def _covered(self, newest: Path, merged: Iterable[str]) -> set[str]:
        return CampaignFile(newest).step_ids().union(merged, LastSteps(self._path, self._id).released())

    def _own(self, in_folder: list[Backup]) -> list[Backup]:
        """Leave out the backups of another copy that is still where it was."""
        sources = {backup.label.source for backup in in_folder} - {"", _as_text(self._path)}
        others = {source for source in sources if not same_file(Path(source), self._path)}
        folders = {backup.path.parent.name for backup in in_folder}
        living = {source for source in others if hashed_name(_id_at(Path(source)).encode()) in folders}
        return [backup for backup in in_folder if backup.label.source not in living]


def _as_text(path: Path) -> str:
    """A path as text that JSON can hold, since a file's name need not be valid Unicode."""
    return str(path).encode(errors="backslashreplace").decode()


def _id_at(path: Path) -> str:
    try:
        return CampaignFile(path, never_wait).campaign_id()
    except Unreadable:
        return ""


def _listed(paths: Iterable[Path]) -> list[Backup]:
    found = []
    for path in paths:
        with suppress(OSError, msgspec.MsgspecError):
            found.append(Backup(path, msgspec.json.decode(_label_path(path).read_bytes(), type=Label)))
    return _newest_first(found)


def _newest_first(backups: Iterable[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup.label.made, reverse=True)


def _serves_for(backup: Backup, wanted: Label) -> bool:
    label = backup.label
    same = (label.head, label.source) == (wanted.head, wanted.source)
    return same and _is_whole(backup.path)


def _adds_nothing(backup: Backup, covered: set[str]) -> bool:
    try:
        return backup.label.head in covered or CampaignFile(backup.path, never_wait).head() in covered
    except Unreadable as error:
        return error.offers_backup  # it is ruined itself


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
