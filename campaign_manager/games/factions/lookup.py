"""Finding things by id or by what people call them, and names that are still free."""

import re
from collections.abc import Mapping
from typing import TypeVar

from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.words import normalised, typed_name
from campaign_manager.games.factions.grids import Grid, read_grid
from campaign_manager.games.factions.state import (
    UNCLAIMED,
    Battle,
    Build,
    Faction,
    Fleet,
    Galaxy,
    Item,
    System,
)
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean

T = TypeVar("T")

_ID = re.compile(r"\S+\.(faction|system|entry|item|fleet|battle)(-\d+)?")


def _find(galaxy: Galaxy, among: Mapping[str, T], kind: str, what: str, named: str, field: str) -> T:
    if found := among.get(named) or among.get(galaxy.by_name.get((kind, normalised(named)), "")):
        return found
    if _ID.fullmatch(named):
        raise Impossible(f"Its {what} does not exist at that point.", field)
    hint = did_you_mean(named.strip(), filter(None, map(galaxy.name_of, among)))
    raise Impossible(f"There is no {what} “{named.strip()}”.{hint}", field)


def faction(galaxy: Galaxy, named: str, field: str = "faction") -> Faction:
    return _find(galaxy, galaxy.factions, "force", "faction", named, field)


def fleet(galaxy: Galaxy, named: str, field: str = "fleet") -> Fleet:
    return _find(galaxy, galaxy.fleets, "force", "fleet", named, field)


def force(galaxy: Galaxy, named: str, field: str) -> Fleet | Faction:
    among: dict[str, Fleet | Faction] = {**galaxy.fleets, **galaxy.factions}
    return _find(galaxy, among, "force", "fleet or faction", named, field)


def system(galaxy: Galaxy, named: str, field: str = "system") -> System:
    return _find(galaxy, galaxy.systems, "system", "system", named, field)


def build(galaxy: Galaxy, named: str, field: str = "entry") -> Build:
    return _find(galaxy, galaxy.builds, "thing", "entry", named, field)


def item(galaxy: Galaxy, named: str, field: str = "item") -> Item:
    return _find(galaxy, galaxy.items, "thing", "cargo item", named, field)


def battle(galaxy: Galaxy, named: str, field: str = "battle") -> Battle:
    return _find(galaxy, galaxy.battles, "battle", "battle", named, field)


def grid(named: str, field: str = "grid") -> Grid:
    if found := read_grid(named):
        return found
    raise Impossible(f"“{named.strip()}” is not a grid. Give a column and a row, such as C4.", field)


def place(galaxy: Galaxy, named: str) -> tuple[Grid, str]:
    """A system with its grid, or deep space in a grid."""
    if found := read_grid(named):
        return found, ""
    there = system(galaxy, named, "place")
    return there.grid, there.id


def unused_name(galaxy: Galaxy, kind: str, text: str, own_id: str, decision: Decision) -> str:
    """Checks that a name is free. Fleets and factions share one set of names, as do entries and assets."""
    name = typed_name(text, "The name", "name")
    if galaxy.by_name.get((kind, normalised(name)), own_id) != own_id or (kind, normalised(name)) == (
        "force",
        UNCLAIMED,
    ):
        raise Impossible(f"The name “{name}” is taken. Choose another.", "name")
    if kind == "force" or not name.isascii():  # plain names of systems and things are too many to compare
        others = (id_ for (of, _), id_ in galaxy.by_name.items() if of == kind and id_ != own_id)
        check_unlike(name, map(galaxy.name_of, others), decision, "name")
    if kind == "system" and read_grid(name):
        raise Impossible(f"“{name}” reads as a grid. Add a word to it.", "name")
    return name


def numbered_names(galaxy: Galaxy, stem: str, count: int) -> list[str]:
    """Free names for assets of one sort: "Fuel", then "Fuel 2" and so on."""
    names: list[str] = []
    number = 0
    while len(names) < count:
        number += 1
        name = stem if number == 1 else f"{stem} {number}"
        if ("thing", normalised(name)) not in galaxy.by_name:
            names.append(name)
    return names
