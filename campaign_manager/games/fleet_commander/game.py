"""Fleet Commander: Avatar, as the rest of the app meets it."""

from collections.abc import Collection, Sequence
from datetime import datetime

from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.editing import Editing, HeldPack
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.fixtures.roster import ROSTER
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects, rules
from campaign_manager.games.fleet_commander.audit import audit
from campaign_manager.games.fleet_commander.pack import assemble
from campaign_manager.games.fleet_commander.resolve import resolve
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board, reference
from campaign_manager.games.game import Game, Playable, View
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import Rules


def _opening(name: str, pack_name: str, tables: Tables, starter: Collection[str]) -> list[Action]:
    pack = assemble(pack_name, tables, starter)
    return [do.Name(name), do.ChangePack(pack.ships, pack.name)]


def _tables() -> Sequence[Table]:
    from campaign_manager.games.fleet_commander.tables import TABLES

    return TABLES


def _editing() -> Editing[Season]:
    return Editing[Season](
        held=lambda season: HeldPack(season.pack.name, {"ships": season.pack.ships}),
        change=lambda _, edit: [do.ChangePack(tuple(rows)) for rows in edit.tables.values()],
        players=ROSTER,
    )


def _bulletin(season: Season) -> Bulletin:
    from campaign_manager.games.fleet_commander.bulletin import bulletin

    return bulletin(season)


def _demo(campaign: Playable[Season], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.fleet_commander.demo import play

    play(campaign, now)


GAME = Game[Season](
    key="fleet-commander",
    rules=Rules(Season, resolve, rules.decide, effects.apply),
    actions=rules.ACTIONS,
    effects=effects.EFFECTS,
    views={
        **club_views.VIEWS,
        "records": club_views.RECORDS,
        "battles": View(board.BattleRow, board.battles),
        "board": View(board.UnitRow, board.units),
        "squares": View(board.SquareRow, board.squares),
        "dice": View(board.DiceRow, board.dice),
        "ships": View(board.ShipRow, board.ships),
        "rules": View(RuleLine, reference.reference),
    },
    opening=_opening,
    tables=_tables,
    demo=_demo,
    bulletin=_bulletin,
    period=lambda season: club_views.period(season.club),
    milestones=lambda season: club_views.milestones(season.club),
    placings=club_views.placings,
    audit=audit,
    corrections=CORRECTIONS,
    editing=_editing,
    why_fixed=rules.why_fixed,
    starter_note=reference.SOURCES,
)
