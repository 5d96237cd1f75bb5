"""The companion from the keyboard: no key does more than was meant."""

import pytest

from tests.support.billion_suns import Table


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"], Bolt=["Gunship"])
    return table


def test_a_quiet_activation_is_one_key_and_one_undo_and_a_further_enter_scores_nothing(
    table, open_window, user
):
    window = open_window(table.campaign, "companion")
    user.press(window, "Ctrl+Return")
    assert (table.turn, table.battle.activation) == ("Bolt", None)
    user.press(window, "Ctrl+Z")
    assert (table.turn, table.ship("A1").has_moved) == ("Ash", False)
    for keys in ("Ctrl+Return", "Ctrl+Return", "Ctrl+Return", "Return"):
        user.press(window, keys)
    assert table.phase == "end"
    assert "marked at no beacon: A1 and B1" in user.reads(window)
    user.click(window, "Score round 1")
    assert table.battle.round == 2


def test_passive_fire_says_whose_choice_it_is(table, open_window, user):
    window = open_window(table.campaign, "companion")
    user.press(window, "Return")
    assert "It is for Bolt to choose whether to fire." in user.reads(window)


def test_a_gunship_s_two_blasters_are_told_apart(tmp_path, open_window, user):
    (table := Table(tmp_path)).roll_off()
    window = open_window(table.campaign, "companion")
    user.type(user.field(window, "Ship class"), "Gun\t")
    assert all(words in user.reads(window) for words in ("Primary: Blasters", "Auxiliary: Blasters"))
