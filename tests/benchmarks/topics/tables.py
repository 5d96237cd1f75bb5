"""A club's table of 5,000 ships: importing it with the real command, and editing it in the window."""

import subprocess
import sys
import time

from campaign_manager.exchange.writing import OutSheet, write_sheets
from tests.benchmarks.bench import Figure

SHIPS = 5_000


def measure(bench):
    rows = [
        [
            f"Ship {n}",
            f"House {n % 12}; House {n % 7}",
            10 + n % 90,
            f"2x Gun {n % 40} (F); Needle Laser (L/R)",
            n,
        ]
        for n in range(SHIPS)
    ]
    sheet = OutSheet("Ships", ["Name", "Houses", "BPV", "Weapons", "Drive"], rows)
    for suffix in ("csv", "xlsx"):
        write_sheets(table := bench.folder / f"ships.{suffix}", [sheet])
        samples = [_import(bench.season(), table) for _ in range(bench.runs)]
        yield Figure(f"Importing {SHIPS:,} ships from {suffix}, launch included", samples, 2000)
    _import(season := bench.season(), table)
    runs = [bench.probe("tables", season)[1] for _ in range(bench.runs)]
    for what in runs[0]:
        yield Figure(f"{what}, with {SHIPS:,} ships", [run[what] for run in runs])


def _import(campaign, table):
    began = time.perf_counter()
    command = [sys.executable, "-m", "campaign_manager", "import", campaign, "ships", table]
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - began) * 1000
