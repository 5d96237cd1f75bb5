"""What the galaxy's actions mean to a merge: apart from sealed orders, the map is one line of play."""

from collections.abc import Sequence

from campaign_manager.games.bellum_astralis.effects import Sealed
from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.common.merging import usual_question
from campaign_manager.games.common.setup import Name
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry


def lines_of_play(timeline: Sequence[Entry]) -> dict[str, str]:
    """An empire's sealed order is a line of its own, so that orders sealed on two laptops both stand.

    A change to it is play on the map, since the other copy may have carried out the first order.
    """
    lines: dict[str, str] = {}
    sealed = set[str]()
    for entry in timeline:
        if not isinstance(entry.action, Name | SetDetails):
            seals = [f"order {e.turn} of {e.empire}" for e in entry.effects if isinstance(e, Sealed)]
            lines[entry.id] = seals[0] if seals and seals[0] not in sealed else "the map"
            sealed.update(seals)
    return lines


MERGING = MergeRules(usual_question, lines_of_play=lines_of_play, one_game=True)
