import pytest

from tests.support.factions import Referee


@pytest.fixture
def ref(tmp_path):
    return Referee(tmp_path)
