"""Factions, as the rest of the app meets it."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from campaign_manager import lazy_call, lazy_value
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.words import fold
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.audit import audit
from campaign_manager.games.factions.effects import EFFECTS, apply
from campaign_manager.games.factions.resolve import resolve
from campaign_manager.games.factions.rules import ACTIONS, decide
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views import books, desk, fleets, reference, standings, systems
from campaign_manager.games.game import Game, View
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import Rules

if TYPE_CHECKING:  # opening a file reads no table
    from campaign_manager.games.common.tables import Tables


def _opening(name: str, pack_name: str, tables: "Tables", invented: Collection[str]) -> list[Action]:
    """The factions of a pack are those that its entries name."""
    charted, entries = tuple(tables.get("systems", ())), tuple(tables.get("entries", ()))
    factions = {fold(row.faction): do.SetFaction(row.faction) for row in entries}
    actions: list[Action] = [do.Name(name), *factions.values()]
    if charted or entries:
        actions.append(do.SetTables(charted, entries))
    return actions


GAME = Game[Galaxy](
    key="factions",
    rules=Rules(Galaxy, resolve, decide, apply),
    actions=ACTIONS,
    effects=EFFECTS,
    views={
        "standings": View(standings.Standing, standings.standings),
        "desk": View(desk.Task, desk.desk),
        "battles": View(desk.BattleRow, desk.battles),
        "sieges": View(desk.SiegeRow, desk.sieges),
        "systems": View(systems.SystemLine, systems.systems),
        "control": View(systems.ControlLine, systems.control),
        "fleets": View(fleets.FleetRow, fleets.fleets),
        "entries": View(books.EntryLine, books.entries),
        "goods": View(books.Balance, books.balances),
        "ledger": View(books.LedgerLine, books.ledger),
        "permissions": View(books.Permission, books.permissions),
        "rules": View(RuleLine, reference.reference),
    },
    opening=_opening,
    tables=lazy_value("campaign_manager.games.factions.tables:TABLES"),
    editing=lazy_value("campaign_manager.games.factions.editing:EDITING"),
    demo=lazy_call("campaign_manager.games.factions.demo:play"),
    bulletin=lazy_call("campaign_manager.games.factions.bulletin:bulletin"),
    period=standings.period,
    milestones=lambda galaxy: galaxy.weeks,
    placings=standings.placings,
    audit=audit,
    corrections={},
)
