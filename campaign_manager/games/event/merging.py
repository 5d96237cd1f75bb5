"""What an event's actions mean to a merge."""

from collections.abc import Hashable

from campaign_manager.games.common.fixtures import merging as kit
from campaign_manager.games.common.merging import SETTINGS
from campaign_manager.games.event import actions as do
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Action, kind_of


def _question(action: Action) -> Hashable | None:
    match action:
        case do.HandIn():
            return "list", action.player, action.round
        case do.UseBuilder() | do.ShowLists():
            return kind_of(action)
    return kit.question(action)


MERGING = MergeRules(
    _question, kit.ENDS_PERIOD, kit.CODES, kit.INCIDENTAL, SETTINGS, positional=kit.games_by_players
)
