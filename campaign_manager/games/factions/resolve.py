"""Names become ids before deciding, so that no rename or correction can shift what an entry meant."""

from collections.abc import Callable
from datetime import UTC
from functools import partial
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.references import with_ids
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.entries import HIGHEST_SCORE, rounded
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy
from campaign_manager.games.factions.strength import side_log
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action

_FINDERS: dict[str, Callable[[Galaxy, str, str], object]] = {
    "player": lookup.faction,
    "fleet": lookup.fleet,
    "force": lookup.force,
    "holder": lambda galaxy, name, field: (
        UNCLAIMED if normalised(name) == UNCLAIMED else lookup.force(galaxy, name, field)
    ),
    "system": lookup.system,
    "place": lambda galaxy, name, field: (found := lookup.place(galaxy, name))[1] or grid_name(found[0]),
    "entry": lookup.build,
    "item": lookup.item,
    "battle": lookup.battle,
}


def resolve(galaxy: Galaxy, action: Action) -> Action:
    if isinstance(action, do.SetTables):
        return replace(action, entries=tuple(_row_with_ids(galaxy, row) for row in action.entries))
    action = with_ids(action, **{kind: partial(find, galaxy) for kind, find in _FINDERS.items()})
    filled: dict[str, Any] = {}
    if isinstance(action, do.Transfer | do.Retreat | do.DropLosses):
        filled["cargo"] = tuple(dict.fromkeys(action.cargo))
    if isinstance(action, do.Muster | do.Retreat):
        filled["ships"] = tuple(dict.fromkeys(action.ships))
    if isinstance(action, do.Declare):
        filled["battle"] = action.battle.strip() or _next_code(galaxy)
    if isinstance(action, do.Declare | do.Stand | do.Retreat | do.Move | do.Aftermath) and action.posted:
        if not 1971 <= action.posted.year <= 2999:
            raise Impossible("The year of the post looks mistyped.", "posted")
        filled["posted"] = action.posted.astimezone(UTC)
    if isinstance(action, do.PostLog) and not action.side:
        filled["side"] = "defender" if galaxy.battles[action.battle].logs else "attacker"
    if isinstance(action, do.PostLog) and action.total is not None and not action.pool:
        battle = galaxy.battles[action.battle]
        if battle.stage == "logs":
            filled["pool"] = side_log(galaxy, battle.sides[len(battle.logs)], battle.system).dice
    if isinstance(action, do.Enter) and action.average is not None:
        if not 0 <= action.average < 1e9:
            raise Impossible(f"The Score must be from 1 to {HIGHEST_SCORE}.", "score")
        filled["score"] = rounded(action.average)
    return replace(action, **filled)


def _row_with_ids(galaxy: Galaxy, row: do.EntryRow) -> do.EntryRow:
    """The row with ids for known names. Others stay, since the same table may chart them."""
    whose, where = (
        galaxy.by_name.get(key, "")
        for key in (("force", normalised(row.faction)), ("system", normalised(row.system)))
    )
    return replace(
        row, faction=whose if whose in galaxy.factions else row.faction, system=where or row.system
    )


def _next_code(galaxy: Galaxy) -> str:
    number = len(galaxy.battles) + 1
    while ("battle", f"battle {number}") in galaxy.by_name:
        number += 1
    return f"Battle {number}"
