"""What the club's actions mean to a merge. Each battle on the board is a line of play."""

from collections.abc import Sequence

from campaign_manager.games.common.fixtures.merging import (
    CODES,
    ENDS_PERIOD,
    INCIDENTAL,
    games_by_players,
    question,
)
from campaign_manager.games.common.merging import SETTINGS
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.actions.board import Order
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry


def lines_of_play(timeline: Sequence[Entry]) -> dict[str, str]:
    return {
        entry.id: action.battle if isinstance(action, Order) else action.game
        for entry in timeline
        if isinstance(action := entry.action, Order | do.SetUp | do.Abandon)
    }


MERGING = MergeRules(
    question,
    ends_period=ENDS_PERIOD,
    codes=CODES,
    incidental=("code", *INCIDENTAL),
    several={**SETTINGS, do.ChangePack: ""},
    row_by_row=("ships",),
    lines_of_play=lines_of_play,
    positional=games_by_players,
)
