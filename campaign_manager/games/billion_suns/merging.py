"""What the club's actions mean to a merge. Each game played in the companion is a line of play."""

from collections.abc import Sequence

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.effects import Started
from campaign_manager.games.common.fixtures.merging import (
    CODES,
    ENDS_PERIOD,
    INCIDENTAL,
    games_by_players,
    question,
)
from campaign_manager.games.common.merging import SETTINGS
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry


def lines_of_play(timeline: Sequence[Entry]) -> dict[str, str]:
    fixtures = {e.battle: e.fixture for entry in timeline for e in entry.effects if isinstance(e, Started)}
    return {
        entry.id: fixtures.get(entry.action.game, entry.action.game)
        for entry in timeline
        if isinstance(entry.action, do.Start | do.Play)
    }


MERGING = MergeRules(
    lambda action: "the classes" if isinstance(action, do.ChangeClasses) else question(action),
    ends_period=ENDS_PERIOD,
    codes=CODES,
    incidental=("code", *INCIDENTAL),
    several=SETTINGS,
    lines_of_play=lines_of_play,
    positional=games_by_players,
)
