"""What the galaxy's actions mean to a merge: all that happens on the map is one line of play."""

from collections.abc import Sequence

from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.common.merging import usual_question
from campaign_manager.games.common.setup import Name
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry


def lines_of_play(timeline: Sequence[Entry]) -> dict[str, str]:
    return {entry.id: "the map" for entry in timeline if not isinstance(entry.action, Name | SetDetails)}


MERGING = MergeRules(usual_question, lines_of_play=lines_of_play)
