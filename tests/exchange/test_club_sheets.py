"""Tables as clubs keep them: none is misread without a word, and none is refused for its layout."""

import pytest

from campaign_manager.exchange.league_packs import read_league_pack
from campaign_manager.games import GAMES
from campaign_manager.games.common.cells import BadCell, parse_whole
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.silent_death import actions as do
from tests.support.importing import Importer
from tests.support.sharing import command
from tests.support.silent_death.league import Club

LEAGUES = ("silent-death", "billion-suns", "fleet-commander")
RECORD = ("player", "wins", "losses", "draws")


@pytest.fixture
def new(tmp_path, capsys):
    return lambda game="silent-death", path=None: Importer(tmp_path, capsys, game, path)


def names(importer):
    campaign = importer.campaign
    return [each.name for each in campaign.game.players(campaign.state)]


@pytest.mark.parametrize("game", LEAGUES)
@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Record (W-D-L)", "4-1-2"),
        ("W/D/L", "4/1/2"),
        ("W–L–D", "4–2–1"),
        ("Record [W-T-L]", "4 - 1 - 2"),
        ("Won-Drawn-Lost", "4-1-2"),
        ("Record (wins/draws/losses)", "4-1-2"),
        ("WDL", "4-1-2"),
        ("L-D-W record", "2-1-4"),
        ("P-W-D-L", "7-4-1-2"),
        ("Record", "4W 1D 2L"),
        ("W,D,L", "4,1,2"),
        ("Lost,Won,Tied", "2,4,1"),
    ],
)
def test_a_record_is_read_in_its_own_order(new, game, heading, cell):
    league = new(game).take("players", f"Name,{heading}\nOdile,{cell}\n")
    assert league.shows("standings", *RECORD) == [("Odile", 4, 2, 1)]


def test_a_record_that_gives_no_order_says_how_it_was_read(new):
    assert "read as wins, losses, draws" in new().take("players", "Name,Record\nOdile,4-1-2\n").said


@pytest.mark.parametrize("game", LEAGUES)
@pytest.mark.parametrize(
    "heading", ["Wins (%)", "Win %", "Wins [pct]", "Wins (last season)", "Wins (2025)", "Win rate"]
)
def test_another_figure_is_not_taken_for_the_wins(new, game, heading):
    league = new(game).take("players", f"Name,{heading},Losses\nOdile,75,1\n")
    assert league.shows("standings", *RECORD) == [("Odile", 0, 1, 0)]
    assert heading in league.said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "label",
    ["Division A", "BYE", "(bye)", "Average", "Group 2", "-- Pool B --", "North Conference", "TBD", "Total:"],
)
def test_a_row_that_is_no_player_is_left_out_with_a_notice(new, game, label):
    league = new(game).take("players", f"Name,Notes\nMax,a\n{label},\nByers,b\n")
    assert names(league) == ["Max", "Byers"]
    assert "row 3" in league.said


@pytest.mark.parametrize("game", GAMES)
def test_a_row_of_totals_is_no_player_even_where_its_figures_mean_nothing(new, game):
    assert names(new(game).take("players", "Name,Subs\nOdile,5\nTobin,5\nTotals,10\n")) == ["Odile", "Tobin"]


@pytest.mark.parametrize("game", GAMES)
def test_a_head_count_under_the_list_is_no_player(new, game):
    league = new(game).take("players", "Name,Notes\nMax,a\n2 Fast,b\n\n2 members,\n")
    assert sorted(names(league)) == ["2 Fast", "Max"]
    assert "row 5" in league.said


def test_a_house_with_house_before_its_name_suggests_the_known_one(new):
    assert "Did you mean “Marrow”?" in new().take("players", "Name,House\nOdile,House Marrow\n").said


def test_a_bye_is_left_out_of_a_list_of_factions(new):
    assert names(new("factions").take("players", "Player,Faction\nOdile,Vey\nBYE,\n")) == ["Vey"]


