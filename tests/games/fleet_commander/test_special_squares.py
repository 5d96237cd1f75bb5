from fractions import Fraction
from itertools import count

import pytest

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.odds import fires_within, mean_wait
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS
from tests.support.fleet_commander import Table, amycles, hole, phoebe, station

THIRD = Fraction(1, 3)
FRIGATES = ["Frigate"] * 5


def turns_until(chance, *hole):
    return next(turns for turns in count() if fires_within(turns, *hole) >= chance)


@pytest.mark.parametrize(
    ("turns", "chance"),
    [
        (3, "0"),
        (4, "1/1296"),
        (6, "203/23328"),
        (10, "29279/419904"),
        (12, "90828487/725594112"),
        (20, "528259274942867/1218719480020992"),
    ],
)
def test_a_fresh_hole_fires_with_these_exact_odds(turns, chance):
    assert fires_within(turns) == Fraction(chance)


def test_the_wait_for_a_hole_has_the_worked_mean_median_and_variance():
    assert (mean_wait(), turns_until(Fraction(1, 2)), turns_until(Fraction(9, 10))) == (24, 22, 39)
    square = sum((2 * turn + 1) * float(1 - fires_within(turn)) for turn in range(250))
    assert square - 24**2 == pytest.approx(120)
    assert (mean_wait(0, THIRD), turns_until(Fraction(1, 2), 0, THIRD)) == (12, 11)
    assert fires_within(10, 0, THIRD) == Fraction(8675, 19683)
    assert fires_within(2, 3) == Fraction(11, 36)
    assert 1 - (1 - fires_within(10)) ** 2 == Fraction(23731478591, 176319369216)


def fire_the_hole(table):
    """A quiet turn comes between its markers, which need not be consecutive."""
    for face in ("multi", "special", "multi", "special", "special"):
        table.through_the_start(face)
        table.do(do.EndTurn())
    while table.battle.turn.step != "holes":
        table.do(do.CarryOn())
    table.do(do.RollHole("special"))


