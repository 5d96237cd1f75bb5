import pytest

from campaign_manager import founding
from campaign_manager.documents import documents_of, write_document
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.state import Galaxy
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.factions import Referee

DOCUMENTS = {document.name: document for document in documents_of("factions")}


def printed(name, galaxy, folder, only="", paper="a4"):
    path = folder / f"{name}.pdf"
    assert write_document(DOCUMENTS[name], galaxy, path, paper, only=only) == []
    assert stays_printable(path)
    return pages_of(path)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return founding.create_demo(tmp_path_factory.mktemp("demo") / "demo.campaign", GAME).state


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("standings", "Ashen Host blockades Tarn"),
        ("map", "Dropped: 28 RP, Medicine and Medicine 2"),
        ("fleet-sheets", "Carried by Sovereign"),
        ("battle-reports", "Half of 55 RP, rounded up, is 28"),
        ("reference", "48 hours to stand or retreat"),
    ],
)
def test_each_document_prints_the_demo_and_an_empty_galaxy(demo, tmp_path, name, words):
    text = " ".join(printed(name, demo, tmp_path, paper="letter"))
    assert shows(text, words) and shows(text, "invented")
    assert len(printed(name, Galaxy(), tmp_path)) == 1


def test_each_fleet_has_a_page_and_one_can_be_printed_alone(demo, tmp_path):
    assert len(printed("fleet-sheets", demo, tmp_path)) == len(demo.fleets)
    (page,) = printed("fleet-sheets", demo, tmp_path, "bullion run")
    assert shows(page, "68 + 4d4")


def test_awkward_names_print_as_typed_and_a_wide_galaxy_takes_several_maps(tmp_path):
    ref = Referee(tmp_path)
    ref.face_off()
    for name in AWKWARD_NAMES:
        ref.do(do.SetFaction(name), do.SetSystem(name, "B1"), do.Enter(name, name, name, "ip", 60))
    ref.do(do.Muster("李雷 <b>", ("Pike", "Dirk"), fleet="Guard"))
    ref.fight("Convoy", "李雷 <b>", None, None)
    for document in ("standings", "map"):
        text = " ".join(pages := printed(document, ref.galaxy, tmp_path))
        assert all(shows(text, name) for name in AWKWARD_NAMES)
    assert sum(shows(page, "Dropped goods") for page in pages) == 2
    for document in ("fleet-sheets", "battle-reports"):
        assert shows(" ".join(printed(document, ref.galaxy, tmp_path)), "李雷 <b>")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_battlelog_is_parted_from_its_total(tmp_path, paper):
    ref = Referee(tmp_path)
    ref.face_off()
    for _ in range(8):
        ref.do(do.Declare("Convoy", "Guard", "Yield. " * 9 * len(ref.galaxy.battles)))
        code = ref.battle.code
        ref.do(do.Stand(code), do.PostLog(code), do.CallOff(code, "Practice"))
    for page in printed("battle-reports", ref.galaxy, tmp_path, paper=paper):
        assert page.count("Attacker:") == page.count("Titan") == page.count("Total")
