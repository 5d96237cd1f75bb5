"""What the referee's actions mean to a merge."""

from collections.abc import Hashable

from campaign_manager.games.common.merging import SETTINGS, joining, usual_question
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Action


def question(action: Action) -> Hashable | None:
    match action:
        case do.SetFaction():
            return ("faction", action.faction) if action.faction else joining(action.name)
        case do.SetSystem():
            return "system", action.system or normalised(action.name)
        case do.Enter():
            return "entry", action.entry or normalised(action.name)
        case do.Muster():
            return "fleet", action.fleet or normalised(action.name)
        case do.Permit():
            return "rights", action.by, action.to
        case do.SetGarrison():
            return "garrison", action.system, action.faction
        case do.Stand() | do.Retreat():
            return "answer", action.battle
        case do.PostLog() | do.DropLosses() | do.Aftermath() | do.PassSalvage():
            return type(action), action.battle
    return usual_question(action)


MERGING = MergeRules(
    question,
    codes={do.Declare: "battle"},
    incidental=("posted", "chooser", "exact", "average"),
    several=SETTINGS,
)
