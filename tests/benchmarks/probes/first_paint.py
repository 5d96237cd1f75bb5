"""Stepping into a program once its window is painted. It imports nothing that a bare window does not."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


def after_first_paint(then):
    """Call `then(window)`, print what it returns, and end the process."""
    run = QApplication.exec

    def finish(window):
        try:
            print(then(window), flush=True)
        except Exception:
            sys.__excepthook__(*sys.exc_info())
        os._exit(0)

    class Watch(QObject):
        def eventFilter(self, window, event):
            if event.type() == QEvent.Type.Paint:
                window.removeEventFilter(self)
                QTimer.singleShot(0, lambda: finish(window))  # by then its children are painted too
            return False

    def watch_and_run(*_):
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
        window.installEventFilter(Watch(window))
        return run()

    QApplication.exec = watch_and_run
