"""The paper that a game night runs on."""

import pytest

from campaign_manager.documents import documents_of, write_document
from campaign_manager.games.silent_death import actions as do
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.silent_death.fleets_and_pay import fleet, paying
from tests.support.silent_death.league import Club

SIX = AWKWARD_NAMES[:5] + AWKWARD_NAMES[-1:]


@pytest.fixture
def brawl(tmp_path):
    """Three a side, with fleets, resources and terrain."""
    club = Club(tmp_path, *SIX)
    club.do(paying(club.league))
    code = club.schedule(*SIX[:2], multiplayer=True)
    for seat, name in enumerate(SIX):
        ships = {"Kestrel": 4, "Wasp": 4} if seat % 3 == 0 else {"Shrike": 4}
        club.do(do.HandIn(name, fleet(f"Wing {seat}", **ships)), do.Choose(name, "Spare Parts"))
        club.do(do.Choose(name, "Feud" if seat == 0 else "Bloodthirsty"))
        if seat > 1:
            club.do(do.Ally(code, name, SIX[seat % 2]))
    club.do(do.RollTerrain(code, 50), do.CountPieces(code, 7))
    return club


@pytest.fixture
def printed(tmp_path):
    def pages(name, club, paper="a4", only=""):
        document = next(each for each in documents_of("silent-death") if each.name == name)
        assert write_document(document, club.league, tmp_path / "out.pdf", paper, only=only) == []
        return pages_of(tmp_path / "out.pdf")

    return pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_six_player_sheet_fits_both_sides_of_one_leaf(brawl, printed, paper, tmp_path):
    pages = printed("battle-sheets", brawl, paper, "B1")
    text = " ".join(pages)
    assert len(pages) == 2 and all("B1" in page for page in pages) and stays_printable(tmp_path / "out.pdf")
    assert all(
        shows(text, words) for words in (*SIX[:5], "Asteroids, 7 to place", "budget 305", "250 or more")
    )
    assert (text.count("Shrike"), text.count("Kestrel"), text.count("Kept: 5")) == (16, 8, 6)


def test_the_pack_has_all_that_a_night_needs(brawl, printed):
    text = " ".join(printed("game-night", brawl))
    assert text.count("Code, once entered") == 2
    for words in (
        "Standings",
        "The result of B1",
        "Greater resources",
        "Defender's Choice",
        "What each holds",
    ):
        assert shows(text, words)
    assert shows(text, "has 1d4 CP to roll for Feud")


def test_each_held_resource_has_a_card_nine_to_a_page(brawl, printed):
    pages = printed("resource-cards", brawl)
    assert [page.count("MINOR") for page in pages] == [9, 3]


def test_a_roster_shows_the_players_own_budget_and_an_exception(brawl, printed):
    brawl.do(do.HandIn(SIX[0], fleet(Wasp=5), exception="Proxies agreed"))
    (page,) = printed("rosters", brawl, only=SIX[0])
    assert all(
        shows(page, words) for words in ("110", "+5 for Feud", "Accepted as an exception: Proxies agreed")
    )
    assert " ".join(printed("ship-cards", brawl)).count("Shrike") == 16


def night_pack(club, folder, paper="a4", **changes):
    document = next(each for each in documents_of("silent-death") if each.name == "game-night")
    chosen = document.chosen({name.replace("_", "-"): is_on for name, is_on in changes.items()})
    write_document(document, club.league, folder / "out.pdf", paper, options=chosen)
    return pages_of(folder / "out.pdf")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_three_games_take_two_pages_when_only_their_half_sheets_are_wanted(tmp_path, paper):
    club = Club(tmp_path, *SIX)
    for seat in (0, 2, 4):
        club.schedule(*SIX[seat : seat + 2])
    others = dict.fromkeys(("standings", "blanks", "tables", "holdings", "waiting"), False)
    pages = night_pack(club, tmp_path, paper, two_to_a_page=True, **others)
    assert [page.count("The result of") for page in pages] == [2, 1]
    assert pages[0].count("Closing TPV") == 2 and stays_printable(tmp_path / "out.pdf")


def test_a_battle_too_large_for_half_a_page_gets_a_page_of_its_own(brawl, tmp_path):
    own, blanks, *_ = night_pack(brawl, tmp_path, two_to_a_page=True, standings=False)
    assert "The result of B1" in own and own.count("Kept: 5") == 6 and blanks.count("Code, once entered") == 2
