"""Names become ids before deciding, so that no rename or correction can shift what an entry meant."""

from collections.abc import Callable
from datetime import UTC
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.words import fold
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action

_FINDERS: dict[str, Callable[[Galaxy, str, str], Any]] = {
    **dict.fromkeys(("faction", "by", "to"), lookup.faction),
    **dict.fromkeys(("source", "target", "holder"), lookup.force),
    **dict.fromkeys(("entry", "ship", "ships"), lookup.build),
    **dict.fromkeys(("item", "cargo"), lookup.item),
    "fleet": lookup.fleet,
    "system": lookup.system,
    "battle": lookup.battle,
}


def resolve(galaxy: Galaxy, action: Action) -> Action:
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
                lookup.build(galaxy, a, "ships").id: lookup.build(galaxy, b, "ships").id
                for a, b in value.items()
            }
        elif field == "place":
            square, there = lookup.place(galaxy, value)
            ids[field] = there or grid_name(square)
        elif field == "posted":
            if not 1971 <= value.year <= 2999:
                raise Impossible("The year of the post looks mistyped.", field)
            ids[field] = value.astimezone(UTC)
    if isinstance(action, do.PostLog) and not action.side:
        ids["side"] = "defender" if lookup.battle(galaxy, action.battle).logs else "attacker"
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
