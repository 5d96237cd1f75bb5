"""From an action until the window has painted it, the write to disk included."""

from tests.benchmarks.bench import Figure


def measure(bench):
    runs = [bench.probe("actions", bench.season())[1] for _ in range(bench.runs)]
    for what in runs[0]:
        yield Figure(what, [run[what] for run in runs], 50 if what.startswith("A result") else None)
