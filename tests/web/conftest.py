import shutil

import pytest

from campaign_manager import founding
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


@pytest.fixture(scope="session")
def played_demos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demos")

    def demo_file(game):
        if not (path := folder / f"{game}.campaign").exists():
            founding.create_demo(path, GAMES[game].load())
        return path

    return demo_file


@pytest.fixture(params=GAMES)
def any_demo(request, played_demos, tmp_path):
    return Venue(shutil.copy(played_demos(request.param), tmp_path / "demo.campaign"))
