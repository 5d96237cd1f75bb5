"""Factions, as the rest of the app meets it."""

from collections.abc import Collection

from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Tables
from campaign_manager.games.common.view import View
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.audit import audit
from campaign_manager.games.factions.bulletin import bulletin
from campaign_manager.games.factions.choosers import CHOOSERS
from campaign_manager.games.factions.demo import play
from campaign_manager.games.factions.editing import EDITING
from campaign_manager.games.factions.effects import EFFECTS, apply
from campaign_manager.games.factions.resolve import resolve
from campaign_manager.games.factions.rules import RULES
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.state import NAMES, Galaxy
from campaign_manager.games.factions.tables import TABLES
from campaign_manager.games.factions.views import books, desk, fleets, piles, reference, standings, systems
from campaign_manager.games.factions.views.results import players, results
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Action


def _opening(name: str, pack_name: str, tables: Tables, invented: Collection[str]) -> list[Action]:
    """A new file's first actions. The factions of a pack are those that its entries name."""
    charted, entries = tuple(tables.get("systems", ())), tuple(tables.get("entries", ()))
    factions = {normalised(row.faction): do.SetFaction(row.faction) for row in entries}
    actions: list[Action] = [do.Name(name), *factions.values()]
    if charted or entries:
        actions.append(do.SetTables(charted, entries))
    return actions


GAME = Game[Galaxy](
    key="factions",
    rules=CHOOSERS.added_to(rules_of(Galaxy, resolve, RULES, apply)),
    actions=tuple(RULES),
    settings=GUIDE,
    effects=(*EFFECTS, members.DetailsSet),
    views={
        "standings": View(standings.Standing, standings.standings),
        "desk": View(desk.Task, desk.desk),
        "battles": View(desk.BattleRow, desk.battles),
        "sieges": View(desk.SiegeRow, desk.sieges),
        "piles": View(piles.Pile, piles.piles),
        "immunities": View(desk.Immunity, desk.immunities),
        "systems": View(systems.SystemLine, systems.systems),
        "control": View(systems.ControlLine, systems.control),
        "fleets": View(fleets.FleetRow, fleets.fleets),
        "entries": View(books.EntryLine, books.entries),
        "goods": View(books.Balance, books.balances),
        "ledger": View(books.LedgerLine, books.ledger),
        "permissions": View(books.Permission, books.permissions),
        "rules": View(RuleLine, reference.reference),
        members.PRIVATE_VIEW: members.private_view(NAMES),
    },
    opening=_opening,
    tables=lambda: TABLES,
    editing=lambda: EDITING,
    demo=play,
    bulletin=bulletin,
    period=standings.period,
    milestones=lambda galaxy: galaxy.weeks,
    placings=standings.placings,
    players=players,
    results=results,
    credit=reference.credit,
    audit=audit,
    corrections={},
)
