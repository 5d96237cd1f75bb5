"""Which rule decides each action."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.actions import Order
from campaign_manager.games.fleet_commander.rules import board, season
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action

_OWN: dict[type[Action], Callable[[Season, Any, Decision], None]] = {
    do.Name: season.name,
    do.ChangeSettings: season.change_settings,
    do.ChangePack: season.change_pack,
    do.SetUp: season.set_up,
    do.Abandon: season.abandon,
}
ACTIONS: tuple[type[Action], ...] = (*club_rules.ACTIONS, *_OWN, *board.ORDERS)


def decide(state: Season, action: Action, decision: Decision) -> None:
    if isinstance(action, Order):
        after = board.decide_order(state.battles[action.battle], state.settings, action, decision)
        if after.ending:
            season.report(after, after.ending.winner, decision)
    elif type(action) in _OWN:
        _OWN[type(action)](state, action, decision)
    else:
        club_rules.decide(state.club, action, decision)


def why_fixed(action: Action) -> str:
    if isinstance(action, do.ChangeSettings | do.ChangePack):
        return played.WHY_RULES_FIXED
    return played.WHY_FIXED if isinstance(action, Order | do.SetUp | do.Abandon) else ""
