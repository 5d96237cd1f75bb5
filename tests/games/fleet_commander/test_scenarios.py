import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.common.fixtures import views
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.scenarios import breaking_point
from campaign_manager.journal.decision import Refused
from campaign_manager.scripting import perform
from tests.support.fleet_commander import Table, amycles, hole, new_club, phoebe, station

STATIONS = station("B2"), station("D2")


def sunk(ship):
    return do.Referee(ship, "For the story", hull=0)


@pytest.mark.parametrize(("start", "loses_at"), [(9, 3), (11, 3), (12, 4), (14, 4), (15, 5)])
def test_a_fleet_breaks_at_a_third_rounded_down(start, loses_at):
    assert breaking_point(start) == loses_at


@pytest.mark.parametrize(("points", "escorts", "winner"), [(12, "Cruiser", None), (15, "Battleship", "Ash")])
def test_a_lone_dreadnought_plays_on_from_twelve_points_but_not_from_fifteen(
    tmp_path, points, escorts, winner
):
    raiders = amycles("Dreadnought", escorts, escorts, "Frigate" if points == 12 else "Destroyer")
    table = Table(tmp_path, phoebe("Carrier"), raiders, "planet-attack", points=points)
    ships = [unit.name for unit in table.battle.ships(1)]
    table.begin({"Carrier": "C1"}, dict.fromkeys(ships, "C5"), *STATIONS)
    table.do(*map(sunk, ships[1:]))
    assert (table.battle.fielded(1), table.winner) == (points, winner)


