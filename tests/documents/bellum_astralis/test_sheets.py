"""Every sheet, from an empty file to a finished game with awkward names."""

from xml.etree import ElementTree

import pytest

from campaign_manager.documents import write_document
from campaign_manager.documents.bellum_astralis import DOCUMENTS
from campaign_manager.documents.bellum_astralis.star_map import as_svg
from campaign_manager.games.bellum_astralis import actions as do
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.bellum_astralis import Table, computer_game, finish, peaceful, worked_example

BY_NAME = {document.name: document for document in DOCUMENTS}


@pytest.fixture(scope="module")
def finished():
    table = computer_game(4, ["computer"] * 7, "balanced")
    table.play(*map(do.ChangeEmpire, list(table.state.empires), AWKWARD_NAMES))
    table.play(*map(do.EditWorld, list(table.state.worlds), AWKWARD_NAMES[:6]))
    return finish(table).state


def printed(name, galaxy, folder, paper="a4", only=""):
    assert write_document(BY_NAME[name], galaxy, folder / "out.pdf", paper, only=only) == []
    return pages_of(folder / "out.pdf")


@pytest.mark.parametrize("name", BY_NAME)
def test_every_sheet_prints_in_every_state(name, finished, tmp_path):
    for galaxy in (Table().state, Table(do.Join("Ash"), do.AddWorld()).state, finished):
        assert "Tuomo Sipola" in printed(name, galaxy, tmp_path, "letter")[0]
        assert name == "map-poster" or stays_printable(tmp_path / "out.pdf")


def test_the_map_names_every_world_on_one_page_beside_its_legend(finished, tmp_path):
    (page,) = printed("map", finished, tmp_path)
    assert all(shows(page, world.name) for world in finished.worlds.values())
    assert "Industrial, 2 VP" in page


def test_the_poster_says_where_each_page_goes(finished, tmp_path):
    pages = printed("map-poster", finished, tmp_path)
    assert len(pages) >= 4
    assert "Row 2, column 1" in " ".join(pages)


def test_the_svg_keeps_names_as_text(finished):
    texts = {element.text for element in ElementTree.fromstring(as_svg(finished)).iter()}
    assert {world.name for world in finished.worlds.values()} <= texts


def test_an_empire_sheet_ends_in_an_order_slip(tmp_path):
    (page,) = printed("empire-sheets", Table(*worked_example(), do.Start()).state, tmp_path, only="bolt")
    assert all(words in page for words in ("Bolt 1", "Order slip, turn 1", "Infrastructure"))


def test_the_turn_report_explains_the_bugs(tmp_path):
    galaxy = Table(*worked_example()).skip_to("scoring").play(do.Score()).state
    assert shows(
        printed("turn-report", galaxy, tmp_path)[0], "They choose H because they take empty worlds first"
    )


def test_the_reference_owns_up_to_departing_from_the_rulebook(tmp_path):
    assert shows(printed("reference", Table().state, tmp_path)[0], "departs from the rulebook")
    assert not shows(printed("reference", Table(capture="free").state, tmp_path)[0], "departs")


@pytest.mark.parametrize("name", BY_NAME)
def test_no_sheet_depends_on_which_order_was_sealed(name, tmp_path):
    attack, discovery = (
        printed(name, peaceful(orders="secret").skip_to("orders").play(order).state, tmp_path)
        for order in (do.Attack("Ash", "Ash 1", "D"), do.Discover("Ash", "A", "Hideout"))
    )
    assert attack == discovery
