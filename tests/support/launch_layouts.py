"""Print the screens of a campaign that come out differently when they are built before the style sheet.

It is a program of its own because Qt may crash if a style sheet is cleared under living widgets.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from campaign_manager.campaign import Campaign
from ui import theme
from ui.shell.preferences import PreferenceFile
from ui.window.workspace import Workspace


def boxes_of(key, *, at_launch):
    workspace.preferences.screen_left_on = lambda path: key
    if at_launch:
        app.setStyleSheet("")
    window = workspace.new_window()
    page = window.show_campaign(campaign)
    theme.add_shapes()
    window.show()
    for _ in range(5):  # a layout asks for the next one's turn by posting an event
        app.processEvents()
    boxes = [part.geometry() for part in page.findChildren(QWidget) if part.isVisible()]
    keys = list(page.specs)
    window.close()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return keys, boxes


app, workspace = QApplication([]), Workspace(PreferenceFile(read_only=True))
campaign = Campaign.open(Path(sys.argv[1]))
campaign.backs_up = False
theme.apply("light")
screens, _ = boxes_of("", at_launch=False)
differing = [key for key in screens if boxes_of(key, at_launch=True) != boxes_of(key, at_launch=False)]
print(f"{len(screens)} screens, differing: {differing}", flush=True)
os._exit(0)
