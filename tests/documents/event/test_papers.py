"""The papers of the day."""

import pytest

from campaign_manager.documents import documents_of, write_document
from campaign_manager.documents.links import linked
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.keys import Keys
from tests.documents.reading import pages_of
from tests.support.event import Rehearsal, players

DOCUMENTS = {document.name: document for document in documents_of("event")}
NAMES = ("Smith & <Sons>", "Łukasz", "Иван", "李雷", "=1+1", "W" * 90)


def printed(document, day, folder, **more):
    assert write_document(document, day.state, folder / "out.pdf", "letter", **more) == []
    return pages_of(folder / "out.pdf")


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_prints_before_anybody_has_joined_and_with_awkward_names(name, tmp_path):
    assert printed(DOCUMENTS[name], Rehearsal(), tmp_path)
    day = Rehearsal(*NAMES, format="double-knockout")
    day.pair()
    day.play_round()
    day.pair()
    text = " ".join(printed(DOCUMENTS[name], day, tmp_path))
    assert ("Smith & <Sons>" in text) == (name not in ("table-numbers", "reference"))


def test_a_tall_bracket_takes_a_page_for_each_branch_and_loses_nobody(tmp_path):
    day = Rehearsal(*players(64), format="knockout")
    day.pair()
    pages = printed(DOCUMENTS["bracket"], day, tmp_path)
    assert [len(set(page.split()) & set(players(64))) for page in pages] == [16] * 4


def test_slips_are_for_any_round_and_say_which_wifi_their_code_needs(tmp_path):
    day = Rehearsal(*players(4))
    day.pair()
    day.play_round()
    day.pair()
    Keys("an event").change_serving(address="http://127.0.0.1:8470", network="Old Mill")
    (page,) = printed(linked(DOCUMENTS["result-slips"], "an event"), day, tmp_path, only="1")
    assert all(words in page for words in ("R1T1", "R1T2", "Old Mill", "Scan to report"))
    with pytest.raises(UserError, match="no round “3”"):
        printed(DOCUMENTS["pairings"], day, tmp_path, only="3")
