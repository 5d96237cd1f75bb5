"""Orders and reactions are held to the dice: as an exception in old files, or by a referee's reason."""

import pytest

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.views.reference import reference
from tests.support.fleet_commander import Table, amycles, phoebe


def sit(tmp_path, ash=None, **settings):
    ash = ash or {"Carrier": "C2", "Cruiser": "C3"}
    table = Table(tmp_path, phoebe(*ash), amycles("Cruiser", "Dreadnought"), **settings)
    return table.begin(ash, {"Cruiser": "C4", "Dreadnought": "E5"})


def hit(**reaction):
    return do.Attack("Cruiser", {"Cruiser": 3}, **reaction)


MISFITS = [
    (do.Move(("Carrier",), "B2"), "takes a blue die that points from C2 to B2"),
    (do.Move(("Carrier",), "B1", ("red diagonal",)), "not a red one"),
    (do.Move(("Carrier",), "B2", ("blue diagonal",)), "does not point"),
    (do.Move(("Carrier",), "A4", ("blue diagonal",)), "2 squares for 1 die"),
    (hit(), "takes a red die that points from C3 to C4"),
    (do.Launch("Carrier", "B2"), "red diagonal die does not point"),
]


@pytest.mark.parametrize(("order", "words"), MISFITS)
def test_what_the_dice_do_not_allow_needs_a_referee(tmp_path, order, words):
    table = sit(tmp_path, unpaid_orders="refused")
    table.roll("red diagonal", "blue diagonal")
    table.refuses(order, words)
    assert "An exception" in table.do(order, waive="Agreed")


@pytest.mark.parametrize(("order", "words"), MISFITS)
def test_by_the_old_ruling_it_is_entered_as_a_visible_exception(tmp_path, order, words):
    table = sit(tmp_path)
    table.roll("red diagonal", "blue diagonal")
    assert "An exception" in table.do(order)
    assert words in table.outcome.warnings[0]


def test_a_long_move_takes_as_many_dice_as_it_needs(tmp_path):
    table = sit(tmp_path, unpaid_orders="refused")
    table.roll("blue diagonal", "blue multi")
    assert "Spends blue diagonal and blue multi" in table.do(do.Move(("Carrier",), "A4"))


@pytest.mark.parametrize("ruling", ["warned", "refused"])
def test_a_counter_attack_never_deals_more_than_its_square_s_firepower(tmp_path, ruling):
    table = sit(tmp_path, unpaid_orders=ruling)
    table.roll("red multi")
    table.refuses(hit(reaction="counter-attack", damage_back=23), "firepower is 3, so 23 is 20 too much")


def test_each_reaction_takes_a_stored_die_that_fits(tmp_path):
    table = sit(tmp_path, unpaid_orders="refused")
    table.do(do.EndTurn())
    table.roll("red orthogonal", "blue diagonal", "green special")
    table.do(do.Store(table.battle.dice[1].rolled), do.EndTurn())
    table.roll("red multi", "red multi", "red multi")
    table.refuses(hit(reaction="shields"), "takes a green die")
    table.refuses(
        hit(reaction="counter-attack", damage_back=3, reaction_dice=("blue diagonal",)), "takes a red die"
    )
    leaving = {"reaction": "withdrawal", "reaction_dice": ("blue diagonal",)}
    table.refuses(hit(withdraw_to="C5", **leaving), "does not point")
    table.refuses(hit(withdraw_to="A2", **leaving), "2 squares for 1 die")
    table.do(hit(reaction="counter-attack", damage_back=3, reaction_dice=("red orthogonal",)))
    table.do(hit(reaction="shields", reaction_dice=("green special",)), hit(withdraw_to="B5", **leaving))


@pytest.mark.parametrize(("ruling", "allowed"), [("over-ships", True), ("blocked", False)])
def test_whether_ships_block_missiles_is_a_setting(tmp_path, ruling, allowed):
    table = sit(tmp_path, {"Carrier": "C3", "Cruiser": "D4"}, missile_sight=ruling)
    table.do(do.EndTurn())
    table.roll("red multi", "red special", "blue special")
    table.do(do.Store(("red special", "blue special")))
    assert table.campaign.preview(do.Attack("Dreadnought", {"Carrier": 6}, missiles=True)).allowed == allowed


def test_the_history_names_the_battle_and_turn_of_each_order(tmp_path):
    table = sit(tmp_path)
    table.do(do.EndTurn(), do.EndTurn())
    assert [line.period for line in table.campaign.history()[-3:]] == [
        "G1, set-up",
        "G1, turn 1",
        "G1, turn 2",
    ]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "is entered as an exception"),
        ({}, "in between do not block them"),
        ({"unpaid_orders": "refused"}, "needs a referee's reason"),
        ({"missile_sight": "blocked"}, "in between block them"),
    ],
)
def test_the_reference_gives_the_clubs_own_rulings(tmp_path, settings, words):
    assert words in str(reference(sit(tmp_path, **settings).campaign.state))
