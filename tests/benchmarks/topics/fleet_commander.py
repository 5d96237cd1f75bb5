"""From an action on the board until the window has painted it: 6 × 6, with 22 ships and 12 squadrons."""

import shutil

from campaign_manager.games.fleet_commander import actions as do
from tests.benchmarks.bench import Figure
from tests.support.fleet_commander import Table, amycles, hole, phoebe, station


def measure(bench):
    frigates = ["Frigate"] * 10
    fleets = phoebe("Carrier", *frigates), amycles("Dreadnought", *frigates)
    table = Table(bench.folder, *fleets, "planet-attack", "6x6", 15)
    ash, bolt = ({f"Frigate {n + 1}": f"{'ABCDE'[n % 5]}{row}" for n in range(10)} for row in (1, 6))
    squares = station("A2"), station("D2"), hole("F3", "Bolt")
    table.begin({"Carrier": "C2", **ash}, {"Dreadnought": "C4", **bolt}, *squares, first="Bolt")
    for turn in range(3):
        table.through_the_start("special")
        if turn == 1:
            launches = [do.Launch("Carrier", "B3")] * 6 + [do.Launch("A2", "B2"), do.Launch("D2", "D2")] * 3
            table.do(*launches, waive="A benchmark")
        table.do(do.EndTurn())
    table.do(do.CarryOn())
    copy = bench.folder / "board.campaign"
    runs = [
        bench.probe("fleet_commander", shutil.copy(table.campaign.path, copy))[1] for _ in range(bench.runs)
    ]
    for what in runs[0]:
        yield Figure(f"Fleet Commander: {what}", [run[what] for run in runs], 50)
