import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from campaign_manager.games import GAMES
from campaign_manager.journal.errors import BadInput
from ui import display
from ui.app import screenshot
from ui.shell.preferences import PreferenceFile

LAUNCH = """
import sys
from pathlib import Path
from ui.app import run
from ui.window.window import Window

def leave(window):
    print(window.windowTitle(), *sys.modules)
    window.close()

Window._settle = leave
sys.exit(run(Path(sys.argv[1])))
"""


def test_a_screenshot_is_the_whole_window_and_leaves_no_other_trace(demo, tmp_path, home):
    screenshot(demo.path, "History", tmp_path / "shot.png")
    picture = QImage(tmp_path / "shot.png")
    assert (picture.width(), picture.height()) == (1280, 720)
    assert not list(home.iterdir())


def test_a_screenshot_is_one_size_however_the_window_was_left(demo, tmp_path):
    PreferenceFile().change(size=(1000, 600), maximised=True)
    screenshot(demo.path, None, tmp_path / "shot.png")
    assert QImage(tmp_path / "shot.png").size().toTuple() == (1280, 720)


def test_an_unknown_screen_is_refused_with_the_names_of_the_screens(demo, tmp_path):
    with pytest.raises(BadInput, match=r"no screen “attic”.*history"):
        screenshot(demo.path, "attic", tmp_path / "shot.png")
    assert not (tmp_path / "shot.png").exists()


def test_a_screenshot_never_replaces_the_campaign(demo):
    with pytest.raises(BadInput, match="the campaign itself"):
        screenshot(demo.path, None, demo.path)


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_that_is_built_at_launch_before_the_style_sheet_is_laid_out_as_usual(game, demo_files):
    command = [sys.executable, "-m", "tests.support.launch_layouts", demo_files(game)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.endswith("screens, differing: []\n"), done.stderr


def test_a_campaign_is_painted_before_anything_heavy_is_imported(demo):
    done = subprocess.run(
        [sys.executable, "-c", LAUNCH, demo.path], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(demo.name)
    heavy = {
        "reportlab",
        "rich",
        "PySide6.QtPdf",
        "peewee",
        "campaign_manager.founding",
        "ui.window.history",
    }
    assert not heavy & set(done.stdout.split())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
class TestWhyNoWindow:
    def test_a_chosen_platform_needs_no_display(self, monkeypatch):
        monkeypatch.delenv("DISPLAY", raising=False)
        assert display.why_no_window() == ""

    def test_no_display_is_named(self, monkeypatch):
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        assert "no display" in display.why_no_window()

    def test_a_missing_library_comes_with_the_line_that_installs_it(self, monkeypatch):
        def lacking(path):
            raise OSError("libEGL.so.1: cannot open shared object file")

        monkeypatch.setattr(display.ctypes, "CDLL", lacking)
        assert "(libEGL.so.1)" in display.why_no_window()
        assert "sudo apt-get install libegl1" in display.why_no_window()
