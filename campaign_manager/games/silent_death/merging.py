"""What the league's actions mean to a merge."""

from collections.abc import Hashable

from campaign_manager.games.common.merging import SETTINGS, joining, usual_question
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Action


def question(action: Action) -> Hashable | None:
    match action:
        case do.Join():
            return joining(action.player)
        case do.Rename() if action.name:
            return "name", action.player
        case do.Rename():
            return "house", action.player
        case do.CarryOver():
            return "totals so far", action.player
        case do.Start() | do.Resume() | do.SetLength():
            return type(action)
        case do.CloseWeek() | do.SkipWeek():
            return "the week's end"
        case do.Accept() | do.Decline():
            return "answer", action.battle
        case do.Result() | do.NoShow() | do.NoResult() | do.Cancel():
            return "result", action.battle
        case do.Ally():
            return "side", action.battle, action.player
        case do.Claim() | do.PassReward():
            return "reward", action.battle, action.player
        case do.RollDraw() | do.Pick() | do.PayToRoll() | do.Forgo():
            return "draw", action.draw
        case do.Share():
            return "partner", action.resource
        case do.Used():
            return "temporary", action.battle, action.resource
        case do.WeeklyRoll():
            return "weekly roll", action.player, normalised(action.resource), action.week
        case do.RollTerrain() | do.ChooseTerrain() | do.RollTwice():
            return "terrain", action.battle
        case do.CountPieces():
            return "pieces", action.battle, action.terrain
        case do.ChooseEdges():
            return "edges", action.battle
        case do.Book() | do.Report():
            return type(action), action.battle
        case do.DateWeek():
            return "night", action.week
        case do.UseFleet():
            return "list", action.battle, action.player
    return usual_question(action)


MERGING = MergeRules(
    question,
    ends_period=(do.Start, do.Resume, do.CloseWeek, do.SkipWeek),
    codes={do.Challenge: "battle", do.Arrange: "battle"},
    incidental=("witness", "chooser"),
    several={**SETTINGS, do.ChangePack: ""},
    row_by_row=("houses", "ships", "weapons", "invented"),  # a dice table only makes sense whole
)
