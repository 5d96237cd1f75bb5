"""The fields and the words for times that a leader's pages share."""

from collections.abc import Iterable
from datetime import datetime

from campaign_manager.games.factions.clock import time_left, utc_time
from campaign_manager.games.factions.grids import distance, grid_name
from campaign_manager.games.factions.state import Fleet, Galaxy
from campaign_manager.web.parts import Field, Fold

# An invisible mark. The page's script shows the time after it in the phone's own zone.
_LOCAL = "\N{INVISIBLE SEPARATOR}"


def deadline(at: datetime, now: datetime) -> str:
    return f"{_LOCAL}{utc_time(at)} ({time_left(at, now)})"


def place_fields(galaxy: Galaxy, fleet: Fleet, label: str, reach: range) -> list[Field | Fold]:
    """A list of the systems so many grids away, the nearest first, or else a grid to type."""
    away = (
        (distance(fleet.grid, s.grid), s.name, s) for s in galaxy.systems.values() if s.id != fleet.system
    )
    options = [
        (system.id, f"{name} · {grid_name(system.grid)} · {grids} away")
        for grids, name, system in sorted((each for each in away if each[0] in reach), key=lambda e: e[:2])
    ]
    grid = Field("text", ("to",), "A grid, such as C4", required=not options)
    if not options:
        return [grid]
    return [Field("list", ("to",), label, options, required=True), Fold("To deep space", [grid], ("to",))]


def item_options(galaxy: Galaxy, items: Iterable[str]) -> list[tuple[str, str]]:
    return [(item, galaxy.item_name(galaxy.items[item])) for item in items]
