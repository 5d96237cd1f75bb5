"""Fleet Commander: Avatar, as the rest of the app meets it."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from campaign_manager import lazy_call, lazy_value
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.audit import audit
from campaign_manager.games.fleet_commander.effects import EFFECTS, apply
from campaign_manager.games.fleet_commander.pack import assemble
from campaign_manager.games.fleet_commander.resolve import resolve
from campaign_manager.games.fleet_commander.rules import ACTIONS, decide, why_fixed
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board, reference
from campaign_manager.games.game import Game, View
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import Rules

if TYPE_CHECKING:  # opening a file reads no table
    from campaign_manager.games.common.tables import Tables


def _opening(name: str, pack_name: str, tables: "Tables", starter: Collection[str]) -> list[Action]:
    pack = assemble(pack_name, tables, starter)
    return [do.Name(name), do.ChangePack(pack.ships, pack.name)]


GAME = Game[Season](
    key="fleet-commander",
    rules=Rules(Season, resolve, decide, apply),
    actions=ACTIONS,
    effects=EFFECTS,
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
    tables=lazy_value("campaign_manager.games.fleet_commander.tables:TABLES"),
    starter_note=reference.SOURCES,
    editing=lazy_value("campaign_manager.games.fleet_commander.editing:EDITING"),
    demo=lazy_call("campaign_manager.games.fleet_commander.demo:play"),
    bulletin=lazy_call("campaign_manager.games.fleet_commander.bulletin:bulletin"),
    period=lambda season: club_views.period(season.club),
    milestones=lambda season: club_views.milestones(season.club),
    turns=lambda season: sum(battle.turn.number for battle in season.battles.values()),
    placings=club_views.placings,
    audit=audit,
    corrections=CORRECTIONS,
    why_fixed=why_fixed,
)
