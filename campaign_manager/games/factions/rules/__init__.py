"""Which rule decides each action."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.rules import (
    battles,
    engagements,
    entries,
    fleets,
    goods,
    retreats,
    setup,
    sieges,
)
from campaign_manager.games.factions.rules.consequences import follow_through
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action

_RULES: dict[type[Action], Callable[[Galaxy, Any, Decision], None]] = {
    do.Name: setup.name,
    do.ChangeSettings: setup.change_settings,
    do.SetTables: setup.set_tables,
    do.SetFaction: setup.set_faction,
    do.Permit: setup.permit,
    do.SetSystem: setup.set_system,
    do.RemoveSystem: setup.remove_system,
    do.Enter: entries.enter,
    do.Withdraw: entries.withdraw,
    do.Acquire: goods.acquire,
    do.Expend: goods.expend,
    do.Adjust: goods.adjust,
    do.Transfer: goods.transfer,
    do.FitUpgrade: goods.fit_upgrade,
    do.Muster: fleets.muster,
    do.Disband: fleets.disband,
    do.Move: fleets.move,
    do.Repair: fleets.repair,
    do.Declare: engagements.declare,
    do.Stand: engagements.stand,
    do.Retreat: retreats.retreat,
    do.CallOff: engagements.call_off,
    do.PostLog: battles.post_log,
    do.DropLosses: battles.drop_losses,
    do.Aftermath: battles.aftermath,
    do.SetGarrison: sieges.set_garrison,
    do.Deny: sieges.deny,
    do.Blockade: sieges.blockade,
    do.Subjugate: sieges.subjugate,
    do.LiftSiege: sieges.lift,
}
ACTIONS = tuple(_RULES)


def decide(galaxy: Galaxy, action: Action, decision: Decision) -> None:
    _RULES[type(action)](galaxy, action, decision)
    follow_through(galaxy, decision)
