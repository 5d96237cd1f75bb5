"""Finding things by id or by what people call them, and turning an action's names into ids."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC
from typing import Any, TypeVar

from msgspec.structs import replace

from campaign_manager.games.common.words import fold, typed_name
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import Grid, grid_name, read_grid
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
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action
from campaign_manager.journal.requests import did_you_mean

T = TypeVar("T")

_ID = re.compile(r"\S+\.(faction|system|entry|item|fleet|battle)(-\d+)?")


def _find(galaxy: Galaxy, among: Mapping[str, T], kind: str, what: str, named: str, field: str) -> T:
    if found := among.get(named) or among.get(galaxy.by_name.get((kind, fold(named)), "")):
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


def unused_name(galaxy: Galaxy, kind: str, text: str, own_id: str = "") -> str:
    """Fleets and factions share their names, as do entries and assets, so that a name means one thing."""
    name = typed_name(text, "The name", "name")
    if galaxy.by_name.get((kind, fold(name)), own_id) != own_id or (kind, fold(name)) == ("force", UNCLAIMED):
        raise Impossible(f"The name “{name}” is taken. Choose another.", "name")
    if kind == "system" and read_grid(name):
        raise Impossible(f"“{name}” reads as a grid. Add a word to it.", "name")
    return name


_FINDERS: dict[str, Callable[[Galaxy, str, str], Any]] = {
    **dict.fromkeys(("faction", "by", "to"), faction),
    **dict.fromkeys(("source", "target", "holder"), force),
    **dict.fromkeys(("entry", "ship", "ships"), build),
    **dict.fromkeys(("item", "cargo"), item),
    "fleet": fleet,
    "system": system,
    "battle": battle,
}


def resolve(galaxy: Galaxy, action: Action) -> Action:
    """Done before deciding, so that no rename or correction can shift what an entry meant."""
    ids: dict[str, Any] = {}
    for field in action.__struct_fields__:
        value = getattr(action, field)
        if field == "battle" and isinstance(action, do.Declare):
            ids[field] = value.strip() or _next_code(galaxy)
        elif not value:
            continue
        elif field in ("source", "target") and isinstance(action, do.Transfer) and fold(value) == UNCLAIMED:
            ids[field] = UNCLAIMED
        elif (finder := _FINDERS.get(field)) and isinstance(value, tuple):
            ids[field] = tuple(dict.fromkeys(finder(galaxy, each, field).id for each in value))
        elif finder:
            ids[field] = finder(galaxy, value, field).id
        elif field == "carried":
            ids[field] = {
                build(galaxy, a, "ships").id: build(galaxy, b, "ships").id for a, b in value.items()
            }
        elif field == "place":
            square, there = place(galaxy, value)
            ids[field] = there or grid_name(square)
        elif field == "posted":
            if not 1971 <= value.year <= 2999:
                raise Impossible("The year of the post looks mistyped.", field)
            ids[field] = value.astimezone(UTC)
    if isinstance(action, do.PostLog) and not action.side:
        ids["side"] = "defender" if battle(galaxy, action.battle).logs else "attacker"
    if isinstance(action, do.SetTables):
        ids["entries"] = tuple(_row_with_ids(galaxy, row) for row in action.entries)
    return replace(action, **ids)


def _row_with_ids(galaxy: Galaxy, row: do.EntryRow) -> do.EntryRow:
    """A name that is not known stays: the same table may chart it, or else its rule refuses the row."""
    whose, where = (
        galaxy.by_name.get(key, "") for key in (("force", fold(row.faction)), ("system", fold(row.system)))
    )
    return replace(
        row, faction=whose if whose in galaxy.factions else row.faction, system=where or row.system
    )


def _next_code(galaxy: Galaxy) -> str:
    number = len(galaxy.battles) + 1
    while ("battle", f"battle {number}") in galaxy.by_name:
        number += 1
    return f"Battle {number}"


def numbered_names(galaxy: Galaxy, stem: str, count: int) -> list[str]:
    """Free names for assets of one sort: "Fuel", then "Fuel 2" and so on."""
    names: list[str] = []
    number = 0
    while len(names) < count:
        number += 1
        name = stem if number == 1 else f"{stem} {number}"
        if ("thing", fold(name)) not in galaxy.by_name:
            names.append(name)
    return names
