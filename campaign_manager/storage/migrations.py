"""Bringing a file of an earlier format up to this one."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from peewee import SqliteDatabase

from campaign_manager.storage import file as format_
from campaign_manager.storage.backups import Backups, Label
from campaign_manager.storage.file import CampaignFile, damaged

# Each takes a file from the format of its key to the next. Format 1 is the first, so there are none yet.
MIGRATIONS: Mapping[int, Callable[[SqliteDatabase], None]] = {}


def upgrade(file: CampaignFile) -> None:
    """All the way in one transaction, and only once a backup has passed its checks."""
    version = file.version()
    if version not in MIGRATIONS:
        raise damaged(file.path, f"there has never been a format {version}")
    occasion = f"Before upgrading from format {version}"
    label = Label(datetime.now(UTC), occasion, file.path.stem, "", 0, "", f"format {version}", milestone=True)
    Backups(file.path).take(label, file.copy_to)
    with file.writing() as db:
        # Read again under the lock: another program may have upgraded it meanwhile.
        for step in range(db.pragma("user_version"), format_.FORMAT_VERSION):
            MIGRATIONS[step](db)
        db.pragma("user_version", format_.FORMAT_VERSION)
