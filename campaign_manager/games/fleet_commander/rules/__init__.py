"""Which rule decides each action."""

from campaign_manager.games.common.dispatch import Rulebook
from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.common.fixtures.rules.settings import changing_settings
from campaign_manager.games.common.setup import naming
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.actions import Order
from campaign_manager.games.fleet_commander.effects import Named, SettingsChanged
from campaign_manager.games.fleet_commander.rules import board, season
from campaign_manager.games.fleet_commander.settings import GUIDE
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action

_OWN: Rulebook[Season] = {
    do.Name: naming("club", Named),
    do.ChangeSettings: changing_settings(GUIDE, SettingsChanged),
    do.ChangePack: season.change_pack,
    do.SetUp: season.set_up,
    do.Abandon: season.abandon,
}


def _order(state: Season, order: Order, decision: Decision) -> None:
    after = board.decide_order(state.battles[order.battle], state.settings, order, decision)
    if after.ending:
        season.report(after, after.ending.winner, decision)


RULES = club_rules.RULES | _OWN | dict.fromkeys(board.ORDERS, _order)


def why_fixed(action: Action) -> str:
    if isinstance(action, do.ChangeSettings | do.ChangePack):
        return played.WHY_RULES_FIXED
    return played.WHY_FIXED if isinstance(action, Order | do.SetUp | do.Abandon) else ""
