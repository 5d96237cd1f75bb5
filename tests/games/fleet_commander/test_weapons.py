import pytest

from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, hole, phoebe, station

SPECIALS = ("red special", "blue special")
THREE = ("Cruiser 1", "Cruiser 2", "Cruiser 3")


def armed(tmp_path, weapon, *squares, cruisers=("C5", "C5", "C5"), **settings):
    ash, bolt = phoebe(f"Battleship: {weapon}", "Carrier"), amycles("Cruiser", "Cruiser", "Cruiser")
    table = Table(tmp_path, ash, bolt, **settings)
    table.begin({"Battleship": "C2", "Carrier": "B3"}, dict(zip(THREE, cruisers, strict=True)), *squares)
    table.through_the_start()
    table.roll(*SPECIALS, "red multi")
    return table


def test_three_ships_that_enter_two_mines_take_four_each(tmp_path):
    table = armed(tmp_path, "Minefields")
    table.do(do.Fire("Battleship", ("C4", "C4")), do.EndTurn(), do.Move(THREE, "C3"))
    assert (table.hull(*THREE), table.tokens(), table.where("Cruiser 1")) == ([14] * 3, [], ["C3"])


def test_mines_need_empty_squares_within_two_but_ignore_obstacles_and_spare_their_owner(tmp_path):
    table = armed(tmp_path, "Minefields", hole("C3"))
    table.refuses(do.Fire("Battleship", ("B3",)), "needs an empty square")
    table.refuses(do.Fire("Battleship", ("A5",)), "more than 2 squares")
    table.do(do.Fire("Battleship", ("C4", "B4")), do.Move(("Carrier",), "B4"))
    assert (table.hull("Carrier"), len(table.tokens())) == ([30], 2)
    table.refuses(do.Fire("Battleship", ("A1",)), "costs 2 specials, and Ash has none")


def test_four_mines_are_the_most_and_they_go_with_their_ship(tmp_path):
    table = armed(tmp_path, "Minefields")
    table.do(
        do.Fire("Battleship", ("A1", "A1")), do.Fire("Battleship", ("E1", "E2")), waive="Dice at the table"
    )
    table.refuses(do.Fire("Battleship", ("A2",)), "has 4 mines out")
    table.do(do.LiftMine("A1"))
    assert len(table.tokens()) == 3
    table.do(do.Leave(("Battleship",)))
    assert table.tokens() == []


@pytest.mark.parametrize(
    ("face", "cruisers", "carrier"),
    [
        ("diagonal", [16, 18, 16], 30),
        ("orthogonal", [16, 16, 18], 28),
        ("multi", [16] * 3, 28),
        ("special", [14, 18, 18], 30),
    ],
)
def test_a_bomb_explodes_at_its_owners_next_turn_where_the_die_points(tmp_path, face, cruisers, carrier):
    table = armed(tmp_path, "Gamma Bomb", cruisers=("B4", "B5", "C5"))
    table.do(do.Fire("Battleship", ("B4",)), do.EndTurn())
    table.refuses(do.Explode(face), "No Gamma Bomb is due")
    table.do(do.EndTurn(), do.Explode(face))
    assert (table.hull(*THREE), table.hull("Carrier"), table.tokens()) == (cruisers, [carrier], [])


def test_a_dead_ships_bomb_still_explodes_and_a_club_may_spare_friends(tmp_path):
    table = armed(tmp_path, "Gamma Bomb", cruisers=("B4", "E5", "E5"), bomb_hits="enemies")
    table.do(do.Fire("Battleship", ("B4",)), do.Referee("Battleship", "A Gamma Storm", hull=0))
    table.next_round()
    table.do(do.Explode("multi"))
    assert table.hull("Cruiser 1", "Carrier") == [16, 30]


def test_a_sanctuary_stays_put_and_shelters_both_sides_until_its_owners_next_turn(tmp_path):
    table = armed(tmp_path, "Sanctuary", cruisers=("B4", "C3", "E5"))
    table.do(do.Fire("Battleship"), do.Move(("Battleship",), "D2"))
    table.refuses(do.Attack("Battleship", {"Cruiser 2": 4}), "The Sanctuary at C2 shelters C3")
    table.do(do.EndTurn())
    table.refuses(do.Attack("Cruiser 1", {"Carrier": 3}), "until Ash's next turn")
    assert "The Sanctuary at C2 ends" in table.do(do.EndTurn())
    table.do(do.Attack("Battleship", {"Cruiser 2": 4}))
    assert table.hull("Cruiser 2") == [14]


def test_a_turn_starts_with_drift_then_the_bomb_then_holes_then_docking(tmp_path):
    table = armed(tmp_path, "Gamma Bomb", hole("E4"), station("B3", "Sanctuary"))
    table.do(do.Fire("Battleship", ("E1",)), do.Launch("Carrier", "A3"))
    table.next_round()
    steps = []
    for order in (do.Drift(("Squadron 1",), "A4"), do.Explode("special"), do.RollHole("multi"), do.CarryOn()):
        steps.append(table.battle.turn.step)
        table.do(order)
    assert [*steps, table.battle.turn.step] == ["drift", "bomb", "holes", "dock", "play"]


def missile_boat(tmp_path, *squares, stored=SPECIALS):
    table = Table(tmp_path, amycles("Dreadnought", "Frigate"), phoebe("Carrier", "Cruiser"))
    table.begin({"Dreadnought": "C2", "Frigate": "C2"}, {"Carrier": "C4", "Cruiser": "C5"}, *squares)
    table.roll(*SPECIALS, "red orthogonal")
    table.do(do.Store(stored))
    return table


def test_missiles_fire_one_die_twice_in_a_row_and_keep_their_specials(tmp_path):
    table, shot = missile_boat(tmp_path), do.Attack("Dreadnought", {"Carrier": 6}, missiles=True)
    table.refuses(do.Attack("Dreadnought", {"Carrier": 7}, ("Frigate",), True), "never supported")
    table.refuses(do.Attack("Dreadnought", {"Cruiser": 6}, missiles=True), "missiles reach 2")
    table.refuses(do.Attack("Frigate", {"Carrier": 1}, missiles=True), "has no Long-Range Missiles")
    table.do(shot, shot)
    assert (table.hull("Carrier"), table.battle.dice[0].held) == ([18], SPECIALS)
    table.refuses(shot, "Missiles need 2 specials kept")


def test_the_second_missile_is_lost_once_another_order_is_given(tmp_path):
    table, shot = missile_boat(tmp_path), do.Attack("Dreadnought", {"Carrier": 6}, missiles=True)
    table.do(shot, do.Move(("Frigate",), "B2"))
    assert table.battle.opening is None


def test_missiles_need_both_specials_in_store(tmp_path):
    table = missile_boat(tmp_path, stored=SPECIALS[:1])
    table.refuses(do.Attack("Dreadnought", {"Carrier": 6}, missiles=True), "would hold 1")


def test_a_special_square_blocks_a_long_shot(tmp_path):
    table = missile_boat(tmp_path, do.PlaceSquare("Ash", "other", "C3", "Asteroid Field"))
    table.refuses(
        do.Attack("Dreadnought", {"Carrier": 6}, missiles=True), "blocked by the Asteroid Field at C3"
    )