def test_the_fourth_marker_pulls_every_straight_line_in_and_spares_a_knights_move(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", *FRIGATES), amycles("Dreadnought"))
    places = dict(zip((f"Frigate {n}" for n in range(1, 6)), ("C4", "B2", "A1", "E3", "A2"), strict=True))
    table.begin({"Carrier": "B1", **places}, {"Dreadnought": "D5"}, hole("C3"))
    fire_the_hole(table)
    assert table.where(*places) == ["destroyed", "destroyed", "B2", "D3", "A2"]
    assert table.battle.specials["C3"].markers == 0


@pytest.mark.parametrize(("ruling", "ends_at"), [("pulled", "B3"), ("stay", "A3")])
def test_a_docked_ship_is_pulled_unless_the_club_rules_otherwise(tmp_path, ruling, ends_at):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"), docked_pull=ruling)
    table.begin({"Carrier": "A3"}, {"Dreadnought": "D5"}, hole("C3"), station("A3", "Sanctuary"))
    table.do(do.RollHole("multi"), do.Dock("Carrier"))
    fire_the_hole(table)
    assert (table.unit("Carrier").square, table.unit("Carrier").docked) == (ends_at, ruling == "stay")


def test_a_docked_ship_stays_when_the_pull_would_put_it_among_enemies(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"))
    table.begin({"Carrier": "A3"}, {"Dreadnought": "A4"}, hole("C3"), station("A3", "Sanctuary"))
    table.do(do.RollHole("multi"), do.Dock("Carrier"), do.EndTurn(), do.RollHole("multi"))
    table.do(do.Move(("Dreadnought",), "A3"), do.EndTurn(), do.RollHole("multi"))
    table.refuses(do.Undock("Carrier"), "A3 is held by Bolt")
    fire_the_hole(table)
    assert table.where("Carrier", "Dreadnought") == ["A3", "B3"]


def test_each_hole_is_rolled_once_a_turn_in_the_order_that_the_player_likes(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"))
    table.begin({"Carrier": "A1"}, {"Dreadnought": "A5"}, hole("C3"), hole("E3"))
    table.refuses(do.EndTurn(), "First roll for the Black Hole")
    table.do(do.RollHole("special", "e3"))
    table.refuses(do.RollHole("special", "E3"), "Roll for C3")
    table.do(do.RollHole("diagonal"))
    assert [special.markers for special in table.battle.specials.values()] == [0, 1]
    assert table.battle.turn.step == "play"


@pytest.mark.parametrize(("odds", "markers"), [("sixth", 0), ("third", 1)])
def test_the_apps_own_roll_follows_the_clubs_chance_of_a_special(tmp_path, odds, markers):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"), special_odds=odds)
    table.begin({"Carrier": "A1"}, {"Dreadnought": "A5"}, hole("C3"))
    table.campaign.die = lambda sides: 5
    table.do(do.RollHole())
    assert table.battle.specials["C3"].markers == markers


def test_flying_through_a_hole_destroys_the_ship(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", "Frigate"), amycles("Dreadnought"))
    table.begin({"Carrier": "A1", "Frigate": "C2"}, {"Dreadnought": "A5"}, hole("C3")).through_the_start()
    table.do(do.Move(("Frigate",), "C4"))
    assert table.where("Frigate") == ["destroyed"]


def test_a_club_may_forbid_flying_into_a_hole(tmp_path):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"), hole_entry="forbidden")
    table.begin({"Carrier": "C2"}, {"Dreadnought": "A5"}, hole("C3")).through_the_start()
    table.refuses(do.Move(("Carrier",), "C3"), "lets no ship fly into a Black Hole")


def test_a_stations_weapon_is_in_no_view_until_it_is_fired(tmp_path):
    table = Table(tmp_path, phoebe("Cruiser"), amycles("Dreadnought"))
    table.begin({"Cruiser": "C2"}, {"Dreadnought": "A5"}, station("C3"))
    table.do(do.Move(("Cruiser",), "C3"))
    weapon, campaign = table.battle.specials["C3"].weapon, table.campaign

    def public():
        return str([view.rows(campaign.state) for name, view in campaign.views().items() if name != "rules"])

    assert weapon in AVATAR_WEAPONS
    assert table.battle.specials["C3"].seen == (0,)
    table.next_round()
    table.do(do.Dock("Cruiser"))
    table.refuses(do.Fire("Cruiser"), "A station's weapon costs 1 special, and Ash has none.")
    assert weapon not in public()
    table.roll("red special")
    table.do(do.Fire("Cruiser", ("E3",)))
    assert weapon in public()


def test_a_docked_ship_can_only_be_shot_at_and_its_tokens_go_when_it_gives_up_the_bay(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", "Cruiser"), amycles("Dreadnought"))
    table.begin({"Carrier": "C3", "Cruiser": "C3"}, {"Dreadnought": "C4"}, station("C3", "Minefields"))
    table.do(do.Dock("Carrier"))
    table.roll("red special", "red multi")
    table.refuses(do.Attack("Carrier", {"Dreadnought": 0}), "is docked, and cannot attack")
    table.refuses(do.Attack("Cruiser", {"Dreadnought": 3}, ("Carrier",)), "cannot support")
    table.refuses(do.Launch("Carrier", "C2"), "cannot use its bays")
    table.refuses(do.Move(("Carrier",), "C2"), "is docked")
    table.refuses(do.Undock("Carrier"), "only as their owner's turn starts")
    table.do(
        do.Fire("Carrier", ("A1", "E5")), do.EndTurn(), do.Attack("Dreadnought", {"Carrier": 6}), do.EndTurn()
    )
    assert (table.hull("Carrier"), len(table.tokens())) == ([24], 2)
    table.do(do.Dock("Cruiser"))
    assert (table.unit("Carrier").docked, table.unit("Cruiser").docked, table.tokens()) == (False, True, [])


def test_only_a_token_drawn_by_hand_is_named_and_only_once(tmp_path):
    table = Table(tmp_path, phoebe("Cruiser"), amycles("Dreadnought"))
    table.begin({"Cruiser": "C3"}, {"Dreadnought": "A5"}, station("C3", "by hand"))
    table.do(do.Dock("Cruiser"))
    table.roll("red special", "blue special")
    table.refuses(do.Fire("Cruiser", ("A5",)), "say which weapon it is")
    table.refuses(do.Fire("Cruiser", ("A5",), weapon="Laser"), "not “Laser”")
    table.do(do.Fire("Cruiser", ("A5",), weapon="gamma bomb"))
    table.refuses(do.Fire("Cruiser", weapon="Sanctuary"), "as it first fires")
    table.do(do.Fire("Cruiser", ("A4",)))
    assert table.tokens() == [("bomb", "A4"), ("bomb", "A5")]
