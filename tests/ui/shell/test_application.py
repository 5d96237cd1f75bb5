import os
import subprocess
import sys

# In a process of its own, because a process has only one application.
DOUBLE_CLICKS = """
import sys
from PySide6.QtGui import QFileOpenEvent
from ui.window.workspace import Workspace
from ui.window.application import Application
from ui.shell.preferences import PreferenceFile

workspace = Workspace(PreferenceFile())
app = Application(workspace)
workspace.new_window().show_start()
for file in sys.argv[1:]:
    app.sendEvent(app, QFileOpenEvent(file))
    app.processEvents()
    print(*(window.page.session.campaign.path.stem for window in workspace.windows))
workspace.close()
"""


def test_a_file_from_the_finder_takes_the_start_screen_and_never_another_campaigns_window(league, demo):
    files = (league.path, league.path, demo.path)
    done = subprocess.run(
        [sys.executable, "-c", DOUBLE_CLICKS, *files],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines() == ["club", "club", "club demo"]


COMMAND_Q = """
import pathlib, sys
from PySide6.QtCore import QEvent, QTimer
from ui.window.workspace import Workspace
from ui.window.application import Application
from ui.shell.preferences import PreferenceFile

workspace = Workspace(PreferenceFile())
app = Application(workspace)
window = workspace.new_window()
workspace.open_file(pathlib.Path(sys.argv[1]), window)
window.show()
window.page.show_screen("tables")
draft = window.page.screen_shown().editor.draft
draft.delete(draft.pages[0], [0])
for answer in ("reject", "accept"):
    QTimer.singleShot(0, lambda: getattr(app.activeModalWidget(), answer)())
    app.sendEvent(app, event := QEvent(QEvent.Type.Quit))
    print(event.isAccepted(), len(workspace.windows))
"""


def test_command_q_asks_about_edits_to_the_tables_and_can_be_refused(league):
    done = subprocess.run(
        [sys.executable, "-c", COMMAND_Q, league.path],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines() == ["False 1", "True 0"]
