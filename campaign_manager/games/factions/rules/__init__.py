"""Which rule decides each action."""

from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import Rule, Rulebook, through
from campaign_manager.games.common.setup import changing, naming
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.effects import Named, SettingsChanged
from campaign_manager.games.factions.rules import (
    battles,
    engagements,
    entries,
    fleets,
    goods,
    retreats,
    salvage,
    setup,
    sieges,
)
from campaign_manager.games.factions.rules.consequences import follow_through
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.state import NAMES, Galaxy
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action

_RULES: Rulebook[Galaxy] = {
    do.Name: naming("campaign", Named),
    do.ChangeSettings: changing(GUIDE, SettingsChanged),
    do.SetTables: setup.set_tables,
    do.SetFaction: setup.set_faction,
    do.Permit: setup.permit,
    do.SetSystem: setup.set_system,
    do.RemoveSystem: setup.remove_system,
    do.Enter: entries.enter,
    do.SendIn: entries.send_in,
    do.Withdraw: entries.withdraw,
    do.Acquire: goods.acquire,
    do.Expend: goods.expend,
    do.Adjust: goods.adjust,
    do.Transfer: goods.transfer,
    do.PassSalvage: salvage.pass_salvage,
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


def _with_consequences(rule: Rule[Galaxy], galaxy: Galaxy, action: Action, decision: Decision) -> None:
    rule(galaxy, action, decision)
    follow_through(galaxy, decision)


RULES: Rulebook[Galaxy] = {
    **through(_with_consequences, _RULES),
    members.SetDetails: members.setting_details(NAMES),
}
