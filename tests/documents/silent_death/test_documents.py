from datetime import date
from functools import cache

import pytest
from msgspec.structs import replace

from campaign_manager.documents import documents_of, write_document
from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.views.ledger import ledger
from campaign_manager.games.silent_death.views.reference import OPTIONAL_RULES, reference
from campaign_manager.journal.errors import UserError
from tests.documents.reading import pages_of, shows, sizes_of, stays_printable
from tests.documents.silent_death import leagues
from tests.documents.silent_death.leagues import CROWD, beats, joining, league_of

DOCUMENTS = {document.name: document for document in documents_of("silent-death")}


def _margin(name):
    """Nine poker cards leave only a narrow edge for the page's foot."""
    return 9 if name.endswith("-cards") else 28


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_MANAGER_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return cache(lambda state: state(tmp_path_factory.mktemp("league")))


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture
def printed(pdf):
    def pages(name, league, paper="a4", only=""):
        assert write_document(DOCUMENTS[name], league, pdf, paper, date(2031, 3, 9), only) == []
        return pages_of(pdf)

    return pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("state", leagues.STATES)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_document_prints_for_a_league_in_any_state(printed, pdf, played, name, state, paper):
    league = played(state)
    pages = printed(name, league, paper)
    for number, page in enumerate(pages, 1):
        assert f"9 March 2031 · Page {number} of {len(pages)}" in page
        assert league.name[:10] in page
        assert "unofficial aid" in page and "Ichabod" in page
    assert stays_printable(pdf, _margin(name))


def test_the_final_standings_crown_the_winners_and_show_the_last_week(printed, played):
    (page,) = printed("standings", played(leagues.finished))
    assert "Emperor Ash Most CP (50)" in page
    assert "Commander of the armed forces Comet" in page
    assert shows(page, "1 Ash Emperor Vey 50 1 1 0 2")
    assert shows(page, "3 Bolt * Vey 30 1 1 0 2")
    assert shows(page, "4 ▼ 1 Dart Vey 15 0 1 0 3")
    assert "Results of week 2 Battle Result CP gained B3 Bolt beat Ash, 60 to 40 Bolt +5" in page
    assert "CP by week" in page


def test_standings_in_mid_season_list_what_is_still_to_be_fought(printed, played):
    league = played(leagues.mid_season)
    page = " ".join(printed("standings", league))
    assert "Emperor, if the season ended now" in page
    assert league.unplayed
    assert all(league.billing(battle) in page for battle in league.unplayed.values())


def test_forty_awkward_names_are_all_in_the_standings_as_typed(printed, played):
    text = " ".join(printed("standings", played(leagues.crowded)))
    assert [name for name in CROWD if not shows(text, name)] == []
    assert "Dropped out" in text


def test_nobody_is_emperor_before_anything_is_scored(printed, played):
    league = played(leagues.just_started)
    assert "Emperor" not in printed("standings", league)[0]
    (page,) = printed("certificates", league)
    assert "Nobody holds a title yet" in page


def test_each_player_gets_a_page_with_every_line_and_its_arithmetic(printed, played):
    league = played(leagues.finished)
    pages = dict(zip(("Ash", "Bolt", "Comet", "Dart"), printed("statements", league), strict=True))
    for line in ledger(league):
        assert shows(pages[line.player], f"{line.reason} {line.working}")
    assert "212 − 40" in pages["Ash"]
    assert "−10 15" in pages["Dart"]
    assert "Closing balance 25 CP in − 10 CP out 15" in pages["Dart"]


def test_a_long_ledger_says_on_each_page_whose_it_is(printed, tmp_path):
    prizes = [do.Adjust("Ash", 1, f"Prize {number}") for number in range(50)]
    league = league_of(tmp_path, *joining("Ash", "Bolt"), do.Start(), *prizes)
    pages = printed("statements", league, only="ash")
    assert len(pages) > 1
    assert all("Ledger of Ash" in page for page in pages)


def test_a_statement_for_a_stranger_is_refused_and_leaves_the_earlier_file(printed, played, pdf):
    earlier = printed("statements", played(leagues.finished))
    with pytest.raises(UserError, match="Zed"):
        printed("statements", played(leagues.finished), only="Zed")
    assert pages_of(pdf) == earlier


def test_the_reference_is_one_sheet_with_this_leagues_own_figures(printed, tmp_path):
    bands = [{"ftpv": 10 * step, "cp": 100 + step} for step in range(12, 0, -1)]
    league = league_of(tmp_path, do.ChangeSettings({"decline_cost": 17, "bands": bands}), name="W" * 120)
    (page,) = printed("reference", league, "letter")
    assert "Declining costs 17 CP" in page
    assert "120 or more 112" in page
    assert all(shows(page, line.rule) for line in reference(league))
    assert all(rule in page for rule in OPTIONAL_RULES)


def test_each_title_has_a_landscape_certificate_when_the_season_ends(printed, played, pdf):
    emperor, commander = printed("certificates", played(leagues.finished))
    assert "Ash of Vey is crowned EMPEROR" in emperor
    assert "Comet of Vey is named COMMANDER OF THE ARMED FORCES" in commander
    assert "PROVISIONAL" not in emperor + commander
    assert sizes_of(pdf) == [(842, 595)] * 2


def test_a_shared_title_in_mid_season_gives_each_holder_a_provisional_certificate(printed, tmp_path):
    players = joining("Ash", "Bolt", "Comet", "Dart")
    league = league_of(
        tmp_path, *players, do.Start(), *beats("Ash", "Bolt", "B1"), *beats("Comet", "Dart", "B2")
    )
    pages = printed("certificates", league)
    assert ["Ash of" in page for page in pages] == [True, False, True, False]
    assert all("PROVISIONAL" in page for page in pages)
    assert len(printed("certificates", league, only="Comet")) == 2


def test_the_longest_names_allowed_fit_every_document(printed, pdf, tmp_path):
    ash, bolt, comet, dart = (letter * LONGEST_NAME for letter in "W雷한あ")
    league = league_of(
        tmp_path,
        *joining(ash, bolt, comet, dart),
        do.AddHouse(bolt),
        do.Rename(ash, house=bolt),
        do.Start(),
        do.Challenge(ash, comet, "B1", multiplayer=True),
        do.Accept("B1"),
        do.Ally("B1", bolt, ash),
        do.Ally("B1", dart, comet),
        do.Result("B1", ash, {ash: 200, bolt: 200, comet: 0, dart: 5}),
        name=ash,
    )
    for name in DOCUMENTS:
        assert shows(printed(name, league, "letter")[0], ash)
        assert stays_printable(pdf)


def test_roll_tables_that_name_no_house_have_no_columns_for_houses(printed, tmp_path):
    league = league_of(tmp_path, *joining("Ash", "Bolt"))
    assert "Preferred" in printed("tables", league)[0]
    plain = tuple(replace(row, preferred=(), reroll=()) for row in league.pack.resources)
    league.pack = replace(league.pack, resources=plain)
    assert not any("Preferred" in page or "Reroll" in page for page in printed("tables", league))
