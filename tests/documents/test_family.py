"""What the five games' documents must have in common."""

import pytest

from campaign_manager import founding
from campaign_manager.documents import documents_of, write_document, write_pages
from campaign_manager.documents.tables import Column
from campaign_manager.games import GAMES
from campaign_manager.games.common.words import placed
from tests.documents.reading import pages_of


@pytest.mark.parametrize("game", GAMES)
def test_the_print_menu_begins_with_the_standings_and_ends_with_the_rules(game):
    titles = [document.title for document in documents_of(game)]
    assert (titles[0], titles[-1]) == ("Standings", "Rules reference")


def test_a_kind_of_document_has_one_title_in_every_game():
    titles = {}
    for game in GAMES:
        for document in documents_of(game):
            assert titles.setdefault(document.name, document.title) == document.title


@pytest.mark.parametrize("game", GAMES)
def test_a_demos_standings_fill_one_page_that_says_it_is_invented_and_unofficial(game, tmp_path):
    state = founding.create_demo(tmp_path / "demo.campaign", GAMES[game].load()).state
    for paper in ("a4", "letter"):
        write_document(documents_of(game)[0], state, tmp_path / "standings.pdf", paper)
        (page,) = pages_of(tmp_path / "standings.pdf")
        assert "(invented)" in page
        assert "An unofficial aid for" in page
        assert "Rank" in page


def test_a_shared_rank_is_marked():
    assert [placed(rank, [1, 2, 2, 4]) for rank in (1, 2, 4)] == ["1", "=2", "4"]


@pytest.mark.parametrize(("rows", "pages"), [(30, 1), (44, 1), (70, 2)])
def test_a_page_that_runs_over_by_a_few_rows_is_closed_up(rows, pages, tmp_path):
    def fill(sheet):
        sheet.table((Column("Pilot"),), [(f"Pilot {number}",) for number in range(rows - 2)])
        sheet.heading("Reserves")
        sheet.table((Column("Pilot"),), [("Ash",), ("Bolt",)])
        sheet.tighten()

    write_pages(fill, tmp_path / "roll.pdf", "a4", title="Roll call")
    assert len(pages_of(tmp_path / "roll.pdf")) == pages