def test_a_title_in_the_column_of_places_and_a_row_of_averages_are_left_out(new):
    text = (
        "Pos,Player,CP\nPremier Division,,\n1,Odile,30\nVeterans,,\n2,Tobin,20\n3,,\n,League average,27.5\n"
    )
    assert names(new().take("players", text)) == ["Odile", "Tobin"]


@pytest.mark.parametrize("game", [game for game in GAMES if game != "factions"])
@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name\nOdile,Marsh",
        "Surname,Forename\nMarsh,Odile",
        "Name,Surname\nOdile,Marsh",
        "Name,Surname\nOdile Marsh,Marsh",
        "Your first name,Your last name\nOdile,Marsh",
        "Full name,First name,Last name\nOdile Marsh,O.,M.",
        "Timestamp,Your name\n2026-01-02,Odile Marsh",
        "What is your name?,Email\nOdile Marsh,o@example.org",
        "#,Participant\n1,**Odile Marsh**",
        "Player #,Player Name\n1,Odile Marsh",
        "Player No.,Player ID,Player\n1,77,Odile Marsh",
        "Player (#),Member\n1,Odile Marsh",
    ],
)
def test_a_name_is_found_under_any_usual_heading(new, game, text):
    assert names(new(game).take("players", text)) == ["Odile Marsh"]


def test_a_house_called_x_is_no_tick(new):
    assert new().take("players", "Name,House\nOdile,X").shows("standings", "house") == [("X",)]


def test_a_factions_leader_is_the_name_beside_it(new):
    galaxy = new("factions").take("players", "Name,Faction\nOdile,Rim Union\n")
    assert galaxy.shows("standings", "faction", "leader") == [("Rim Union", "Odile")]


def test_a_factions_leader_may_have_two_columns(new):
    galaxy = new("factions").take("players", "First Name,Last Name,Faction\nOdile,Marsh,Rim Union\n")
    assert galaxy.shows("standings", "faction", "leader") == [("Rim Union", "Odile Marsh")]


@pytest.mark.parametrize(
    "headings", ["Army,Pts", "Which house are you playing?,Total", "Your faction,Total points"]
)
def test_a_house_and_cp_are_found_under_any_usual_heading(new, headings):
    league = new().take("players", f"Pos,Player,{headings}\n1,Odile,Colos,70\n")
    assert league.shows("standings", "house", "cp") == [("Colos", 70)]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("$3", 3),
        ("3 €", 3),
        ("£1,200.00", 1200),
        ("-$3", -3),
        ("($5)", -5),
        ("(5)", -5),
        ("**60**", 60),
        ("`7`", 7),
        ("60*", 60),
        ("12 cr", 12),
    ],
)
def test_a_number_may_be_dressed(text, number):
    assert parse_whole(text) == number


@pytest.mark.parametrize("text", ["60 (5)", "$", "(-5)", "75%", "$3.50", "**"])
def test_what_only_looks_like_a_number_is_refused(text):
    with pytest.raises(BadCell):
        parse_whole(text)


HOUSES = [("Heron", ("Colos",)), ("Moth", ("Colos", "Yoka-Shan")), ("Wasp", ("Yoka-Shan",))]
COLOS, YOKA = "Name,BPV\nMoth,24\nHeron,41", "Name,BPV\nMoth,24\nWasp,33"


