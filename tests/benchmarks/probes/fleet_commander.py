"""Open a crowded board through the real entry point, and time each kind of action."""

import json
import sys
from functools import partial

from campaign_manager.__main__ import main
from campaign_manager.games.fleet_commander import actions as do
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import until_painted


def timings(window):
    session, board, found = window.page.session, window.page.screen_shown().board, {}

    def timed(what, action):
        found[what] = until_painted(window, partial(session.record, action))

    def pick():
        board.stepped.emit("C2")
        return True

    window.resize(1280, 720)
    timed("a Black Hole firing", do.RollHole("special"))
    timed("a roll", do.RollDice(("red", "red", "blue")))
    found["picking a ship, with its squares marked"] = until_painted(window, pick)
    timed("a move", do.Move(("Carrier",), "C3"))
    timed("an attack", do.Attack("Carrier", {"Dreadnought": 0}))
    timed("ending the turn", do.EndTurn())
    found["undo"] = until_painted(window, session.undo)
    return json.dumps(found)


after_first_paint(timings)
main(sys.argv[1:])
