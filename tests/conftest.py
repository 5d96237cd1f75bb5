import os
import sys
from functools import partial
from random import Random

import pytest

import resources
from campaign_manager import founding
from campaign_manager.games import GAMES

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # without a screen, Qt finds no fonts there and measures every letter as a box
    os.environ["QT_QPA_FONTDIR"] = str(resources.FOLDER / "fonts")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a data folder of its own, so none touches the user's backups or preferences."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CAMPAIGN_MANAGER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """What the app rolls is the same on every run, so that no test passes or fails by luck."""
    monkeypatch.setattr("campaign_manager.campaign._fair_die", partial(Random(1).randint, 1))


@pytest.fixture(scope="session")
def demo_files(tmp_path_factory):
    """Each game's demo, played once for the whole run."""
    folder = tmp_path_factory.mktemp("demos")

    def demo_file(game):
        if not (path := folder / f"{game}.campaign").exists():
            founding.create_demo(path, GAMES[game].load())
        return path

    return demo_file
