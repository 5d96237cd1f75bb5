import errno

import pytest

from campaign_manager.files import replacing
from campaign_manager.journal.errors import BadInput


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "standings.pdf"
    path.write_text("earlier")
    return path


def test_a_finished_file_takes_the_place_of_the_earlier_one(earlier):
    with replacing(earlier) as draft:
        draft.write_text("later")
        assert earlier.read_text(encoding="utf-8") == "earlier"
    assert earlier.read_text(encoding="utf-8") == "later"
    assert list(earlier.parent.iterdir()) == [earlier]


def test_a_full_disk_is_named_and_leaves_the_earlier_file(earlier):
    with pytest.raises(BadInput, match=r"standings\.pdf: No space left"), replacing(earlier) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert earlier.read_text(encoding="utf-8") == "earlier"
    assert list(earlier.parent.iterdir()) == [earlier]


@pytest.mark.parametrize(
    ("name", "cause"), [("nowhere/x.pdf", "there is no folder"), (".", "it is a folder")]
)
def test_a_place_that_cannot_hold_the_file_is_named(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause), replacing(tmp_path / name):
        pass