@pytest.mark.parametrize(
    "table",
    [
        {"Colos": COLOS, "Yoka-Shan": YOKA, "Read me": "Ask Odile"},
        {"Colos ships": COLOS, "Yoka-Shan ships": YOKA},
        f"Colos\n{COLOS}\n\nYoka-Shan\nBPV,Ship\n24,Moth\n33,Wasp",
        "Colos,,,Yoka-Shan\nName,BPV,,Name,BPV\nMoth,24,,Moth,24\nHeron,41,,Wasp,33",
        "Colos,,Yoka-Shan\nName,BPV,Name,BPV\nMoth,24,Moth,24\nHeron,41,Wasp,33",
        "Name,BPV\nColos\nMoth,24\nHeron,41\nYoka-Shan:\nMoth,24\nWasp,33",
        {"Colos": COLOS, "Yoka-Shan": YOKA, "Players": "Name,House,Points\nOdile,Colos,3"},
        "Name,BPV,Colos,Yoka-Shan,Painted\nMoth,24,x,✓,x\nHeron,41,X,,\nWasp,33,-,yes,x",
        "Name,Colos,Yoka-Shan,BPV\nMoth,TRUE,TRUE,24\nHeron,TRUE,FALSE,41\nWasp,FALSE,TRUE,33",
    ],
)
def test_ships_may_be_kept_house_by_house(new, table):
    league = new().take("ships", table, "--replace")
    assert league.shows("ships", "ship", "houses") == HOUSES
    assert "Colos" in league.said


def test_a_subtitle_may_name_a_house(new):
    league = new().take("ships", "Name,BPV\nHouse Colos,\nHeron,41\nHouse Red Star,\nWasp,33", "--replace")
    assert league.shows("ships", "ship", "houses") == [
        ("Heron", ("House Colos",)),
        ("Wasp", ("House Red Star",)),
    ]


def test_a_pack_may_have_a_sheet_for_each_house(new, tmp_path):
    new().take("ships", {"House Colos": COLOS, "House Yoka": YOKA, "Weapons": "Name,Size\nLaser,1"})
    pack = read_league_pack(tmp_path / "table.xlsx").pack
    assert (pack.houses, len(pack.ships), len(pack.weapons)) == (("House Colos", "House Yoka"), 3, 1)


def test_sheets_that_give_one_ship_two_prices_are_refused(new):
    assert "“Moth”" in new().take("ships", {"Colos": COLOS, "Yoka": "Name,BPV\nMoth,25"}, status=2).said


@pytest.mark.parametrize(
    "table",
    [
        {"Colos": "Name\nOdile", "Red Star": "Name\nTobin"},
        "Name,Colos,Red Star,Paid\nOdile,x,,x\nTobin,,x,x",
        "Division A,,,Division B\nName,House,,Name,House\nOdile,Colos,,Tobin,Red Star",
        "Division A\nName,House\nOdile,Colos\nDivision B\nHouse,Name\nRed Star,Tobin",
    ],
)
def test_players_may_be_kept_house_by_house_or_division_by_division(new, table):
    assert new().take("players", table).shows("standings", "player", "house") == [
        ("Odile", "Colos"),
        ("Tobin", "Red Star"),
    ]


def test_ticks_for_attendance_are_no_houses(new):
    league = new().take("players", "Name,Week 1,Week 2\nOdile,x,\nTobin,,x")
    assert league.shows("standings", "house") == [("Independent",)] * 2


def test_different_tables_side_by_side_are_told_apart(new):
    text = "Ships,,,Weapons\nName,BPV,,Weapon,Size\nMoth,24,,Laser,1\n,,,Mortar,3"
    league = new().take("ships", text, "--replace").take("weapons", text, "--replace")
    pack = league.campaign.state.pack
    assert [(ship.name, ship.weapons) for ship in pack.ships] == [("Moth", ())]
    assert [weapon.name for weapon in pack.weapons] == ["Laser", "Mortar"]


def test_the_tiers_of_resources_may_stand_side_by_side(new):
    text = "Minor,,,Major\nRoll,Name,,Roll,Name\n01-00,Luck,,01-50,Grit\n,,,51-00,Guile"
    rows = new().take("resources", text).campaign.state.pack.resources
    assert [(row.tier, row.name) for row in rows][:3] == [
        ("minor", "Luck"),
        ("major", "Grit"),
        ("major", "Guile"),
    ]


