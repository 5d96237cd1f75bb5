"""Open a campaign through the real entry point, and time a result on Game night: the median of eleven."""

import os
import statistics
import sys

from campaign_manager.__main__ import main
from campaign_manager.games.silent_death import actions as do
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import until_painted


def timing(window):
    session, times = window.page.session, []
    first, second = list(session.state.players)[:2]
    for _ in range(11):
        code = os.urandom(4).hex()
        session.record(do.Arrange((first, second), code), waive="A benchmark")
        result = do.Result(code, first, {first: 288, second: 3})
        times.append(until_painted(window, lambda result=result: session.record(result)))
    return statistics.median(times)


after_first_paint(timing)
main(sys.argv[1:])
