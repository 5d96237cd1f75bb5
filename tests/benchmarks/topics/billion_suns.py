"""From an action in the companion until the window has painted it, with six players and 36 ships."""

import shutil

from campaign_manager.games.billion_suns import actions as do
from tests.benchmarks.bench import Figure
from tests.support.billion_suns import Table

_NAMES = ("Ash", "Bolt", "Comet", "Dart", "Echo", "Flint")


def measure(bench):
    table = Table(bench.folder, *_NAMES)
    table.round(**dict.fromkeys(_NAMES, [("Corvette", 1), ("Gunship", 2), ("Fighter Wing", 2)] * 2))
    table.do(do.RollOff({name: 1 + (name == "Ash") for name in _NAMES}))
    copy = bench.folder / "table.campaign"
    runs = [bench.probe("billion_suns", shutil.copy(table.campaign.path, copy))[1] for _ in range(bench.runs)]
    for what in runs[0]:
        yield Figure(f"A Billion Suns: {what}", [run[what] for run in runs], 50)
