"""Writing SQLite files so that a power cut loses nothing that was confirmed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from campaign_manager.files import clear_away, move

# With a rollback journal, FULL does not wait for the journal's deletion, which is what commits.
# On macOS only fullfsync reaches the disk itself.
DURABLE = {"synchronous": "EXTRA", "fullfsync": 1}


def connect_durably(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path)
    for name, value in DURABLE.items():
        db.execute(f"PRAGMA {name} = {value}")
    return db


def put_in_place(scratch: Path, target: Path) -> None:
    """Give a finished database the target's name."""
    # SQLite would play a journal that an earlier file left there into this one, and ruin it.
    with _moved(_journal_of(target), old_journal := Path(f"{scratch}-old-journal")):
        move(scratch, target)
    clear_away(old_journal)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one
        folder = os.open(target.absolute().parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def moved_aside(database: Path, aside: Path) -> Iterator[None]:
    """Give a database and its journal another name. If the block fails, both get their old one back."""
    with _moved(database, aside), _moved(_journal_of(database), _journal_of(aside)):
        yield


@contextmanager
def _moved(path: Path, aside: Path) -> Iterator[None]:
    with ExitStack() as on_failure:
        if path.exists():
            move(path, aside)
            on_failure.callback(move, aside, path)
        yield
        on_failure.pop_all()


def _journal_of(database: Path) -> Path:
    return Path(f"{database}-journal")
