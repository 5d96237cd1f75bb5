"""A whole season through `record` and `show`. The time for each entry must not grow with the season."""

import subprocess
import sys
import time

from campaign_manager.campaign import Campaign
from tests.benchmarks.bench import Figure


def measure(bench):
    season, script, copy = bench.season(), bench.folder / "season.jsonl", bench.folder / "replayed.campaign"
    _run("export", season, "journal", "-o", script)
    samples = []
    for _ in range(min(bench.runs, 3)):
        copy.unlink(missing_ok=True)
        _run("new", copy)
        began = time.perf_counter()
        _run("record", copy, script)
        samples.append((time.perf_counter() - began) * 1000)
    first, second = (Campaign.open(path) for path in (season, copy))
    assert first.game.placings(first.state) == second.game.placings(second.state)
    yield Figure("Recording the whole season from a script, launch included", samples)
    samples = []
    for _ in range(bench.runs):
        began = time.perf_counter()
        _run("show", season, "ledger")
        samples.append((time.perf_counter() - began) * 1000)
    yield Figure("Showing the ledger, launch included", samples, large_target=2000)


def _run(*words):
    subprocess.run([sys.executable, "-m", "campaign_manager", *words], check=True, capture_output=True)
