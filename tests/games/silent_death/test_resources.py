"""In the test pack Ash is of Vey, Bolt of Orlan and Comet of Tessaly."""

import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import setup
from campaign_manager.games.silent_death.rules.draws import landing
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def claim(club, tier="minor", boost=0, name="Ash"):
    """A paid battle is won, and its reward claimed. The winner has 100 CP before the claim."""
    club.give("Comet", 10)
    code = club.fight(name, "Comet", paid=True)
    club.give(name, 100 - club.cp(name))
    club.do(do.Claim(code, name, tier, boost))
    return code


def gain(club, tier, d100, name="Ash"):
    code = claim(club, tier, name=name)
    club.do(do.RollDraw(name, d100))
    return code


def test_two_starting_minors_are_chosen_on_joining_or_later(club):
    club.refuses(do.Join("Dart", "Vey", ("Feud", "Informant", "Spare Parts")), "not 3")
    club.refuses(do.Join("Dart", "Vey", ("Ambush",)), "no minor resource")
    club.refuses(do.Join("Dart", "Vey", ("Press Gang",)), "reroll for Vey")
    club.do(do.Join("Dart", "Vey", (" feud",)))
    club.refuses(do.RollDraw("Dart", 10), "no resource waiting")
    club.do(do.Choose("Dart", "Feud"))
    assert club.warned("do not add up")
    club.refuses(do.Choose("Dart", "Informant"), "every starting resource")


def test_the_winners_minor_is_free_and_the_losers_costs_ten(club):
    code = club.fight("Ash", "Bolt")
    club.refuses(do.Claim(code, "Bolt", "major"), "only buy a minor")
    club.refuses(do.Claim(code, "Bolt", "minor", 5), "only a winner may boost")
    club.refuses(do.Claim(code, "Comet", "minor"), "not in B1")
    club.refuses(do.Claim(code, "Ash", "greater"), "minor or a major")
    club.refuses(do.Claim(code, "Ash", "minor", 7), "steps of 5")
    club.refuses(do.Claim(code, "Ash", "major", 35), "5 short")
    club.do(do.Claim(code, "Ash", "minor"), do.Claim(code, "Bolt", "minor"))
    assert club.cp("Ash", "Bolt") == (40, 15)
    club.refuses(do.Claim(code, "Ash", "major"), "already")


