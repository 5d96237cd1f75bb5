import pytest

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.views.table import ledger
from tests.support.billion_suns import FIGHTER, Table


def test_three_fighters_two_gunships_and_thirty_five_credits_earned_make_twenty_three(tmp_path):
    table = Table(tmp_path)
    table.round(("A4", 1), Ash=[FIGHTER, FIGHTER, FIGHTER, "Gunship"])
    assert table.credits == (-9 + 10, 0)
    table.round(Ash=[("Gunship", 2)])
    assert table.credits == (1 - 3 + 15, 0)
    table.do(do.Mark("A4", 1, within=False))
    table.round()
    assert (table.phase, table.credits) == ("finished", (23, 0))
    assert table.ranking() == [(1, "Ash", 1, 23), (2, "Bolt", 0, 0)]
    table.refuses(do.RollOff(game="G1"), "G1 is over")


def test_a_sector_goes_by_count_and_a_beacon_by_mass(tmp_path):
    table = Table(tmp_path)
    table.round(*((tag, 1) for tag in ("A1", "A2", "A3", "A4", "B1")), Ash=[FIGHTER] * 4, Bolt=["Gunship"])
    assert [(line.player, line.credits, line.balance, line.reason) for line in ledger(table.state)[-2:]] == [
        ("Ash", 5, -3, "Sector 1: 4 ships against 1"),
        ("Bolt", 5, 2, "Beacon 1: mass 1 against 0"),
    ]


def test_one_ship_counts_at_two_beacons_but_not_across_sectors(tmp_path):
    table = Table(tmp_path)
    table.round(("A1", 2), ("A1", 3), Ash=[("Gunship", 2)])
    assert table.credits == (12, 0)
    table.refuses(do.Mark("A1", 1), "in the other sector")


def test_a_ship_that_moves_is_measured_again(tmp_path):
    table = Table(tmp_path)
    table.round(("A1", 1), Ash=["Gunship"])
    table.jump()
    table.do(do.Activate("A1"), do.Score())
    assert table.credits == (-3 + 10 + 5, 0)


@pytest.mark.parametrize(("ruling", "each"), [("nobody", 0), ("split", 4), ("all", 10)])
def test_tied_control_follows_the_ruling(tmp_path, ruling, each):
    table = Table(tmp_path, tied_control=ruling)
    table.round(("A1", 1), ("B1", 1), Ash=["Gunship"], Bolt=["Gunship"])
    assert table.credits == (each - 3, each - 3)


@pytest.mark.parametrize(("ruling", "credits"), [("never", 3), ("alone", 8)])
def test_a_lone_fighter_holds_a_beacon_only_if_the_club_says_so(tmp_path, ruling, credits):
    table = Table(tmp_path, massless=ruling)
    table.round(("A1", 1), Ash=[FIGHTER])
    assert table.credits == (credits, 0)


@pytest.mark.parametrize(("ruling", "damage"), [("none", 2), ("each-round", 0)])
def test_damage_stays_between_rounds_unless_the_club_clears_it(tmp_path, ruling, damage):
    table = Table(tmp_path, repairs=ruling)
    table.jump(Ash=[FIGHTER], Bolt=[FIGHTER])
    table.do(do.Activate("A1"), do.Attack("A1", "auxiliary", "B1", (1, 2, 6)))
    table.refuses(do.Score(), "is in its Activation Phase")
    table.round()
    assert table.ship("B1").damage == damage


def test_the_winner_may_be_in_debt(tmp_path):
    table = Table(tmp_path, rounds=1)
    table.round(Ash=[FIGHTER], Bolt=["Gunship"])
    assert table.ranking() == [(1, "Ash", 1, -2), (2, "Bolt", 0, -3)]


@pytest.mark.parametrize(("ruling", "wins"), [("shared", 0), ("least-spent", 1)])
def test_a_final_tie_is_shared_or_goes_to_the_thriftier(tmp_path, ruling, wins):
    table = Table(tmp_path, rounds=1, final_tie=ruling)
    table.round(Ash=["Corvette"])
    assert table.credits == (0, 0)
    assert {row[1]: row[2] for row in table.ranking()} == {"Ash": 0, "Bolt": wins}
