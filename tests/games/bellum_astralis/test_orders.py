"""Production, the orders, and what happens around the table."""

import pytest

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.state import Purse
from campaign_manager.games.bellum_astralis.views import standings
from tests.support.bellum_astralis import ONE, peaceful


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (do.Imperial("Bolt"), "Ash gives an order before Bolt"),
        (do.Promote("Ash", "B"), "Ash has no troops on B"),
        (do.Trade("Ash", "A", "D"), "no troops on D"),
        (do.Trade("Ash", "A", "G"), "No route joins A to G"),
        (do.Discover("Ash", "A", "b"), "Another world is called"),
        (do.Discover("Ash", "A", dice=(7, 1, 1)), "A d6 shows 1 to 6, not 7"),
        (do.Move("Ash", "Ash 1", "H"), "H is 2 routes away, and Ash 1 moves 1"),
        (do.Move("Ash", "Ash 1", "A"), "at A already"),
        (do.Move("Ash", "Bolt 1", "D"), "not one of Ash's fleets"),
        (do.Attack("Ash", "Ash 1", "B"), "over one route"),
        (do.Attack("Ash", "Ash 1", "A"), "Ash's own"),
        (do.Attack("Ash", "Ash 1", "Nowhere"), "no world “Nowhere”"),
        (do.BuildShips("Ash", "frigate", fleet="Ash 1"), "orders are being given"),
        (do.Score(), "orders are being given"),
        (do.EditWorld("D", bugs=2), "needs a reason"),
    ],
)
def test_an_illegal_order_says_why_and_changes_nothing(order, why):
    peaceful(do.EditWorld("G", player="Ash", troops=(ONE,))).skip_to("orders").refuses(order, why)


def test_troops_need_freighter_space_and_a_new_fleet_needs_a_world():
    table = peaceful(troop_cap=3).skip_to("production")
    table.refuses(do.Recruit("Ash", fleet="Ash 1"), "room for 5 troops but carry 6")
    table.refuses(do.Recruit("Ash", (0, 3), world="A"), "from 1 to 3, not 0")
    table.refuses(do.Recruit("Ash", (1, 4), world="A"), "from 1 to 3, not 4")
    table.refuses(do.BuildShips("Ash", "freighter", world="D"), "no troops on D")
    table.play(do.BuildShips("Ash", "freighter", world="A"), do.Recruit("Ash", (2, 2), fleet="Ash 2"))
    assert table.purse("Ash").pp == 1
    table.play(do.Ready("Ash")).refuses(do.Recruit("Ash", world="A"), "no more production")


def test_lifting_the_last_troop_loses_the_world_and_puts_its_trade_to_sleep():
    table = peaceful(
        do.EditWorld("F", player="Comet", troops=(ONE,)),
        do.EditRoute("C", "F", player="Comet"),
        do.EditFleet("Comet", "F", (0, 0, 1), fleet="Comet 1"),
    )
    table.skip_to("production").play(do.Embark("Comet", "Comet 1", (ONE,)))
    assert (table.owner("F"), table.skip_to("breed").purse("Comet").vp) == ("", 5)


def test_a_fleet_stops_at_a_hostile_one():
    table = peaceful(do.EditFleet("Ash", "A", (2, 0, 0), fleet="Ash 1"), do.EditFleet("Bolt", "D", (0, 1, 0)))
    table.skip_to("orders").refuses(do.Move("Ash", "Ash 1", "B"), "hostile fleet bars the way")
    assert "By way of F" in table.play(do.Move("Ash", "Ash 1", "H")).told


def test_fleets_hand_over_units_and_merge_as_part_of_a_move():
    table = peaceful().skip_to("production")
    table.play(do.Transfer("Ash", "Ash 1", (0, 1, 0), split=True)).skip_to("orders")
    gift = do.Transfer("Ash", "Ash 1", (0, 0, 1), (ONE,) * 5, "Ash 2")
    table.refuses(gift, "part of a Move order")
    table.play(do.Move("Ash", "Ash 2", "A"))
    table.refuses(do.Transfer("Ash", "Ash 1", (0, 0, 1), (), "Ash 2"), "room for 0 troops but carry 5")
    table.play(do.Merge("Ash 1"), do.Imperial("Bolt"))
    assert [fleet.ships for fleet in table.state.fleets_of(table.empire("Ash").id)] == [(0, 1, 1)]


def test_a_discovery_is_infested_on_a_one():
    table = peaceful().skip_to("orders").play(do.Discover("Ash", "A", "J", (6, 1, 4)))
    assert (table.world("J").kind, table.bugs(), table.state.engagement) == ("core", {"J": 4}, None)


def test_tied_leaders_roll_again_and_the_rest_follow_by_seat():
    table = peaceful().skip_to("initiative").play(do.Initiative({"Ash": 5, "Bolt": 5, "Comet": 1}))
    table.refuses(do.Initiative({"Comet": 6}), "only for Ash and Bolt")
    assert "Bolt, Comet, Ash" in table.play(do.Initiative({"Ash": 2, "Bolt": 3})).told


@pytest.mark.parametrize(
    ("settings", "purse"),
    [
        ({}, Purse(0, 0, 6, 5)),
        ({"pp_rate": "each"}, Purse(0, 0, 12, 5)),
        ({"unspent_pp": "lapse"}, Purse(0, 0, 0, 5)),
        ({"core_pp": 1}, Purse(0, 0, 7, 5)),
        ({"core_upkeep": 1}, Purse(0, 0, 5, 5)),
        ({"scoring": "last-turn"}, Purse(0, 0, 6, 0)),
    ],
)
def test_the_rulings_change_a_core_empires_first_turn(settings, purse):
    assert peaceful(**settings).skip_to("scoring").play(do.Score()).purse("Comet") == purse


def test_an_owner_may_leave_food_unconverted_unless_it_is_forced():
    assert peaceful(do.ChangeEmpire("Bolt", converts=False)).skip_to("initiative").stocks()[1] == (6, 6)
    peaceful(conversion="forced").refuses(do.ChangeEmpire("Bolt", converts=False), "must convert")


def test_a_drop_out_leaves_neutrals_and_a_latecomer_gets_the_kit():
    table = peaceful(turns=2).skip_to("scoring").play(do.Score(), do.Leave("Comet"))
    table.refuses(do.Join("Dart", world="C"), "must be an empty world")
    table.play(do.Join("Dart", world="G")).skip_to("over")
    ranking = [(row.player, row.vp) for row in standings.standings(table.state)]
    assert ranking == [("Bolt", 4), ("Ash", 2), ("Dart", 1), ("Comet", 5)]
    assert len(table.world("C").troops) == 5


def test_a_tie_is_shared_until_the_referee_corrects_the_score():
    table = peaceful(do.EditWorld("B", kind="core"), turns=1).skip_to("over")
    assert standings.verdict(table.state) == "Bolt and Comet share the win"
    assert (
        standings.verdict(table.play(do.EditStock("Bolt", vp=6, reason="Missed an order")).state)
        == "Bolt wins"
    )


def test_a_paper_game_is_taken_over_at_its_own_turn():
    table = peaceful(do.EditStock("Ash", vp=30), do.Start(7)).skip_to("scoring").play(do.Score())
    assert standings.progress_steps(table.state) == ["Start", "Turn 7"]
    assert standings.progress(table.state)[0].vp == (30, 31)


def test_the_game_does_not_start_with_an_island():
    peaceful(do.EditRoute("H", "G", open=False)).refuses(do.Start(), "No route joins G")
