"""The games. They are pure: no database, clock, random source, file or widget."""

from collections.abc import Callable
from typing import Any

from campaign_manager import lazy_value
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record


class Listing(Record):
    """A game as the start screen shows it. Nothing of it is imported until it is needed."""

    key: str
    title: str
    blurb: str
    load: Callable[[], Game[Any]]
    odds: bool = False  # the `odds` command has a calculator for it
    fleets: bool = False  # its players build fleets
    starter: str = ""  # the name of its starter pack in the fleet library, if that is not invented

    def part(self, path: str) -> Callable[[], Any]:
        """Loads something of this game's from any layer, such as "ui.{game}:GAME_UI"."""
        return _part(self.key, path)


def _part(key: str, path: str) -> Callable[[], Any]:
    return lazy_value(path.format(game=key.replace("-", "_")))


def _listed(key: str, title: str, blurb: str, **more: Any) -> Listing:
    return Listing(key, title, blurb, _part(key, "campaign_manager.games.{game}.game:GAME"), **more)


GAMES = {
    listing.key: listing
    for listing in (
        _listed(
            "silent-death",
            "Silent Death",
            "A league of challenges, fought for the throne",
            fleets=True,
        ),
        _listed("bellum-astralis", "Bellum Astralis", "Empires and bugs on a living star map", odds=True),
        _listed("billion-suns", "A Billion Suns", "A companion for the table, and a club league", odds=True),
        _listed("factions", "Factions", "A galaxy of fleets and sieges, played by post", odds=True),
        _listed(
            "fleet-commander",
            "Fleet Commander",
            "Avatar on a drawn board, and a club league",
            odds=True,
            fleets=True,
            starter="Starter pack",
        ),
        _listed("event", "Tournament or league", "Any game: Swiss, knockout, round robin, ladder"),
    )
}
DEFAULT_GAME = "silent-death"
