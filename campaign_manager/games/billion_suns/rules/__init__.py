"""Which rule decides which action."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.effects import Named, SettingsChanged
from campaign_manager.games.billion_suns.rules import activation, attacks, jump, referee, scoring, setup
from campaign_manager.games.billion_suns.settings import GUIDE
from campaign_manager.games.billion_suns.state import Battle, Season
from campaign_manager.games.common.dispatch import Rulebook, through
from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.common.fixtures.played import WHY_FIXED, WHY_RULES_FIXED
from campaign_manager.games.common.fixtures.rules.settings import changing_settings
from campaign_manager.games.common.setup import naming
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action

_OF_THE_SEASON: Rulebook[Season] = {
    do.Name: naming("campaign", Named),
    do.ChangeSettings: changing_settings(GUIDE, SettingsChanged),
    do.ChangeClasses: setup.change_classes,
    do.Start: setup.start,
}
_OF_A_BATTLE: dict[type[Action], Callable[[Season, Battle, Any, Decision], None]] = {
    do.RollOff: jump.roll_off,
    do.Buy: jump.buy,
    do.Pass: jump.pass_,
    do.Activate: activation.activate,
    do.Attack: attacks.attack,
    do.Save: attacks.save,
    do.HoldFire: activation.hold_fire,
    do.EndActivation: activation.end,
    do.Mark: scoring.mark,
    do.Score: scoring.score,
    do.EditShip: referee.edit_ship,
    do.Adjust: referee.adjust,
    do.Abandon: referee.abandon,
}


def _in_battle(rule: Callable[..., None], season: Season, action: do.Play, decision: Decision) -> None:
    if not (battle := season.battles[action.game]).live:
        raise Impossible(f"{battle.code} is over. Undo goes back into it, and a result can be corrected.")
    rule(season, battle, action, decision)


RULES = club_rules.RULES | _OF_THE_SEASON | through(_in_battle, _OF_A_BATTLE)


def why_fixed(action: Action) -> str:
    if isinstance(action, do.ChangeSettings | do.ChangeClasses):
        return WHY_RULES_FIXED
    return WHY_FIXED if isinstance(action, do.Start | do.Play) else ""
