"""From starting Python to a painted season, against a bare window of the same size."""

from tests.benchmarks.bench import Figure


def measure(bench):
    season = bench.season()
    pairs = [(bench.probe("launch")[0], bench.probe("launch", season)[0]) for _ in range(bench.runs + 1)]
    pairs = pairs[1:]  # the first fills the caches of bytecode and fonts
    yield Figure("Launch to a bare PySide6 window", [bare for bare, _ in pairs])
    yield Figure("Launch to a painted season", [full for _, full in pairs])
    yield Figure("The season against the bare window", [full / bare for bare, full in pairs], 1.75, "×")
