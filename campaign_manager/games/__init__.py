"""The games. They are pure: no database, clock, random source, file or widget."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record


class Listing(Record):
    """A game as the start screen shows it. Its rules are imported only when it is played."""

    key: str
    title: str
    blurb: str
    load: Callable[[], Game[Any]]


def _silent_death() -> Game[Any]:
    from campaign_manager.games.silent_death.game import GAME

    return GAME


def _bellum_astralis() -> Game[Any]:
    from campaign_manager.games.bellum_astralis.game import GAME

    return GAME


def _billion_suns() -> Game[Any]:
    from campaign_manager.games.billion_suns.game import GAME

    return GAME


def _factions() -> Game[Any]:
    from campaign_manager.games.factions.game import GAME

    return GAME


def _fleet_commander() -> Game[Any]:
    from campaign_manager.games.fleet_commander.game import GAME

    return GAME


GAMES = {
    listing.key: listing
    for listing in (
        Listing(
            "silent-death", "Silent Death", "A league of challenges, fought for the throne", _silent_death
        ),
        Listing(
            "bellum-astralis", "Bellum Astralis", "Empires and bugs on a living star map", _bellum_astralis
        ),
        Listing(
            "billion-suns", "A Billion Suns", "A companion for the table, and a club league", _billion_suns
        ),
        Listing("factions", "Factions", "A galaxy of fleets and sieges, played by post", _factions),
        Listing(
            "fleet-commander",
            "Fleet Commander",
            "Avatar on a drawn board, and a club league",
            _fleet_commander,
        ),
    )
}
DEFAULT_GAME = "silent-death"
