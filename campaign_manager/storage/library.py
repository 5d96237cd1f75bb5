"""A player's own fleets, packs and miniatures: one SQLite file in the data folder, and its backups."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from peewee import (
    AutoField,
    BooleanField,
    CompositeKey,
    IntegerField,
    Model,
    PeeweeException,
    SqliteDatabase,
    TextField,
)

from campaign_manager.journal.errors import BadInput
from campaign_manager.storage.durability import DURABLE, connect_durably, moved_aside, put_in_place
from campaign_manager.storage.file import NotSaved, cause_of, scratch_beside
from campaign_manager.storage.home import data_folder

APPLICATION_ID = 0x434D464C  # "CMFL"
FORMAT_VERSION = 1
_NEWEST_KEPT, _DAYS_KEPT = 10, 30
_STAMP = "%Y-%m-%d-%H%M%S-%f"


class FleetRow(Model):
    id = AutoField()
    game = TextField()
    data = TextField()  # the same JSON as its `.fleet` file
    changed = TextField()
    deleted = BooleanField(default=False)  # kept, so that deleting can be undone

    class Meta:
        table_name = "fleet"


class PackRow(Model):
    game = TextField()
    name = TextField()
    data = TextField()
    changed = TextField()

    class Meta:
        table_name = "pack"
        primary_key = CompositeKey("game", "name")


class OwnedRow(Model):
    game = TextField()
    miniature = TextField()
    count = IntegerField()

    class Meta:
        table_name = "owned"
        primary_key = CompositeKey("game", "miniature")


_MODELS = (FleetRow, PackRow, OwnedRow)


class DamagedLibrary(BadInput):
    """The library was left untouched, and `restore` can put a backup in its place."""


class LibraryFile:
    """The fleet library's SQLite file. It is made at the first save, and opened for each use."""

    def __init__(self) -> None:
        self.path = data_folder().absolute() / "fleets.sqlite"
        self._backups = self.path.parent / "backups" / "fleets"

    def fleets(self) -> list[tuple[int, str]]:
        """Each one's id and JSON, the latest changed first."""
        with self._open(write=False):
            rows = FleetRow.select().where(~FleetRow.deleted).order_by(FleetRow.changed.desc())
            return [(row.id, row.data) for row in rows]

    def add_fleet(self, game: str, data: str) -> int:
        with self._open(write=True):
            return int(FleetRow.insert(game=game, data=data, changed=_now()).execute())

    def save_fleet(self, id: int, game: str, data: str) -> None:
        with self._open(write=True):
            FleetRow.insert(id=id, game=game, data=data, changed=_now()).on_conflict_replace().execute()

    def mark_deleted(self, id: int, deleted: bool) -> None:
        with self._open(write=True):
            FleetRow.update(deleted=deleted).where(FleetRow.id == id).execute()

    def packs(self, game: str) -> dict[str, str]:
        """When each was changed, by name, the latest first."""
        with self._open(write=False):
            rows = PackRow.select(PackRow.name, PackRow.changed).where(PackRow.game == game)
            return {row.name: row.changed for row in rows.order_by(PackRow.changed.desc())}

    def pack(self, game: str, name: str) -> str:
        with self._open(write=False):
            return str(PackRow.get_by_id((game, name)).data)

    def save_pack(self, game: str, name: str, data: str, fleets: Mapping[int, str]) -> None:
        """Save a pack, together with the fleets that follow a renaming in it."""
        with self._open(write=True):
            PackRow.insert(game=game, name=name, data=data, changed=_now()).on_conflict_replace().execute()
            for id, fleet in fleets.items():
                FleetRow.update(data=fleet).where(FleetRow.id == id).execute()

    def remove_pack(self, game: str, name: str) -> None:
        with self._open(write=True):
            PackRow.delete().where((PackRow.game == game) & (PackRow.name == name)).execute()

    def owned(self, game: str) -> dict[str, int]:
        with self._open(write=False):
            return {row.miniature: row.count for row in OwnedRow.select().where(OwnedRow.game == game)}

    def save_owned(self, game: str, owned: Mapping[str, int]) -> None:
        with self._open(write=True):
            OwnedRow.delete().where(OwnedRow.game == game).execute()
            for miniature, count in owned.items():
                OwnedRow.insert(game=game, miniature=miniature, count=count).execute()

    def stamp(self) -> int:
        """A value that changes whenever any program writes to the library."""
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return 0

    def backups(self) -> list[Path]:
        """The library's backups, newest first."""
        return sorted(self._backups.glob("????-??-??-*.sqlite"), reverse=True)

    def back_up(self) -> None:
        """Make a backup if anything changed. Older ones are thinned only once it is found whole."""
        earlier = self.backups()
        if not self.path.exists() or (earlier and earlier[0].stat().st_mtime > self.path.stat().st_mtime):
            return
        try:
            self._backups.mkdir(parents=True, exist_ok=True)
            self._copy(self.path, self._backups / f"{datetime.now(UTC):{_STAMP}}.sqlite")
            older = earlier[_NEWEST_KEPT - 1 :]
            last_of_day = {backup.name[:10]: backup for backup in reversed(older)}
            for backup in set(older) - set(sorted(last_of_day.values())[-_DAYS_KEPT:]):
                with suppress(PermissionError):  # another program has it open, so it goes next time
                    backup.unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(f"{self._backups} could not be written: {error.strerror}.") from None

    def restore(self, backup: Path | None) -> Path:
        """Put a backup, or else an empty library, in place. Returns where the old file went."""
        aside = self.path.with_name(f"fleets (set aside {datetime.now(UTC):{_STAMP}}).sqlite")
        with scratch_beside(self.path) as scratch:
            if backup:
                self._copy(backup, scratch)
            with moved_aside(self.path, aside):
                if backup:
                    put_in_place(scratch, self.path)
        return aside

    @staticmethod
    def made(backup: Path) -> datetime:
        return datetime.strptime(backup.stem, _STAMP).replace(tzinfo=UTC)

    def _copy(self, source: Path, target: Path) -> None:
        with scratch_beside(target) as scratch:
            try:
                with closing(sqlite3.connect(source)) as db, closing(connect_durably(scratch)) as copy:
                    db.backup(copy)
                    verdict = copy.execute("PRAGMA integrity_check").fetchone()[0]
                    if copy.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                        verdict = "it holds no fleets"
            except sqlite3.Error as error:
                raise self._failure(str(error), source) from None
            if verdict != "ok":
                raise self._failure(verdict, source)
            put_in_place(scratch, target)

    @contextmanager
    def _open(self, *, write: bool) -> Iterator[None]:
        try:
            if write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            is_new = not self.path.exists()
            place = ":memory:" if is_new and not write else str(self.path)
            db = SqliteDatabase(place, pragmas=DURABLE, timeout=10)
            # Closing rolls back whatever was not committed.
            with closing(db), db.bind_ctx(_MODELS):
                db.execute_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                self._make_ready(db, is_new or not self.backups())
                yield
                db.execute_sql("COMMIT")
        except (PeeweeException, sqlite3.Error) as error:
            raise self._failure(str(error), self.path) from None
        except OSError as error:
            raise NotSaved(f"The fleet library {self.path} cannot be used: {error.strerror}.") from None

    def _make_ready(self, db: SqliteDatabase, may_be_empty: bool) -> None:
        if db.pragma("application_id") != APPLICATION_ID:
            if db.get_tables() or not may_be_empty:
                raise self._failure("it holds no fleets", self.path)
            db.pragma("application_id", APPLICATION_ID)
            db.pragma("user_version", FORMAT_VERSION)
            db.create_tables(_MODELS)
        elif db.pragma("user_version") > FORMAT_VERSION:
            raise BadInput(f"{self.path} was saved by a newer Campaign Manager. Update the app to open it.")

    @staticmethod
    def _failure(said: str, path: Path) -> BadInput:
        if (cause := cause_of(said)) != said:
            return NotSaved(f"The fleet library {path} cannot be used: {cause}.")
        return DamagedLibrary(f"The fleet library {path} is damaged ({said}). It was left untouched.")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
