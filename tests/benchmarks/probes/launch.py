"""Open a campaign through the real entry point or, with no file, a bare window. Prints what was imported."""

import sys


def watch():
    # Imported this late so that each program imports Qt in its own way, as it does for a user.
    from tests.benchmarks.probes.first_paint import after_first_paint

    after_first_paint(imported)


def imported(window):
    assert not sys.argv[1:] or window.page, "the campaign did not open"
    return str(list(sys.modules)).replace("'", '"')


if sys.argv[1:]:
    import ui.app
    from campaign_manager.__main__ import main

    application = ui.app._application
    ui.app._application = lambda: (application(), watch())[0]
    main(sys.argv[1:])
else:
    from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

    app, bare = QApplication([]), QMainWindow()
    watch()
    bare.setCentralWidget(QLabel("Bare"))
    bare.resize(1280, 720)
    bare.show()
    app.exec()
