from contextlib import closing

import pypdfium2
import pytest
from msgspec.structs import replace

from campaign_manager.documents import write_document
from campaign_manager.documents.billion_suns import DOCUMENTS
from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.common.fixtures import actions as club_do
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.billion_suns import FIGHTER, LANCER, Club, Table


def printed(tmp_path, name, season, paper="a4"):
    document = next(each for each in DOCUMENTS if each.name == name)
    assert write_document(document, season, tmp_path / "out.pdf", paper) == []
    return pages_of(tmp_path / "out.pdf")


@pytest.mark.parametrize("name", [document.name for document in DOCUMENTS])
def test_every_document_prints_with_no_players_and_no_classes(tmp_path, name):
    assert "unofficial aid" in printed(tmp_path, name, Season())[0]


def test_a_battle_sheet_shows_what_is_known_and_leaves_room_for_the_rest(tmp_path):
    table = Table(tmp_path)
    table.round(("A1", 1), Ash=["Gunship"], Bolt=[(FIGHTER, 2)])
    (page,) = printed(tmp_path, "battle-sheets", table.state, "letter")
    assert all(shows(page, words) for words in ("G1: Ash v Bolt", "Ash −3 +5 +5 – 7", "A1 Gunship 3 1", "B6"))


def test_every_ship_in_play_has_a_token(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER] * 13)
    assert shows(" ".join(printed(tmp_path, "tokens", table.state)), "A13")


def test_there_is_a_sheet_for_each_game_of_the_round(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    club.do(club_do.Schedule())
    assert len(printed(tmp_path, "battle-sheets", club.state)) == 2


@pytest.mark.parametrize("name", ["battle-sheets", "standings"])
def test_awkward_names_print_as_typed(tmp_path, name):
    table = Table(tmp_path, *AWKWARD_NAMES[1:])
    text = " ".join(printed(tmp_path, name, table.state))
    assert all(shows(text, player) for player in table.names)
    assert stays_printable(tmp_path / "out.pdf")


def test_many_classes_flow_over_pages_of_cards_and_the_reference_follows_the_settings(tmp_path):
    club = Club(tmp_path, beacon_credits=7)
    club.do(do.ChangeClasses(tuple(replace(LANCER, name=f"Lancer {n}") for n in range(19))))
    pages = printed(tmp_path, "ship-cards", club.state)
    assert (len(pages), shows(pages[2], "Lancer 18"), shows(pages[0], "9–18″, 2D8, damage 2")) == (
        3,
        True,
        True,
    )
    assert shows(printed(tmp_path, "reference", club.state)[0], "A beacon pays 7")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_templates_are_true_to_size(tmp_path, paper):
    assert len(printed(tmp_path, "tokens", Club(tmp_path).state, paper)) == 2
    with closing(pypdfium2.PdfDocument(tmp_path / "out.pdf")) as pdf:
        boxes = [each.get_bounds() for each in pdf[1].get_objects()]
    sizes = {
        (round((right - left) / 72, 1), round((top - bottom) / 72, 1)) for left, bottom, right, top in boxes
    }
    assert {(6.0, 3.0), (0.0, 6.0)} <= sizes  # the half circle, and the wedge's middle line
    assert 4.6 in {width for width, _ in sizes}  # 45° at 6 inches is 4.59 inches across
