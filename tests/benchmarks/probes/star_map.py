"""Pan and zoom a campaign's map in the real window, and print each frame's milliseconds."""

import json
import math
import sys
import time
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from ui import theme
from ui.shell.preferences import PreferenceFile
from ui.window.workspace import Workspace

app = QApplication([])
theme.apply("dark")
workspace = Workspace(PreferenceFile())
window = workspace.new_window()
view = window.show_campaign(Campaign.open(Path(sys.argv[1]))).screen_shown().map
window.resize(1280, 720)
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()


def frame(move, *arguments):
    began = time.perf_counter()
    move(*arguments)
    view.viewport().repaint()
    return (time.perf_counter() - began) * 1000


def circling(step):
    return [
        frame(view.pan, QPoint(round(step * math.cos(n / 20)), round(step * math.sin(n / 20))))
        for n in range(126)
    ]


frames = {"a frame while panning the whole map": circling(6)}
frames["a step of zoom"], frames["the sharp frame once a zoom pauses"] = steps, sharp = [], []
for _ in range(10):
    steps.append(frame(view.zoom_by, 1.15))
    sharp.append(frame(lambda: view.chart))
frames["a frame while panning close up"] = circling(30)
print(json.dumps(frames), flush=True)
workspace.close()
