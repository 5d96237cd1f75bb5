"""Open a fleet through the real entry point, and time keystrokes in the builder."""

import json
import statistics
import sys
import time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from campaign_manager.__main__ import main
from tests.benchmarks.probes.first_paint import after_first_paint


def pressing(field, *keys):
    """The medians of the milliseconds until every control is updated, and until they are painted."""
    updated, painted = [], []
    for key in keys * 5:
        QTest.qWait(20)
        began = time.perf_counter()
        QTest.keyClick(field, key)
        updated.append((time.perf_counter() - began) * 1000)
        QApplication.processEvents()
        QApplication.processEvents()  # a new layout may ask for one more painting
        painted.append((time.perf_counter() - began) * 1000)
    return statistics.median(updated), statistics.median(painted)


def timings(window):
    editor, opened, found = window.builder.editor, window.builder.opened, {}
    window.toasts.clear()

    def edit(what, field, *keys):
        before = opened.fleet
        found[f"{what}, re-checked"], found[f"{what}, painted"] = pressing(field, *keys)
        assert opened.fleet != before, "nothing was edited"

    edit("a skill", editor.crew.skills[0], Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Down)
    editor.catalogue.fitting.set_value(True)
    edit(
        "a skill, listing only what fits",
        editor.crew.skills[1],
        Qt.Key.Key_Up,
        Qt.Key.Key_Up,
        Qt.Key.Key_Down,
    )
    editor.catalogue.fitting.set_value(False)
    edit("adding a ship", editor.catalogue.search, Qt.Key.Key_Return)
    found["a letter of a search, painted"] = pressing(
        editor.catalogue.search, Qt.Key.Key_T, Qt.Key.Key_Backspace
    )[1]
    return json.dumps(found)


after_first_paint(timings)
main(sys.argv[1:])
