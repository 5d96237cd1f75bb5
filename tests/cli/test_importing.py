import zipfile

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.exchange.league_packs import read_league_pack
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.views.ledger import statement
from tests.support.sharing import command
from tests.support.silent_death.league import Club

UNDER_WAY = """Winter league, after week 3

Player;Faction;Points;Challenges;Record;Resources;Week;Season Length
Ash;Vey;65;1;3-0;"{minor}; {major} (major)";4;7
Bolt;Newcomers;-5;4;0-2-1;;;
"""


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", start=False)


@pytest.fixture
def bring(tmp_path):
    def brought(club, kind, text, *options):
        (table := tmp_path / "table.csv").write_text(text, encoding="utf-8")
        status = command("import", club.path, kind, table, *options)
        club.reopen()
        return status

    return brought


def under_way(club):
    names = {row.tier: row.name for row in club.campaign.state.pack.resources}
    return UNDER_WAY.format(**names)


def test_ships_are_added_or_updated_by_name_in_one_undo_step(club, bring, capsys):
    before = club.campaign.state.pack
    first = before.ships[0]
    assert bring(club, "ships", f"Ship,Cost\n{first.name.upper()},99\nNewt,12\n") == 0
    assert "1 row added and 1 row changed" in capsys.readouterr().out
    ships = club.campaign.state.pack.ships
    assert (ships[0].bpv, ships[0].weapons, ships[-1].name) == (99, first.weapons, "Newt")
    club.campaign.undo()
    assert club.campaign.state.pack == before


def test_one_bad_cell_keeps_the_whole_table_out(club, bring, capsys):
    head = club.campaign.journal.head
    assert bring(club, "ships", "Name,BPV\nNewt,12\nEft,lots\n") == 2
    assert "row 3, column BPV" in capsys.readouterr().err
    assert club.campaign.journal.head == head


def test_the_same_table_again_records_nothing(club, bring):
    bring(club, "players", under_way(club))
    head = club.campaign.journal.head
    assert bring(club, "players", under_way(club)) == 0
    assert club.campaign.journal.head == head


def test_a_clubs_own_ships_take_the_invented_houses_with_them_but_not_one_that_is_played(
    tmp_path, bring, club
):
    club.path = tmp_path / "starter.campaign"
    command("new", club.path)
    bring(club, "players", "Name,House\nAsh,Marrow\n")
    assert bring(club, "ships", "Name,Houses,BPV\nNewt,Pond,12\n", "--replace") == 0
    pack = club.campaign.state.pack
    assert set(pack.houses) == {"Marrow", "Pond"}
    assert set(pack.invented) == {"weapons", "resources", "terrain"}


def test_a_held_resource_outlives_its_row(club, bring):
    row = club.campaign.state.pack.resources[0]
    club.do(do.Choose("Ash", row.name), waive="Any will do")
    assert bring(club, "resources", "Tier,Roll,Name\nminor,01-00,Only One\n") == 0
    league = club.campaign.state
    assert [each.resource for each in league.holdings.values()] == [row]
    assert {each.tier for each in league.pack.resources} == {"minor", "major", "greater"}


def test_replacing_the_players_drops_out_those_who_are_not_listed(club, bring):
    assert bring(club, "players", "Name,House\nash,\nComet,Vey\n", "--replace") == 0
    assert [(p.name, p.house) for p in club.campaign.state.active_players()] == [
        ("Ash", "Vey"),
        ("Comet", "Vey"),
    ]


@pytest.mark.parametrize(
    ("markup", "words"), [(b'<!DOCTYPE a [<!ENTITY a "b">]>', "entities"), (b"<a><b/>" * 101, "100 levels")]
)
def test_a_workbook_past_the_limits_of_xml_is_refused(club, tmp_path, capsys, markup, words):
    command("export", club.path, "pack", "-o", book := tmp_path / "pack.xlsx")
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("xl/more.xml", markup)
    assert command("import", club.path, "ships", book) == 2
    assert words in capsys.readouterr().err


def test_a_total_or_a_chat_fence_does_not_join_the_league(club, bring):
    assert bring(club, "players", "```csv\nName,CP\nComet,-5E+00\nTotal,-5\n```\n") == 0
    assert [(p.name, p.cp) for p in club.campaign.state.players.values()][2:] == [("Comet", -5)]


def test_a_league_under_way_is_taken_over_and_played_on(tmp_path, bring):
    club = Club(tmp_path)
    assert bring(club, "players", under_way(club)) == 0
    league = club.campaign.state
    ash, bolt = lookup.player(league, "Ash"), lookup.player(league, "Bolt")
    assert (league.week, league.weeks) == (4, 7)
    assert (ash.cp, ash.challenges, ash.wins, ash.starting_picks) == (65, 1, 3, 0)
    assert (bolt.cp, bolt.house, bolt.losses, bolt.draws) == (-5, "Newcomers", 2, 1)
    assert [each.resource.tier for each in ash.holdings.values()] == ["minor", "major"]
    assert statement(league, ash)[-1].working == "The club's own records had 65 CP and 1 challenge"
    club.do(
        do.Challenge("Bolt", "Ash", "B1"), do.Accept("B1"), do.Result("B1", "Bolt", {"Ash": 0, "Bolt": 99})
    )
    club.do(do.CloseWeek(), do.Void("B1", "Never fought"))
    assert command("verify", club.path) == 0
    for document in ("standings", "statements"):
        assert command("print", club.path, document, "-o", tmp_path / "out.pdf") == 0
    assert command("publish", club.path, "-o", tmp_path / "out.html") == 0


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("Name,Resources\nAsh,Nothing Such\n", 2, "row 2, column Resources"),
        ("Name,Record\nAsh,03/01/2026\n", 2, "date"),
        ("Name,Record,Wins\nAsh,3-1,2\n", 2, "disagrees"),
        ("Name,Week\nAsh,3\nBolt,4\n", 2, "An earlier row has 3"),
        ("Name,Week,Season Length\nAsh,9,4\n", 1, "no week 9"),
    ],
)
def test_a_doubtful_standing_is_refused_with_its_cause(club, bring, capsys, text, status, words):
    assert bring(club, "players", text) == status
    assert words in capsys.readouterr().err
    assert club.campaign.state.week == 0


def test_a_renamed_house_carries_through_every_table_and_player(club):
    club.do({"do": "rename-house", "house": "vey", "name": "Veil"})
    league = club.campaign.state
    assert lookup.player(league, "Ash").house == "Veil"
    assert "'Vey'" not in repr(league.pack) and "Veil" in league.pack.ships[0].houses


def test_a_leagues_workbook_gives_its_pack_and_budget_to_a_builder_and_to_a_new_league(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", budget=450)
    book = tmp_path / "any name.xlsx"
    assert command("export", club.path, "pack", "-o", book) == 0
    read = read_league_pack(book)
    assert (read.pack, read.budget, read.notices) == (club.campaign.state.pack, 450, ())
    path = tmp_path / "next.campaign"
    assert command("new", path, "--pack", book) == 0
    assert Campaign.open(path).state.settings.budget == 450
