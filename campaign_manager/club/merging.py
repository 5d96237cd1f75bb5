"""What a club's actions mean to a merge. Two copies of a season never disagree: the later one holds."""

from collections.abc import Hashable

from campaign_manager.club import actions as do
from campaign_manager.games.common.merging import joining, usual_question
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Action


def question(action: Action) -> Hashable | None:
    match action:
        case do.Join():
            return joining(action.player)
        case do.Rename():
            return "name", action.player
        case do.SamePerson() | do.DifferentPeople():
            return "one person", frozenset((action.player, action.other))
        case do.SomeoneElse():
            return "who played", action.season, action.player
        case do.MakeAnonymous():
            return "anonymous", action.player
        case do.CloseSeason():
            return "over", action.season
    return usual_question(action)


MERGING = MergeRules(question)