def test_a_planet_attack_is_set_up_in_order_and_within_its_zones(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"), "planet-attack")
    table.refuses(hole("C4", "Bolt"), "Ash places Phoebe's two stations first")
    table.refuses(hole("B2"), "its two stations and nothing else")
    for square in ("B1", "B3"):
        table.refuses(station(square), "outside its deployment zone: row 2.")
    table.refuses(do.Begin("Ash"), "has 2 stations to place")
    table.do(*STATIONS, hole("A3", "Bolt"), hole("B5", "Bolt"))
    table.refuses(hole("E3", "Bolt"), "has placed the 2 squares allowed")
    table.refuses(do.Deploy("Bolt", ("Dreadnought",), "C4"), "outside Bolt's deployment zone, which is row 5")
    table.refuses(do.Deploy("Bolt", ("Dreadnought",), "B5"), "is a Black Hole")
    table.refuses(do.Deploy("Bolt", ("Dreadnought",), "F5"), "runs from A1 to E5")
    table.refuses(do.Begin("Ash"), "Ash has yet to deploy Carrier")
    table.refuses(do.EndTurn(), "has not begun")


@pytest.mark.parametrize(("size", "ruling"), [("5x6", "neither"), ("6x6", "neither"), ("5x5", "both")])
def test_row_3_is_phoebes_on_a_deeper_board_or_by_a_clubs_ruling(tmp_path, size, ruling):
    table = Table(
        tmp_path, phoebe("Carrier"), amycles("Dreadnought"), "planet-attack", size, middle_row=ruling
    )
    table.refuses(station("A4"), "row 2 or 3")
    table.do(station("A3"))


def test_amycles_wins_by_docking_at_both_stations_and_phoebe_plays_on_without_ships(tmp_path):
    table = Table(tmp_path, phoebe("Frigate"), amycles("Dreadnought", "Cruiser"), "planet-attack")
    table.begin({"Frigate": "C1"}, {"Dreadnought": "B3", "Cruiser": "D3"}, *STATIONS)
    table.do(*[do.Launch("B2", "A2")] * 3, sunk("Frigate"), waive="Dice at the table")
    table.refuses(do.Launch("b2", "A2"), "has all its 3 squadrons out")
    table.do(do.EndTurn(), do.Move(("Dreadnought",), "B2"), do.Move(("Cruiser",), "D2"))
    table.next_round()
    table.do(do.Dock("Dreadnought"))
    assert (table.winner, table.squadrons()) == (None, [])
    table.do(do.Dock("Cruiser"))
    assert table.winner == "Bolt"
    table.refuses(do.EndTurn(), "G1 is over")


def test_a_duels_reinforcements_wait_for_half_of_their_own_ships_hull(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", "Cruiser"), amycles("Dreadnought", "Frigate"), "duel")
    table.refuses(do.Deploy("Ash", ("Cruiser",), "A1"), "Only the class-5 ship deploys")
    table.begin({"Carrier": "C3"}, {"Dreadnought": "C4"}, first="Bolt")
    table.do(*(do.Attack("Dreadnought", {"Carrier": damage}) for damage in (6, 6, 2)))
    table.refuses(do.Deploy("Ash", ("Cruiser",), "A1"), "half its hull: 1 more")
    table.do(do.Attack("Dreadnought", {"Carrier": 1}))
    table.refuses(do.Deploy("Bolt", ("Frigate",), "A5"), "12 more")
    table.refuses(do.Deploy("Ash", ("Cruiser",), "A1"), "on Ash's own turn")
    table.do(do.EndTurn(), do.Deploy("Ash", ("Cruiser",), "A1"))
    table.refuses(do.Deploy("Ash", ("Cruiser",), "B1"), "cannot be deployed again")


def test_both_flagships_lost_in_one_action_is_a_draw(tmp_path):
    table = Table(tmp_path, amycles("Dreadnought"), amycles("Heavy Battleship: Sanctuary"), "duel")
    table.begin({"Dreadnought": "C3"}, {"Heavy Battleship": "C4"})
    table.do(do.Referee("Dreadnought", "Worn", hull=5), do.Referee("Heavy Battleship", "Worn", hull=6))
    table.do(do.Attack("Dreadnought", {"Heavy Battleship": 6}, reaction="counter-attack", damage_back=5))
    assert table.winner == "draw"
    assert [row.draws for row in views.standings(table.campaign.state.club)] == [1, 1]


def test_nothing_reaches_from_one_zone_to_the_other_but_a_crossing_can_be_entered(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"), "duel", "two-4x4")
    table.begin({"Carrier": "D2"}, {"Dreadnought": "E2"})
    table.refuses(do.Attack("Carrier", {"Dreadnought": 0}), "in the other zone")
    table.do(do.Move(("Carrier",), "H1"))
    assert "settled at the table" in table.outcome.warnings[0]


def test_a_board_result_enters_the_league_and_can_be_undone_overruled_or_replayed(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", commander="Arop"), amycles("Cruiser", "Frigate"))
    table.begin({"Carrier": "C3"}, {"Cruiser": "C4", "Frigate": "C5"})
    table.do(sunk("Cruiser"))
    campaign = table.campaign
    records = {(row.name, row.wins) for row in views.trait_records(campaign.state.club)}
    assert records == {("Phoebe", 1), ("Amycles", 0), ("Arop Tan", 1), ("No commander", 0)}
    campaign.undo()
    assert (table.winner, campaign.state.club.outcomes) == (None, {})
    table.do(do.Concede("Ash"), club.Rename("Bolt", "Blaze"))
    assert table.winner == "Blaze"
    with pytest.raises(Refused, match="not decided again"):
        perform(campaign, {"do": "drop", "entry": campaign.journal.timeline[-2].id, "reason": "Oops"})
    perform(campaign, {"do": "void", "game": "G1", "reason": "Wrong fleets"})
    table.do(do.SetUp("G1", {"Ash": phoebe("Frigate"), "Blaze": phoebe("Frigate")}))
    assert Campaign.open(campaign.path).state.battles == campaign.state.battles
    table.do(do.Abandon("G1"))
    assert (campaign.state.battles, campaign.state.club.playing) == ({}, set())


def test_a_script_sets_up_and_plays_with_names_and_is_told_of_an_illegal_fleet(tmp_path):
    campaign = new_club(tmp_path, "Ash", "Bolt")
    perform(campaign, {"do": "arrange", "players": ["Ash", "Bolt"]})

    def set_up(commander, **terms):
        ash = {"faction": "phoebe", "ships": [{"ship": "Carrier"}, {"ship": "Cruiser", "count": 3}]}
        bolt = {"faction": "Amycles", "commander": commander, "ships": [{"ship": "Heavy Battleship"}]}
        perform(campaign, {"do": "set-up", "game": "g1", "fleets": {"ash": ash, "Bolt": bolt}, **terms})

    with pytest.raises(Refused, match=r"Ash: The fleet comes to 14 class points, 2 over"):
        set_up(None)
    with pytest.raises(Refused, match="played on 5 × 5"):
        set_up("Feyn", size="6x6")
    set_up("Feyn")
    perform(campaign, {"do": "deploy", "player": "bolt", "ships": ["heavy battleship"], "square": " c5"})
    (ship,) = campaign.state.latest().ships(1)
    assert (ship.square, bool(ship.weapon)) == ("C5", True)
