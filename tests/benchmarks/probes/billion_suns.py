"""Open a game in its Jump Phase through the real entry point, and time each kind of action."""

import json
import sys
from functools import partial

from campaign_manager.__main__ import main
from campaign_manager.games.billion_suns import actions as do
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import until_painted


def timings(window):
    session, found = window.page.session, {}

    def timed(what, action):
        found[what] = until_painted(window, partial(session.record, action))

    timed("the first entry after opening", do.Adjust("Ash", 1, "A benchmark"))
    timed("buying a ship", do.Buy("Ash", "Gunship", 1))
    for name in ("Bolt", "Comet", "Dart", "Echo", "Flint", "Ash"):
        timed("the last pass", do.Pass(name))
    timed("the first move", do.Activate("A1"))
    timed("an attack", do.Attack("B1", "auxiliary", "A1", (1, 6), saves_follow=True))
    timed("its saves", do.Save())
    timed("marking a ship", do.Mark("A1", 1))
    found["undo"] = until_painted(window, session.undo)
    return json.dumps(found)


after_first_paint(timings)
main(sys.argv[1:])
