"""From a gesture until the window has painted it, the write to disk included; then printing, and memory."""

from tests.benchmarks.bench import Figure

_TARGETS = {
    "A result": (30, 100),
    "Undo": (50, 150),
    "Switching": (50, 150),
    "The longest pause": (None, None),
    "The preview": (150, 1500),
    "The standings PDF": (50, 200),
    "Peak memory": (130, 200),
}


def measure(bench):
    runs = [bench.probe("actions", bench.season())[1] for _ in range(bench.runs)]
    for start, (usual, large) in _TARGETS.items():
        for what in (what for what in runs[0] if what.startswith(start)):
            yield Figure(
                what, [run[what] for run in runs], usual, " MB" if "memory" in what else " ms", large
            )
