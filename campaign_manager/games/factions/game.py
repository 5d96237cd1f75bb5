"""Factions, as the rest of the app meets it."""

from collections.abc import Collection, Sequence
from datetime import datetime

from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.editing import Editing
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.games.common.words import counted, fold
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.audit import audit
from campaign_manager.games.factions.effects import GalaxyEffect, apply
from campaign_manager.games.factions.lookup import resolve
from campaign_manager.games.factions.rules import RULES, decide
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views import books, desk, fleets, reference, standings, systems
from campaign_manager.games.game import Game, Placed, Playable, View
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import Rules


def _opening(name: str, pack_name: str, tables: Tables, invented: Collection[str]) -> list[Action]:
    """The factions of a pack are those that its entries name."""
    charted, entries = tuple(tables.get("systems", ())), tuple(tables.get("entries", ()))
    factions = {fold(row.faction): do.SetFaction(row.faction) for row in entries}
    return [do.Name(name), *factions.values(), *[do.SetTables(charted, entries)] * bool(charted or entries)]


def _tables() -> Sequence[Table]:
    from campaign_manager.games.factions.tables import TABLES

    return TABLES


def _editing() -> Editing[Galaxy]:
    from campaign_manager.games.factions.tables import EDITING

    return EDITING


def _bulletin(galaxy: Galaxy) -> Bulletin:
    from campaign_manager.games.factions.bulletin import bulletin

    return bulletin(galaxy)


def _demo(campaign: Playable[Galaxy], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.factions.demo import play

    play(campaign, now)


def _placings(galaxy: Galaxy) -> list[Placed]:
    return [
        Placed(
            row.faction_id, row.faction, row.rank, counted(row.systems, "system"), f"{row.ip} IP, {row.rp} RP"
        )
        for row in standings.standings(galaxy)
    ]


GAME = Game[Galaxy](
    key="factions",
    rules=Rules(Galaxy, resolve, decide, apply),
    actions=tuple(RULES),
    effects=tuple(GalaxyEffect.__subclasses__()),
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
    tables=_tables,
    demo=_demo,
    bulletin=_bulletin,
    period=standings.period,
    milestones=lambda galaxy: galaxy.weeks,
    placings=_placings,
    audit=audit,
    corrections={},
    editing=_editing,
)
