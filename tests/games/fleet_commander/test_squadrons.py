import pytest

from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, hole, phoebe

SIX = tuple(f"Squadron {n}" for n in range(1, 7))


def carrier(tmp_path, *launches, squares=(), **settings):
    table = Table(
        tmp_path, phoebe("Carrier", "Cruiser", "Cruiser"), amycles("Dreadnought", "Destroyer"), **settings
    )
    ash = {"Carrier": "C2", "Cruiser 1": "A1", "Cruiser 2": "A1"}
    table.begin(ash, {"Dreadnought": "B4", "Destroyer": "C4"}, *squares).through_the_start()
    for square in launches:
        table.do(do.Launch("Carrier", square), waive="Dice at the table")
    return table


def test_a_red_die_launches_one_squadron_beside_the_carrier(tmp_path):
    table = carrier(tmp_path)
    table.refuses(do.Launch("Carrier", "C3"), "takes one red die, and Ash has none")
    table.roll("red multi", "red diagonal")
    table.refuses(do.Launch("Carrier", "E2"), "a square beside C2")
    table.refuses(do.Launch("Cruiser 1", "A2"), "has no working Interceptor Bays")
    table.do(do.Launch("Carrier", "D3"))
    assert (table.squadrons(), table.battle.dice[0].rolled) == (["D3"], ("red multi", "green diagonal"))


def test_six_is_the_most_but_a_destroyed_one_can_be_launched_again(tmp_path):
    table = carrier(tmp_path, *["C3"] * 6)
    table.roll("red multi")
    table.refuses(do.Launch("Carrier", "C3"), "has all its 6 squadrons out")
    table.do(do.Referee("Squadron 4", "Shot down", hull=0), do.Launch("Carrier", "C2"))
    assert table.where("Squadron 4") == ["C2"]


def test_squadrons_bar_enemies_and_block_their_long_shots(tmp_path):
    table = carrier(tmp_path, "C3")
    table.do(do.EndTurn())
    table.refuses(do.Move(("Destroyer",), "C3"), "C3 is held by Ash, with 1 squadron")
    table.refuses(do.Attack("Destroyer", {"Carrier": 2}), "blocked by the squadrons at C3")


def test_each_squadron_drifts_one_square_once_and_otherwise_moves_only_with_a_ship(tmp_path):
    table = carrier(tmp_path, "C3", "C2")
    table.refuses(do.Move(("Squadron 1",), "D3"), "move only with a ship")
    table.refuses(do.Drift(("Squadron 1",), "D3"), "only as their owner's turn starts")
    table.next_round()
    table.refuses(do.Drift(("Squadron 1",), "E3"), "A drift is one square")
    table.refuses(do.Drift(("Squadron 1",), "C4"), "held by Bolt")
    table.refuses(do.Drift(("Carrier",), "C3"), "Only squadrons drift")
    table.do(do.Drift(("Squadron 1",), "D3"))
    table.refuses(do.Drift(("Squadron 1",), "E3"), "has drifted already")
    table.do(do.CarryOn(), do.Move(("Carrier", "Squadron 2"), "D2"))
    assert table.squadrons() == ["D2", "D3"]


def test_a_carrier_without_firepower_attacks_with_its_squadrons_support(tmp_path):
    table = carrier(tmp_path, "C3", "C3")
    table.do(do.Move(("Carrier",), "C3"))
    table.refuses(do.Attack("Squadron 1", {"Destroyer": 1}), "makes none of its own")
    table.refuses(do.Attack("Carrier", {"Destroyer": 3}, SIX[:2]), "firepower is 2, so 3 is 1 too much")
    table.do(do.Attack("Carrier", {"Destroyer": 2}, SIX[:2]))
    assert table.hull("Destroyer") == [10]


def test_squadrons_alone_cannot_raise_shields(tmp_path):
    table = carrier(tmp_path, "C3")
    table.do(do.EndTurn())
    table.refuses(do.Attack("Destroyer", {"Squadron 1": 0}, reaction="shields"), "cannot react")


def test_six_squadrons_take_a_dreadnought_to_half_and_unlock_its_reinforcements(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought", "Cruiser"), "duel")
    table.begin({"Carrier": "C2"}, {"Dreadnought": "C4"})
    table.do(*[do.Launch("Carrier", "C3")] * 6, waive="Dice at the table")
    table.roll("red special", "green special")
    table.do(do.Offensive("Carrier", dict.fromkeys(SIX, "Dreadnought")))
    assert (table.hull("Dreadnought"), table.battle.unlocked, table.squadrons()) == ([12], (1,), ["C2"] * 6)


def test_an_offensive_reaches_only_adjacent_ships(tmp_path):
    table = carrier(tmp_path, "D3")
    table.roll("red special", "green special")
    table.refuses(do.Offensive("Carrier", {"Squadron 1": "Dreadnought"}), "not next to Squadron 1")


@pytest.mark.parametrize(
    "loss", [do.Leave(("Carrier",)), do.Referee("Carrier", "A base-game weapon", hull=0)]
)
def test_squadrons_go_with_their_carrier(tmp_path, loss):
    table = carrier(tmp_path, "C3", "B2")
    table.do(loss)
    assert (table.squadrons(), table.battle.points_left(0)) == ([], 6)


@pytest.mark.parametrize(("ruling", "left"), [("hit", []), ("spared", ["D2"])])
def test_a_hole_swallows_squadrons_unless_the_club_spares_them(tmp_path, ruling, left):
    assert carrier(tmp_path, "D2", squares=[hole("D2")], squadron_hazards=ruling).squadrons() == left
