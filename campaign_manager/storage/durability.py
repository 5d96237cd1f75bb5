"""Writing SQLite files so that a power cut loses nothing that was confirmed."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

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
    Path(f"{target}-journal").unlink(missing_ok=True)
    scratch.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one
        folder = os.open(target.absolute().parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
