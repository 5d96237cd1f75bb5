import pytest
from msgspec.structs import replace

from campaign_manager.documents.fleets import FLEET_DOCUMENTS, write_fleet_document
from campaign_manager.documents.silent_death.fleet_cards import damage_boxes
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.pack import Pack
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.silent_death.fleets import catalogue, fleet, full_fleet, heron, ship

DOCUMENTS = {document.name: document for document in FLEET_DOCUMENTS["silent-death"]}


@pytest.fixture
def printed(tmp_path):
    def pages(name, built, pack=None, paper="a4"):
        write_fleet_document(DOCUMENTS[name], built, pack or catalogue(), tmp_path / "a.pdf", paper)
        assert stays_printable(tmp_path / "a.pdf", margin=9)
        return pages_of(tmp_path / "a.pdf")

    return pages


def with_columns(*further):
    pack = catalogue().pack
    return Catalogue(replace(pack, ships=tuple(replace(each, further=further) for each in pack.ships)))


def test_the_roster_is_one_page_with_the_arithmetic_and_the_legality(printed):
    (page,) = printed("roster", full_fleet())
    for words in ("300 of 300", "Legal, with every point spent", "120 + 5 + 5 + 5 + 5 = 140", "= 40 × 4 160"):
        assert shows(page, words)
    assert shows(printed("roster", fleet(heron()))[0], "Illegal: 1 problem. • Heron carries a banned weapon")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_roster_of_fifteen_named_ships_keeps_to_one_page(printed, paper):
    lines = [ship("Wasp II", skills=(1, 1), name=f"Red {n}", pilot="Vex") for n in range(15)]
    assert len(printed("roster", fleet(*lines), paper=paper)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_go_nine_a_page_and_show_the_refit(printed, paper):
    pages = printed("ship-cards", fleet(heron("Ion Lance (L)"), ship("Wasp", 24)), paper=paper)
    assert [page.count("TPV") for page in pages] == [9, 9, 7]
    assert shows(pages[0], "Ion Lance · L · refit")
    assert "Tractor" not in pages[0]
    assert "Page 3 of 3" in pages[2]


@pytest.mark.parametrize(("boxes", "a_page"), [("20", 9), ("120", 4), ("500", 1)])
def test_a_long_damage_track_takes_a_larger_card(printed, boxes, a_page):
    pages = printed(
        "ship-cards", fleet(ship("Wasp", 9)), with_columns(("Drive", "17"), ("Damage Track", boxes))
    )
    assert pages[0].count(f"DAMAGE TRACK · {boxes}") == a_page
    assert shows(pages[0], "Drive 17")


def test_a_damage_track_is_a_number_or_a_list_of_marks():
    assert damage_boxes("3") == ["", "", ""]
    assert damage_boxes("-, 3, w, X") == damage_boxes("- 3 w X") == ["", "3", "w", "X"]
    assert damage_boxes("see the rulebook") == []


def test_the_ship_list_holds_the_house_s_ships_with_every_column(printed):
    pack = with_columns(*((f"Column {n}", f"cell{n}") for n in range(9)))
    text = " ".join(printed("ship-list", fleet(house="Tessaly"), pack))
    assert all(word in text for word in ("Kestrel", "Shrike", "Plasma Gun", "cell0", "cell8"))
    assert "Condor" not in text


def test_names_print_as_typed(printed):
    (page,) = printed("roster", fleet(*(ship("Wasp", pilot=name) for name in AWKWARD_NAMES)))
    assert all(shows(page, name) for name in AWKWARD_NAMES)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_sheet_prints_for_an_empty_fleet_and_for_ships_that_the_pack_lacks(printed, name):
    assert "Page 1" in printed(name, fleet())[0]
    assert "Page 1" in printed(name, full_fleet(name=AWKWARD_NAMES[-1]), Catalogue(Pack()))[0]
