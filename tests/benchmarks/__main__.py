"""Run the benchmarks: python -m tests.benchmarks [--large] [--runs N] [TOPIC ...]

A topic is a module in `topics/` with a function `measure(bench)` that yields `Figure`s.
"""

import argparse
import importlib
import os
import platform
import tempfile
from pathlib import Path

from tests.benchmarks.bench import Bench

TOPICS = sorted(path.stem for path in Path(__file__).with_name("topics").glob("[!_]*.py"))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("topics", metavar="TOPIC", nargs="*", help=f"any of: {', '.join(TOPICS)}")
    parser.add_argument("--large", action="store_true", help="120 players and 10,000 entries")
    parser.add_argument("--runs", type=int, default=11, help="how many runs each median is of")
    given = parser.parse_args()
    if unknown := set(given.topics) - set(TOPICS):
        parser.error(f"there is no topic {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CAMPAIGN_MANAGER_HOME"] = str(Path(folder, "home"))
        # An installed app starts from bytecode, so the probes do too, whatever this shell has set.
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        if platform.system() == "Linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        bench = Bench(Path(folder), given.runs, given.large)
        print(
            f"{bench.players} players, {bench.entries:,} entries, medians of {bench.runs} runs. "
            f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
            f"Qt platform {os.environ.get('QT_QPA_PLATFORM', 'native')}.\n"
        )
        print("| Measure | Median | Range | Target |\n|---|---|---|---|")
        for topic in given.topics or TOPICS:
            # A folder each, since two topics may give their files one name.
            own = Bench(Path(tempfile.mkdtemp(dir=folder)), given.runs, given.large)
            for figure in importlib.import_module(f"tests.benchmarks.topics.{topic}").measure(own):
                print(figure.row(large=given.large), flush=True)


main()
