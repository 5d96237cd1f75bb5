"""One campaign file: making it, recognising it, and holding it for a read or a write.

No connection is kept between uses, so a stick can be ejected, and a file that a sync tool
replaced is the one that is read next.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import TYPE_CHECKING
from urllib.parse import quote

from campaign_manager.file_names import check_name
from campaign_manager.files import clear_away
from campaign_manager.journal.errors import BadInput
from campaign_manager.storage.durability import DURABLE, connect_durably, put_in_place
from campaign_manager.storage.reading import read_head

if TYPE_CHECKING:
    from peewee import SqliteDatabase

APPLICATION_ID = 0x434D504E  # "CMPN"
FORMAT_VERSION = 2
SUFFIX = ".campaign"
_PRAGMAS = {"foreign_keys": 1, **DURABLE}
_WAIT_SECONDS = 10
_TRY_SECONDS = 0.1

# Told the share of the wait that is over while another program holds the file. Returning False ends the wait.
OnWait = Callable[[float], bool | None]


class Unreadable(BadInput):
    """The file cannot be opened as a campaign. It was left untouched."""

    offers_backup = True

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} {cause}")
        self.path = path


class OutOfReach(Unreadable):
    """Nothing is known to be wrong with the file, but it may not be read."""

    offers_backup = False


class Busy(OutOfReach):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is busy: another program is holding it. Try again in a moment.")


class Newer(Unreadable):
    """The file is whole, but a later version wrote it. Going back to a backup would lose that work."""

    offers_backup = False

    def __init__(self, path: Path, sign: str) -> None:
        super().__init__(path, f"was made by a newer version of Campaign Manager ({sign}): update the app.")


class NotSaved(BadInput):
    """A write failed, and the file is as it was before."""


def damaged(path: Path, cause: object) -> Unreadable:
    return Unreadable(path, f"is damaged ({cause}). It was left untouched; a backup can be restored.")


def never_wait(share: float) -> bool:
    return False


class CampaignFile:
    def __init__(self, path: Path, on_wait: OnWait | None = None) -> None:
        self.path, self.on_wait = path.absolute(), on_wait

    def initialise(self, game_key: str) -> None:
        from campaign_manager.storage.models import create_tables

        with self._saving("rwc") as db:
            db.pragma("application_id", APPLICATION_ID)
            db.pragma("user_version", FORMAT_VERSION)
            create_tables(db, game_key)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A steady view of the file, for as long as the block lasts."""
        self._check_exists()
        try:
            # Not read-only: after a crash, the first reader rolls the unfinished write back.
            with closing(sqlite3.connect(sqlite_uri(self.path, "rw"), _TRY_SECONDS, uri=True)) as db:
                db.execute("BEGIN")
                self._when_free(db, "PRAGMA schema_version")  # the first read takes the lock
                self._check_format(db)
                yield db
        except sqlite3.Error as error:
            raise self._unreadable(str(error)) from None

    @contextmanager
    def writing(self) -> Iterator["SqliteDatabase"]:
        """One transaction, during which no other program can write."""
        with self._saving("rw") as db:
            self._check_format(db.connection())
            yield db

    def version(self) -> int:
        with self.reading() as db:
            return int(db.execute("PRAGMA user_version").fetchone()[0])

    def is_outdated(self) -> bool:
        return self.version() < FORMAT_VERSION

    def is_read_only(self) -> bool:
        """Whether the file's permissions forbid writing. They are heeded even for root."""
        try:
            return not (self.path.stat().st_mode & 0o222 and os.access(self.path, os.W_OK))
        except OSError:
            return False

    def game_key(self) -> str:
        with self.reading() as db:
            row = db.execute("SELECT game FROM campaign").fetchone()
        if row is None:
            raise damaged(self.path, "it names no game")
        return str(row[0])

    def campaign_id(self) -> str:
        with self.reading() as db:
            row = db.execute("SELECT id FROM step ORDER BY number LIMIT 1").fetchone()
        return str(row[0]) if row else ""

    def head(self) -> str:
        with self.reading() as db:
            return read_head(db)

    def step_ids(self) -> set[str]:
        with self.reading() as db:
            return {row[0] for row in db.execute("SELECT id FROM step")}

    def faults(self) -> list[str]:
        """What SQLite's own checks find wrong with the file."""
        with self.reading() as db:
            found = [row[0] for row in db.execute("PRAGMA integrity_check") if row[0] != "ok"]
            orphans = db.execute("PRAGMA foreign_key_check")
            return found + [f"Row {row} of “{table}” belongs to nothing." for table, row, *_ in orphans]

    def copy_to(self, target: Path) -> None:
        """A whole copy through SQLite's backup API, which then takes the target's place."""
        with scratch_beside(target) as scratch:
            with self.reading() as db:
                try:
                    with closing(connect_durably(scratch)) as copy:
                        db.backup(copy)
                except sqlite3.Error as error:
                    raise NotSaved(f"{target} could not be written: {cause_of(str(error))}.") from None
            if faults := CampaignFile(scratch).faults():
                raise damaged(self.path, faults[0])
            put_in_place(scratch, target)

    @contextmanager
    def _saving(self, mode: str) -> Iterator["SqliteDatabase"]:
        from peewee import PeeweeException, SqliteDatabase

        db = SqliteDatabase(sqlite_uri(self.path, mode), uri=True, timeout=_TRY_SECONDS)
        try:
            if mode == "rw":
                self._check_exists()
            if self.is_read_only():
                raise Unreadable(self.path, "is read-only. Allow writing to it, or carry on in a copy.")
            # Not atomic(): on a full disk SQLite rolls back by itself, and peewee's second rollback
            # then hides the cause. Closing rolls back whatever was not committed.
            with closing(db):
                for name, value in _PRAGMAS.items():
                    self._when_free(db.connection(), f"PRAGMA {name} = {value}")
                self._when_free(db.connection(), "BEGIN IMMEDIATE")
                yield db
                self._when_free(db.connection(), "COMMIT")
        except (PeeweeException, sqlite3.Error) as error:
            raise NotSaved(f"Not saved to {self.path}: {cause_of(str(error))}.") from None
        except Unreadable as error:
            raise NotSaved(f"Not saved: {error}") from None

    def _when_free(self, db: sqlite3.Connection, statement: str) -> None:
        """Run a statement that needs a lock. The wait is in short tries, so that a window can stay alive."""
        began = time.monotonic()
        while True:
            try:
                db.execute(statement).fetchall()
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
            waited = time.monotonic() - began
            if waited >= _WAIT_SECONDS or (self.on_wait and self.on_wait(waited / _WAIT_SECONDS) is False):
                raise Busy(self.path)

    def _check_exists(self) -> None:
        try:
            if self.path.is_dir():
                raise OutOfReach(self.path, "is a folder, not a campaign file.")
            if self.path.stat().st_size == 0:
                raise Unreadable(self.path, "is empty. It was left untouched; a backup can be restored.")
        except FileNotFoundError:
            raise Unreadable(self.path, "does not exist. Was it moved, or its drive removed?") from None
        except OSError as error:
            raise OutOfReach(self.path, f"cannot be read: {error.strerror}.") from None

    def _check_format(self, db: sqlite3.Connection) -> None:
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Unreadable(self.path, "is another program's database, not a campaign file.")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise Newer(self.path, f"its format is {version}, and this one reads up to {FORMAT_VERSION}")
        if version < 1:
            raise damaged(self.path, f"there has never been a format {version}")

    def _bytes_missing(self) -> int:
        """How far the file falls short of the size that its SQLite header states."""
        try:
            with self.path.open("rb") as opened:
                header, size = opened.read(32), self.path.stat().st_size
        except OSError:
            return 0
        return max(int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]) - size, 0)

    def _unreadable(self, said: str) -> Unreadable:
        if "not a database" in said:
            return Unreadable(self.path, "is not a campaign file, or its start is damaged.")
        if any(word in said for word in ("locked", "readonly", "unable to open")):
            return OutOfReach(self.path, f"cannot be read: {cause_of(said)}.")
        if missing := self._bytes_missing():
            return Unreadable(
                self.path, f"is cut short: its last {missing:,} bytes are missing. It was left untouched."
            )
        cause = cause_of(said)
        return (
            damaged(self.path, said) if cause == said else Unreadable(self.path, f"cannot be read: {cause}.")
        )


def sqlite_uri(path: PurePath, mode: str) -> str:
    """Escaped whole, so that SQLite gets the path as the system writes it.

    `as_uri` would make a host of a network share's server, which SQLite refuses.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """An unused path in the target's folder, cleared away afterwards."""
    check_name(target)
    scratch = target.absolute().parent / f".{os.urandom(6).hex()}.unfinished"
    try:
        scratch.touch(exist_ok=False)
        try:
            yield scratch
        finally:
            clear_away(scratch)
    except OSError as error:
        raise NotSaved(f"{target} could not be written: {error.strerror}.") from None


def cause_of(said: str) -> str:
    causes = {
        "locked": "another program is holding the file",
        "readonly": "the file or its folder is read-only",
        "full": "the disk is full",
        "unable to open": "the file or its folder cannot be opened",
        "I/O": "the disk failed, is full, or was removed",
    }
    return next((cause for word, cause in causes.items() if word in said), said)
