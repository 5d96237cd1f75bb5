"""Open a campaign through the real entry point or, with no file, a bare window. Prints what was imported."""

import sys

from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from tests.benchmarks.probes.first_paint import after_first_paint


def imported(window):
    assert not sys.argv[1:] or window.page, "the campaign did not open"
    return str(list(sys.modules)).replace("'", '"')


after_first_paint(imported)
if sys.argv[1:]:
    from campaign_manager.__main__ import main

    main(sys.argv[1:])
else:
    app, bare = QApplication([]), QMainWindow()
    bare.setCentralWidget(QLabel("Bare"))
    bare.resize(1280, 720)
    bare.show()
    app.exec()
