"""Bringing a file of an earlier format up to this one. Reading one leaves it as it is."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from peewee import SqliteDatabase

from campaign_manager.storage import file as format_
from campaign_manager.storage.backups import Backups, Label
from campaign_manager.storage.file import CampaignFile
from campaign_manager.storage.reading import read_head

# Spelled out, so that a later change to the models cannot change what this one does.
_TO_FORMAT_2 = (
    "ALTER TABLE step ADD COLUMN author TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE step ADD COLUMN reorders TEXT",
    "ALTER TABLE step ADD COLUMN merged TEXT",
    "ALTER TABLE step ADD COLUMN request TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entry ADD COLUMN author TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE inbox (number INTEGER NOT NULL PRIMARY KEY, step INTEGER NOT NULL, item TEXT NOT NULL,
    how TEXT NOT NULL, at TEXT NOT NULL, author TEXT NOT NULL, action TEXT, remark TEXT NOT NULL,
    FOREIGN KEY (step) REFERENCES step (number))""",
)


def _to_format_2(db: SqliteDatabase) -> None:
    for statement in _TO_FORMAT_2:
        db.execute_sql(statement)


# Each takes a file from the format of its key to the next.
MIGRATIONS: Mapping[int, Callable[[SqliteDatabase], None]] = {1: _to_format_2}


def upgrade(file: CampaignFile) -> None:
    """Upgrade a file without writing anything else to it."""
    with file.writing() as db:
        upgrade_while_writing(file, db)


def upgrade_while_writing(file: CampaignFile, db: SqliteDatabase) -> None:
    """Back an older file up, and then upgrade it as a part of the write that has begun."""
    if (version := db.pragma("user_version")) == format_.FORMAT_VERSION:
        return
    occasion, head = f"Before upgrading from format {version}", read_head(db.connection())
    label = Label(datetime.now(UTC), occasion, file.path.stem, "", 0, "", head, milestone=True)
    Backups(file.path).take(label, file.copy_to, always=True)
    for older in range(version, format_.FORMAT_VERSION):
        MIGRATIONS[older](db)
    db.pragma("user_version", format_.FORMAT_VERSION)
