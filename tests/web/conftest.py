import shutil

import pytest

from campaign_manager.games import GAMES
from tests.support.phones import Venue
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    """A league in which Ash and Bolt have battle B1 to fight."""
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    club.do({"do": "challenge", "by": "Ash", "to": "Bolt"}, {"do": "accept", "battle": "B1"})
    return club


@pytest.fixture
def venue(club):
    return Venue(club.path)


@pytest.fixture(params=GAMES)
def any_demo(request, demo_files, tmp_path):
    return Venue(shutil.copy(demo_files(request.param), tmp_path / "demo.campaign"))
