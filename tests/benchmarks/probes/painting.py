"""Timing something until the window has painted it."""

import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


class Repaints(QObject):
    seen = False

    def eventFilter(self, window, event):
        self.seen |= event.type() in (QEvent.Type.UpdateRequest, QEvent.Type.Paint)
        return False


def pauses_after_opening(window):
    """Wait while the other screens are built ahead, in a window's first second. The ms of each turn."""
    pauses = []
    while window.page and (not window.settled or window.page.ahead.isActive()):
        time.sleep(0.002)
        began = time.perf_counter()
        QApplication.processEvents()
        pauses.append((time.perf_counter() - began) * 1000)
    return pauses


def until_painted(window, act):
    """Milliseconds. `act` returns True, or else a new window to wait for."""
    QTest.qWait(30)
    pauses_after_opening(window)
    repaints, began = Repaints(), time.perf_counter()
    done = act()
    assert done, "it was refused"
    (window if done is True else done).installEventFilter(repaints)
    while not repaints.seen and time.perf_counter() - began < 10:
        QApplication.processEvents()
    QApplication.processEvents()  # a new layout may ask for one more painting
    assert repaints.seen, "nothing was painted"
    return (time.perf_counter() - began) * 1000
