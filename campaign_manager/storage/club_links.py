"""Which club each campaign belongs to, as far as this computer has seen.

A link is not kept in the campaign's file, which a club only reads. Opening the club makes its links again,
so a failure to write them is passed over.
"""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from campaign_manager.files import patiently, replacing
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Record
from campaign_manager.storage.home import data_folder


class KnownClub(Record):
    id: str
    path: str
    name: str
    campaigns: tuple[str, ...] = ()  # their ids
    running: tuple[tuple[str, str, str], ...] = ()  # each running season's name, period and file
    demo: bool = False  # it is never offered, and is forgotten once its file is gone
    files: tuple[tuple[str, str], ...] = ()  # each campaign's id, and where its file was last seen

    @property
    def is_there(self) -> bool:
        return os.path.isfile(self.path)  # noqa: PTH113 (Path's own test may raise)


def clubs_to_offer() -> list[KnownClub]:
    return [club for club in known_clubs() if club.is_there and not club.demo]


def known_clubs() -> list[KnownClub]:
    """The latest first."""
    try:
        return msgspec.json.decode(patiently(_path().read_bytes), type=list[KnownClub])
    except (OSError, ValueError, msgspec.MsgspecError):
        return []


def club_of(campaign_id: str) -> KnownClub | None:
    return next((club for club in known_clubs() if campaign_id in club.campaigns), None)


def last_seen(campaign_id: str) -> Path | None:
    """Where the campaign's file was when a club last found it."""
    places = (file for club in known_clubs() for each, file in club.files if each == campaign_id)
    return next(map(Path, places), None)


def remember(club: KnownClub) -> None:
    """It takes the place of any other copy of that club, and of whatever was at its path."""
    others = (each for each in known_clubs() if club.id != each.id and club.path != each.path)
    _write([club, *(each for each in others if not each.demo or each.is_there)])


def _write(clubs: list[KnownClub]) -> None:
    if clubs != known_clubs():
        with suppress(OSError, UserError, UnicodeError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            with replacing(_path()) as draft:
                draft.write_bytes(msgspec.json.encode(clubs))


def _path() -> Path:
    return data_folder() / "clubs.json"
