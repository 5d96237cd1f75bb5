"""The games. They are pure: no database, clock, random source, file or widget."""

from collections.abc import Callable
from typing import Any

from campaign_manager import lazy_value
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record


class Listing(Record):
    """A game as the start screen shows it. Its rules are imported only when it is played."""

    key: str
    title: str
    blurb: str
    load: Callable[[], Game[Any]]


GAMES = {
    listing.key: listing
    for listing in (
        Listing(
            "silent-death",
            "Silent Death",
            "A league of challenges, fought for the throne",
            lazy_value("campaign_manager.games.silent_death.game:GAME"),
        ),
        Listing(
            "bellum-astralis",
            "Bellum Astralis",
            "Empires and bugs on a living star map",
            lazy_value("campaign_manager.games.bellum_astralis.game:GAME"),
        ),
        Listing(
            "billion-suns",
            "A Billion Suns",
            "A companion for the table, and a club league",
            lazy_value("campaign_manager.games.billion_suns.game:GAME"),
        ),
        Listing(
            "factions",
            "Factions",
            "A galaxy of fleets and sieges, played by post",
            lazy_value("campaign_manager.games.factions.game:GAME"),
        ),
        Listing(
            "fleet-commander",
            "Fleet Commander",
            "Avatar on a drawn board, and a club league",
            lazy_value("campaign_manager.games.fleet_commander.game:GAME"),
        ),
    )
}
DEFAULT_GAME = "silent-death"
