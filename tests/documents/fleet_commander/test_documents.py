import pytest

from campaign_manager.documents import documents_of, write_document
from campaign_manager.documents.fleets import FLEET_DOCUMENTS, write_fleet_document
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.commanders import COMMANDERS
from campaign_manager.games.fleet_commander.fleet_plug import FLEET_RULES
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.journal.errors import UserError
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, stays_printable
from tests.support.fleet_commander import Table, amycles, new_club, phoebe, starter, station

DOCUMENTS = {document.name: document for document in documents_of("fleet-commander")}


def printed(name, campaign, folder, only="", paper="letter"):
    assert write_document(DOCUMENTS[name], campaign.state, folder / "out.pdf", paper, only=only) == []
    return pages_of(folder / "out.pdf")


@pytest.fixture
def table(tmp_path):
    ash = phoebe("Carrier", "Cruiser", commander="Ilya", name="Spear")
    story = Table(tmp_path, ash, amycles("Heavy Battleship: Minefields"), "duel", "two-4x4")
    return story.begin({"Carrier": "A1"}, {"Heavy Battleship": "H4"}, station("B2", "Sanctuary"))


def test_every_document_prints_for_a_club_that_has_nothing_yet(tmp_path):
    campaign = new_club(tmp_path)
    pages = {name: printed(name, campaign, tmp_path, paper="a4") for name in DOCUMENTS}
    assert len(pages["battle-sheets"]) == 8
    assert "Dreadnought" in pages["ship-cards"][0]
    assert all(commander.name in pages["commander-cards"][0] for commander in COMMANDERS)
    assert "Players' accounts" in pages["reference"][1]
    campaign.record(do.ChangePack(()))
    assert "has no ships" in printed("ship-cards", campaign, tmp_path)[0]


def test_a_battles_sheet_is_one_page_and_keeps_its_secrets(table, tmp_path):
    table.do(do.EndTurn(), do.Camouflage("A1"))
    (page,) = printed("battle-sheets", table.campaign, tmp_path, "g1")
    assert all(words in page for words in ("Duel: Ash v Bolt", "Battle Station", "Carrier Hidden", "?2"))
    assert "Sanctuary" not in page
    with pytest.raises(UserError, match="No board has been set up"):
        printed("battle-sheets", table.campaign, tmp_path, "G9")


def test_rosters_and_cards_give_each_ship_its_weapon_and_hull(table, tmp_path):
    first, second = printed("rosters", table.campaign, tmp_path)
    assert "Ash · Spear" in first
    assert "one more die of any kind" in first
    assert "Minefields" in second
    assert shows(printed("ship-cards", table.campaign, tmp_path)[0], " ".join(map(str, range(30, 0, -1))))


def test_awkward_names_and_a_huge_hull_stay_on_the_page(tmp_path):
    campaign = new_club(tmp_path, *AWKWARD_NAMES)
    first, second = AWKWARD_NAMES[0], AWKWARD_NAMES[-1]
    swarm = phoebe(*[AWKWARD_NAMES[3]] * 12, name=second)
    campaign.record(
        do.ChangePack((Ship(AWKWARD_NAMES[3], 1, 1, 60, second),)),
        club.Arrange((first, second)),
        do.SetUp("G1", {first: swarm, second: swarm}),
    )
    for name in ("battle-sheets", "rosters", "standings"):
        assert shows(" ".join(printed(name, campaign, tmp_path)), first)
        assert stays_printable(tmp_path / "out.pdf")
    assert len(printed("ship-cards", campaign, tmp_path)) == 3


def test_a_library_fleet_prints_with_its_commanders_card_and_its_problems(tmp_path):
    pack, path = FLEET_RULES.catalogue(starter()), tmp_path / "fleet.pdf"
    write_fleet_document(
        FLEET_DOCUMENTS["fleet-commander"][0], phoebe("Dreadnought", commander="Arop"), pack, path, "a4"
    )
    roster, cards = pages_of(path)
    assert "Only Amycles fields the Dreadnought" in roster
    assert "Arop Tan" in cards
    write_fleet_document(FLEET_DOCUMENTS["fleet-commander"][-1], phoebe(), pack, path, "a4")
    assert "has no ships" in pages_of(path)[0]
