import pypdfium2
import pytest

from campaign_manager import founding
from campaign_manager.club.annals import annals_of
from campaign_manager.club.game import GAME
from campaign_manager.documents import documents_of, write_document
from campaign_manager.journal.errors import UserError
from tests.support.club import club_of, league

DOCUMENTS = {document.name: document for document in documents_of("club")}


def pages(club, name, folder, paper="a4", **more):
    assert write_document(DOCUMENTS[name], club.state, folder / "out.pdf", paper, **more) == []
    return [
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument((folder / "out.pdf").read_bytes())
    ]


@pytest.fixture
def demo(tmp_path):
    return founding.create_demo(tmp_path / "demo.club", GAME)


def test_the_yearbook_has_a_page_for_each_season_and_each_player(demo, tmp_path):
    annals, book = annals_of(demo.state), pages(demo, "yearbook", tmp_path, "letter")
    assert sum("The table" in page and "players played" in page for page in book) == len(annals.seasons)
    assert sum("Rivals" in page and "Rating, game by game" in page for page in book) == len(annals.people)
    assert all(word in page for word, page in zip(("YEARBOOK", "Champions", "Ratings"), book, strict=False))
    assert any("Longest winning run" in page for page in book)
    assert all("invented" in page for page in book)


def test_a_year_s_book_has_only_that_year_s_seasons(demo, tmp_path):
    annals = annals_of(demo.state)
    year = annals.year_of(annals.seasons[5])
    book = "".join(pages(demo, "yearbook", tmp_path, only=str(year), options={"honours", "seasons"}))
    assert f"Spring league {year}" in book and f"league {year + 1}" not in book
    with pytest.raises(UserError, match="No season ended in “1999”"):
        pages(demo, "yearbook", tmp_path, only="1999")


@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_empty_club_prints(name, tmp_path):
    assert "Tuesday" in pages(club_of(tmp_path), name, tmp_path)[0]


def test_awkward_names_are_printed_as_typed(tmp_path):
    names = ("Smith & <Sons>", "Иван", "李雷", "W" * 90)
    club = club_of(tmp_path, league(tmp_path, "Spring", names[:2], names[2:], players=names, finish=True))
    book = "".join(pages(club, "yearbook", tmp_path))
    assert all(name in book for name in names[:3])


@pytest.mark.parametrize("opponent", ["Bolt", "Bartholomew Featherstonehaugh " * 3])
@pytest.mark.parametrize(("count", "title"), [(2, "Every game"), (30, "Latest games")])
def test_a_player_s_page_is_filled_with_their_games_and_stays_one_page(opponent, count, title, tmp_path):
    names = ("Ash", opponent.strip())
    club = club_of(tmp_path, league(tmp_path, "Spring", *[names] * count, players=names))
    (page,) = pages(club, "careers", tmp_path, "letter", only="Ash")
    assert title in page and "100 to" in page