def test_a_reward_waits_across_weeks_until_it_is_rolled_passed_or_given_up(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Bolt", "minor"), do.CloseWeek())
    assert [task.kind for task in club.view("to-do") if task.battle] == ["draw", "reward"]
    club.do(do.PassReward(code, "Ash"), do.Forgo("Bolt"))
    assert [task for task in club.view("to-do") if task.battle] == []
    assert club.cp("Bolt") == 15


def test_over_100_is_a_choice_without_the_houses_reroll_rows(club):
    claim(club, "minor", boost=10)
    club.do(do.RollDraw("Ash", 81))
    club.refuses(do.RollDraw("Ash", 5), "rolled 101 already")
    club.refuses(do.Pick("Ash", "Press Gang"), "not on offer")
    club.do(do.Pick("Ash", "rock charts"))
    assert (club.holds("Ash"), club.cp("Ash")) == (["minor Rock Charts"], 90)


def test_paying_over_100_rolls_a_tier_up_without_the_boost(club):
    claim(club, "major", boost=10)
    club.refuses(do.PayToRoll("Ash"), "Only a total over 100")
    club.do(do.RollDraw("Ash", 85), do.PayToRoll("Ash"), do.RollDraw("Ash", 40))
    assert (club.holds("Ash"), club.cp("Ash")) == (["greater Bloodthirsty"], 70)


def test_over_100_on_the_greater_table_can_only_be_chosen(club):
    claim(club, "major")
    club.do(do.RollDraw("Ash", 100, modifier=1), do.PayToRoll("Ash"), do.RollDraw("Ash", 100, modifier=1))
    club.refuses(do.PayToRoll("Ash"), "No table is above")
    club.do(do.Pick("Ash", "Shipyard"))
    assert club.holds("Ash") == ["greater Shipyard"]


@pytest.mark.parametrize(("boost", "overflows"), [(5, 10), (25, 50), (50, 100)])
def test_each_five_cp_of_boost_overflows_one_roll_in_ten(club, boost, overflows):
    claim(club, boost=boost)
    (draw,) = club.league.draws.values()
    stages = [landing(club.league.pack, "minor", "Vey", face + draw.boost).stage for face in range(1, 101)]
    assert stages.count("over") == overflows


def test_a_total_of_0_is_the_first_row_and_100_the_last(club):
    claim(club)
    club.refuses(do.RollDraw("Ash", 0), "1 to 100")
    club.refuses(do.RollDraw("Ash", 101), "1 to 100")
    club.do(do.RollDraw("Ash", 5, modifier=-5))
    gain(club, "minor", 100)
    assert club.holds("Ash") == ["minor Bloodthirsty", "minor Feud"]


def test_under_0_is_a_choice_a_tier_down_or_a_paid_reroll_that_keeps_the_boost(club):
    claim(club, "major", boost=5)
    club.do(do.RollDraw("Ash", 1, modifier=-12), do.Pick("Ash", "Informant"))
    assert club.holds("Ash") == ["minor Informant"]
    club.undo()
    club.do(do.PayToRoll("Ash"), do.RollDraw("Ash", 66))
    assert (club.holds("Ash"), club.cp("Ash")) == (["major Ambush"], 75)


def test_under_0_on_the_minor_table_offers_nothing(club):
    claim(club)
    club.do(do.RollDraw("Ash", 1, modifier=-2))
    club.refuses(do.Pick("Ash", "Informant"), "take nothing")


def test_a_preferred_neighbour_may_be_taken_instead(club):
    gain(club, "minor", 30)
    club.refuses(do.RollDraw("Ash", 5), "Choose Spare Parts or Informant")
    club.do(do.Pick("Ash", "Informant"))
    assert club.holds("Ash") == ["minor Informant"]


def test_the_table_does_not_wrap_round_to_a_preferred_row(club):
    gain(club, "minor", 1, "Bolt")
    assert club.holds("Bolt") == ["minor Bloodthirsty"]


def test_a_preferred_neighbour_rescues_a_reroll_row_or_the_player_rolls_again(club):
    gain(club, "minor", 60)
    club.refuses(do.Pick("Ash", "Press Gang"), "Take Informant, or roll again")
    club.do(do.RollDraw("Ash", 1))
    assert club.holds("Ash") == ["minor Bloodthirsty"]


def test_a_reroll_row_is_rolled_again_with_the_same_boost(club):
    claim(club, "major", boost=5, name="Bolt")
    club.do(do.RollDraw("Bolt", 20))
    assert (club.holds("Bolt"), club.draws("Bolt")) == ([], ["major"])
    club.do(do.RollDraw("Bolt", 41))
    assert club.holds("Bolt") == ["major Flight School"]


def test_a_table_with_no_row_for_the_house_is_never_rolled_on(club, monkeypatch):
    monkeypatch.setattr(setup, "require_sound", lambda *_: None)  # an older file may hold one
    claim(club)
    club.do(
        do.ChangePack(resources=tuple(replace(row, reroll=("Vey",)) for row in club.league.pack.resources))
    )
    club.refuses(do.RollDraw("Ash", 10), "no row that Vey may take")


def test_draws_are_rolled_oldest_first(club):
    claim(club, "major")
    gain(club, "minor", 10)
    assert (club.holds("Ash"), club.draws("Ash")) == (["major Bloodthirsty"], ["minor"])


def test_the_apps_roll_is_recorded_and_stays_in_the_history_when_undone(club):
    claim(club)
    club.campaign.die = lambda sides: 17
    assert club.campaign.preview(do.RollDraw("Ash")).needs_dice
    club.do(do.RollDraw("Ash", witness="Comet"))
    club.undo()
    club.reopen()
    line = club.view("history")[-1]
    assert (line.dice, line.standing) == ("d100: 17 (rolled by the app, seen by Comet)", "undone")
    assert (club.holds("Ash"), club.draws("Ash")) == ([], ["minor"])


@pytest.mark.parametrize("d100", [10, 30])
def test_nobody_witnesses_their_own_roll_without_a_warning(club, d100):
    claim(club)
    club.do(do.RollDraw("Ash", d100, witness="ash"))
    assert club.warned("witness")


def test_a_used_temporary_drops_a_tier_once_a_battle_and_a_minor_leaves_nothing(club):
    code = gain(club, "major", 30)
    club.do(do.Choose("Ash", "Spare Parts"), do.Used(code, "Ash", "Spare Parts"))
    assert (club.holds("Ash"), club.draws("Ash")) == (["minor Spare Parts"], ["minor"])
    club.refuses(do.Used(code, "Ash", "Spare Parts"), "already")
    club.do(do.Used(club.fight("Ash", "Bolt"), "Ash", "Spare Parts"))
    assert (club.holds("Ash"), club.draws("Ash")) == ([], ["minor"])


def test_keeping_a_used_temporary_costs_five_ten_or_twenty(club):
    gain(club, "major", 80)
    code = claim(club, "major")
    club.do(do.RollDraw("Ash", 100, modifier=1), do.PayToRoll("Ash"), do.RollDraw("Ash", 90))
    club.do(do.Choose("Ash", "Informant"))
    for name, left in (("Informant", 75), ("Ambush", 65), ("Minefield", 45)):
        club.do(do.Used(code, "Ash", name, keep=True))
        assert club.cp("Ash") == left
    assert (len(club.holds("Ash")), club.draws("Ash")) == (3, [])


def test_only_a_temporary_in_ones_own_finished_battle_is_used(club):
    club.do(do.Choose("Ash", "Bloodthirsty"), do.Choose("Ash", "Informant"))
    club.refuses(do.Used(club.fight("Comet", "Ash"), "Ash", "Bloodthirsty"), "permanent")
    club.refuses(do.Used(club.fight("Bolt", "Comet"), "Ash", "Informant"), "not in B2")
    club.refuses(do.Used(club.schedule("Ash", "Bolt"), "Ash", "Informant"), "no result yet")


def test_two_of_a_tier_upgrade_to_one_draw_of_the_next(club):
    club.do(do.Choose("Ash", "Informant"), do.Choose("Ash", "Spare Parts"))
    club.refuses(do.Upgrade("Ash", "minor", ("Informant", "Informant")), "only one")
    club.refuses(do.Upgrade("Ash", "major", ("Informant", "Spare Parts")), "no major Informant")
    club.do(do.Upgrade("Ash", "minor", ("Informant", "Spare Parts")))
    assert (club.holds("Ash"), club.draws("Ash")) == ([], ["major"])


def test_only_the_highest_of_a_name_works_and_the_lower_wakes_when_it_goes(club):
    club.do(do.Choose("Ash", "Spare Parts"))
    code = gain(club, "major", 30)
    assert [(row.tier, row.active) for row in club.view("resources")] == [("minor", False), ("major", True)]
    club.do(do.Used(code, "Ash", "Spare Parts"))
    assert [(row.tier, row.active) for row in club.view("resources")] == [("minor", True)]


@pytest.mark.parametrize(("up", "draw", "cp"), [(False, "minor", 90), (True, "major", 85)])
def test_the_lower_of_a_duplicate_is_traded(club, up, draw, cp):
    club.do(do.Choose("Ash", "Spare Parts"))
    club.refuses(do.Trade("Ash", "Spare Parts"), "needs a duplicate")
    gain(club, "major", 30)
    club.do(do.Trade("Ash", "Spare Parts", up))
    assert (club.holds("Ash"), club.draws("Ash"), club.cp("Ash")) == (["major Spare Parts"], [draw], cp)


def test_a_major_trades_up_for_ten_and_a_greater_not_at_all(club):
    for _ in range(3):
        gain(club, "major", 10)
    for _ in range(2):
        club.do(do.Trade("Ash", "Bloodthirsty", up=True), do.RollDraw("Ash", 10))
    assert club.cp("Ash") == 70
    club.do(do.Trade("Ash", "Bloodthirsty"))
    club.refuses(do.Trade("Ash", "Bloodthirsty", up=True), "cannot be traded up")
    club.refuses(do.Upgrade("Ash", "greater", ("Bloodthirsty", "Bloodthirsty")), "cannot be upgraded")


def test_a_shared_resource_is_held_by_both_and_only_its_gainer_gives_it_up(club):
    club.do(do.Choose("Ash", "Feud"), do.Choose("Ash", "Informant"), do.Choose("Bolt", "Informant"))
    club.refuses(do.Share("Ash", "Informant", "Bolt"), "not a shared resource")
    club.do(do.Share("Ash", "Feud", "Bolt"))
    assert club.holds("Bolt") == ["minor Feud", "minor Informant"]
    club.refuses(do.Share("Ash", "Feud", "Comet"), "with Bolt already")
    club.refuses(do.Upgrade("Bolt", "minor", ("Feud", "Informant")), "Only Ash")
    club.do(do.Upgrade("Ash", "minor", ("Feud", "Informant")))
    assert club.holds("Bolt") == ["minor Informant"]


def test_a_held_resource_keeps_its_text_when_the_table_is_edited(club):
    club.do(do.Choose("Ash", "Informant"))
    club.do(do.ChangePack(resources=tuple(replace(row, effect="New") for row in club.league.pack.resources)))
    assert club.view("resources")[0].effect == "Set up after your opponent."
