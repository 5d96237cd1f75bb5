"""What every benchmark is given, and what it gives back."""

import functools
import json
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from campaign_manager.journal.records import Record
from tests.benchmarks.season import build_season

_ROOT = Path(__file__).parents[2]


class Figure(Record):
    what: str
    samples: list[float]
    target: float | None = None  # the most that the median may be, at the usual size
    unit: str = " ms"
    large_target: float | None = None

    def row(self, *, large):
        median, digits = statistics.median(self.samples), 2 if self.unit == "×" else 0
        target = self.large_target if large else self.target
        verdict = f"{target}{self.unit}: {'met' if median <= target else 'MISSED'}" if target else ""
        spread = f"{min(self.samples):.{digits}f}–{max(self.samples):.{digits}f}"
        return f"| {self.what} | {median:.{digits}f}{self.unit} | {spread} | {verdict} |"


class Bench:
    def __init__(self, folder, runs, large):
        self.folder, self.runs, self.large = folder, runs, large
        self.players, self.entries = (120, 10_000) if large else (12, 1_000)

    @functools.cached_property
    def _season(self):
        return build_season(self.folder / "built.campaign", self.players, self.entries).path

    @functools.cached_property
    def usual(self):
        """The bench of the usual size, to compare a large one with."""
        (folder := self.folder / "usual").mkdir()
        return Bench(folder, self.runs, large=False)

    def season(self):
        """A fresh copy of the season's file."""
        return shutil.copy(self._season, self.folder / "season.campaign")

    def probe(self, module, *arguments):
        """Run a module of `probes/` in a new process: the milliseconds until it prints, and its JSON."""
        command = [sys.executable, "-m", f"tests.benchmarks.probes.{module}", *arguments]
        began = time.perf_counter()
        said = self.folder / "stderr.txt"
        with (
            said.open("wb") as log,
            subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE, stderr=log) as process,
        ):
            line = process.stdout.readline()
            elapsed = (time.perf_counter() - began) * 1000
        if not line:
            raise RuntimeError(
                f"The probe {module} failed:\n{said.read_text(errors='replace', encoding='utf-8')}"
            )
        return elapsed, json.loads(line)
