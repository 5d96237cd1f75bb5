"""From starting Python to a painted season, against a bare window or, when large, the usual season."""

from tests.benchmarks.bench import Figure


def measure(bench):
    other, against = (
        ([bench.usual.season()], "the usual season") if bench.large else ([], "a bare PySide6 window")
    )
    season = bench.season()
    pairs = [
        (bench.probe("launch", *other)[0], bench.probe("launch", season)[0]) for _ in range(bench.runs + 1)
    ]
    pairs = pairs[1:]  # the first fills the caches of bytecode and fonts
    yield Figure(f"Launch to {against}", [first for first, _ in pairs])
    yield Figure("Launch to a painted season", [full for _, full in pairs])
    yield Figure(f"The season against {against}", [full / first for first, full in pairs], 2.2, "×", 1.6)
