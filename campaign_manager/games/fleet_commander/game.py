"""Fleet Commander: Avatar, as the rest of the app meets it."""

from collections.abc import Collection

from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.fixtures.results import players, results
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Tables
from campaign_manager.games.common.view import View
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.audit import audit
from campaign_manager.games.fleet_commander.bulletin import bulletin
from campaign_manager.games.fleet_commander.demo import play
from campaign_manager.games.fleet_commander.editing import EDITING
from campaign_manager.games.fleet_commander.effects import EFFECTS, apply
from campaign_manager.games.fleet_commander.pack import assemble
from campaign_manager.games.fleet_commander.resolve import resolve
from campaign_manager.games.fleet_commander.rules import RULES, why_fixed
from campaign_manager.games.fleet_commander.settings import GUIDE
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.tables import TABLES
from campaign_manager.games.fleet_commander.views import board, reference
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Action


def _opening(name: str, pack_name: str, tables: Tables, starter: Collection[str]) -> list[Action]:
    pack = assemble(pack_name, tables, starter)
    return [do.Name(name), do.ChangePack(pack.ships, pack.name)]


GAME = Game[Season](
    key="fleet-commander",
    rules=rules_of(Season, resolve, RULES, apply),
    actions=tuple(RULES),
    settings=GUIDE,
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
    tables=lambda: TABLES,
    starter_note=reference.SOURCES,
    editing=lambda: EDITING,
    demo=play,
    bulletin=bulletin,
    period=lambda season: club_views.period(season.club),
    milestones=lambda season: club_views.milestones(season.club),
    periods=board.periods,
    turns=lambda season: sum(battle.turn.number for battle in season.battles.values()),
    placings=club_views.placings,
    players=players,
    results=results,
    credit=lambda state: reference.CREDIT,
    full_title=reference.GAME_TITLE,
    audit=audit,
    corrections=CORRECTIONS,
    why_fixed=why_fixed,
)