@pytest.mark.parametrize("game", LEAGUES)
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exported_standings_import_as_they_were(new, tmp_path, game, suffix):
    old = new(game).take("players", "Name,W,L,D,Status\nOdile,3,1,0,active\nTobin,1,3,2,Dropped\n")
    command("export", old.path, "standings", "-o", file := tmp_path / f"standings.{suffix}")
    command("new", fresh := tmp_path / "fresh.campaign", "--game", game)
    for league in (new(path=fresh).take("players", file), old.take("players", file)):
        assert league.shows("standings", *RECORD, "withdrawn") == [
            ("Odile", 3, 1, 0, False),
            ("Tobin", 1, 3, 2, True),
        ]
        assert "private" not in league.said
    assert "nothing changed" in old.said


def test_a_club_under_way_plays_on_from_its_standings(new):
    club = new("billion-suns").take("players", "Name,Wins,Losses,Credits\nOdile,3,1,$20\nTobin,1,3,(4)\n")
    club.campaign.record(
        club_do.Arrange(("Odile", "Tobin")), club_do.Result("G1", scores={"Odile": 1, "Tobin": 9})
    )
    assert club.shows("standings", "wins", "losses", "score") == [(2, 3, 5), (3, 2, 21)]
    assert sum(score for (score,) in club.shows("results", "score")) == 26
    club.take("players", "Name,Wins,Losses,Credits\nTobin,0,3,(4)\n")
    assert "wins from 2 to 0 and credits from 5 to −4" in club.said
    assert club.shows("standings", "wins") == [(2,), (3,)]


@pytest.fixture
def played(new, tmp_path):
    club = Club(tmp_path, "Odile", "Tobin", "Pell")
    club.fight("Tobin", "Odile", 200, 40)
    return new(path=club.path)


def test_an_older_sheet_names_each_figure_that_it_takes_back(played):
    played.take("players", "Name,CP,Challenges\nTobin,25,2\nPell,25,2\n")
    assert "CP from 45 to 25 and challenges from 1 to 2" in played.said
    assert "Pell" not in played.said


def test_a_row_with_fewer_wins_than_were_recorded_is_passed_over(played):
    played.take("players", "Name,CP,Wins,Losses\nTobin,25,0,0\nOdile,25,0,0\nFinch,25,0,0\n")
    assert "CP from 45 to 25 and wins from 1 to 0" in played.said
    assert ("Tobin", 45, 1) in played.shows("standings", "player", "cp", "wins")
    assert "Finch" in names(played)


@pytest.mark.parametrize(("game", "figure"), [("silent-death", "cp"), ("billion-suns", "score")])
def test_one_outdated_row_dates_the_whole_sheet(new, game, figure):
    opening_sheet = f"Name,{'CP' if figure == 'cp' else 'Credits'},Wins\nOdile,25,0\nTobin,25,0\n"
    league = new(game).take("players", opening_sheet)
    start = (do.Start(), do.Arrange(("Odile", "Tobin"))) if figure == "cp" else (club_do.Schedule(),)
    league.campaign.record(*start)
    league.take("results", "Player,Opponent,Score,Opponent's score\nOdile,Tobin,90,3\n")
    today = league.shows("standings", "player", figure)
    league.take("players", opening_sheet)
    assert league.shows("standings", "player", figure) == today
    assert "Tobin's row is older" in league.said
    assert "undo" not in league.said


def test_an_older_sheet_can_give_only_its_newcomers(played):
    played.take("players", "Name,CP\nTobin,25\nFinch,30\n", "--keep-standings")
    assert {("Tobin", 45), ("Finch", 30)} <= set(played.shows("standings", "player", "cp"))


@pytest.mark.parametrize(
    ("house", "called"),
    [("House Colos", "House Colos"), ("Colos", "House Colos"), ("Red house", "Red house")],
)
def test_house_is_not_put_before_a_name_that_has_it(new, house, called):
    campaign = new().campaign
    assert campaign.record(do.AddHouse(house)).step.label == f"{called} is added"
    assert campaign.record(do.RenameHouse(house, "Vey")).step.label == f"{called} is now called Vey"
