import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.corrections import correct, forgotten_battle
from tests.support.silent_death.fleets_and_pay import fight_with_a_won_resource
from tests.support.silent_death.league import Club, as_line


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


def won_by(code, winner, tpv=100, **more):
    return do.Correct(
        code, winner, {"Ash": 0, "Bolt": 0} | ({winner: tpv} if winner else {}), "Misread", **more
    )


def amend(club, words, action):
    return club.do({"do": "amend", "entry": club.entry(words), "action": as_line(action), "reason": "A slip"})


def test_an_ex_winners_free_minor_is_repriced_and_keeps_its_die(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "minor"), do.RollDraw("Ash", 10), do.Claim(code, "Bolt", "minor"))
    club.do(won_by(code, "Bolt"))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((15, 40), (2, 2))
    assert club.holds("Ash") == ["minor Bloodthirsty"]


def test_an_ex_winners_major_conflicts_until_it_is_let_stand(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "major"))
    club.refuses(won_by(code, "Bolt"), "may only buy a minor")
    club.do(won_by(code, "Bolt", keep=True))
    assert (club.cp("Ash"), club.draws("Ash")) == (15, ["major"])


def test_a_purchase_let_stand_makes_a_debt_and_is_never_asked_about_again(club):
    code = club.fight("Ash", "Bolt", 250)
    club.do(*[do.BuyChallenge("Ash")] * 3)
    club.refuses(won_by(code, "Ash", 100), "5 short")
    club.do(won_by(code, "Ash", 100, keep=True), won_by(code, "Ash", 10))
    assert (club.cp("Ash"), club.challenges("Ash")) == (-15, 4)


def test_rewards_lapse_when_a_win_becomes_a_draw_and_revive_with_the_same_dice(club):
    code = club.fight("Ash", "Bolt")
    club.campaign.die = lambda sides: 80
    club.do(do.Claim(code, "Ash", "major"), do.RollDraw("Ash"), won_by(code, None))
    assert club.warned("claims a major resource” lapses")
    assert (club.cp("Ash"), club.holds("Ash"), club.draws("Ash")) == (25, [], [])
    club.campaign.die = None
    club.do(won_by(code, "Ash"))
    assert (club.cp("Ash"), club.holds("Ash")) == (30, ["major Ambush"])


def test_a_void_takes_back_the_award_the_record_and_all_that_the_rewards_led_to(club):
    club.do(do.Choose("Ash", "Informant"))
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "minor", 5), do.RollDraw("Ash", 1), do.Claim(code, "Bolt", "minor"))
    club.do(do.Upgrade("Ash", "minor", ("Informant", "Bloodthirsty")), do.RollDraw("Ash", 80))
    club.do(do.Void(code, "Illegal fleet"))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((25, 25), (2, 2))
    assert (club.holds("Ash"), club.draws("Bolt"), club.record("Ash")) == (["minor Informant"], [], (0, 0, 0))


def test_a_void_moves_no_die_to_another_draw(club):
    first, second = club.fight("Ash", "Bolt"), club.fight("Ash", "Comet", paid=True)
    club.do(do.Claim(first, "Ash", "minor"), do.Claim(second, "Ash", "minor"), do.RollDraw("Ash", 10))
    club.do(do.Void(first, "Illegal fleet"))
    assert (club.holds("Ash"), club.draws("Ash")) == ([], ["minor"])


def test_a_void_returns_fees_and_leaves_an_earlier_free_decline_free(club):
    code = club.fight("Ash", "Bolt", paid=True)
    club.schedule("Comet", "Bolt")
    club.declined("Dart", "Bolt")
    club.do(do.Void(code, "Illegal fleet"))
    assert club.cp("Ash", "Bolt") == (25, 25)


def test_only_a_played_battle_is_corrected_or_voided_and_with_a_reason(club):
    code = club.schedule("Ash", "Bolt")
    club.refuses(won_by(code, "Ash"), "no result yet")
    club.refuses(do.Void(code, "Why"), "no result yet")
    club.do(do.Result(code, "Ash", {"Ash": 1, "Bolt": 0}))
    club.refuses(do.Void(code, " "), "needs a reason")
    club.refuses(won_by(code, "Ash", bonus_cp={"Dart": 2}, keep=True), "Dart is not in B1")
    club.do(do.Void(code, "Illegal fleet"))
    club.refuses(do.Void(code, "Again"), "without a result")
    club.refuses(won_by(code, "Ash"), "without a result")


def test_a_void_battle_given_a_result_again_loses_its_refund(club):
    code = club.fight("Ash", "Bolt", paid=True)
    club.do(do.Void(code, "Illegal fleet"))
    club.campaign.correct(club.campaign.plan(correct(club.league, won_by(code, "Bolt"))))
    assert club.cp("Ash", "Bolt") == (15, 30)


def test_a_mistyped_die_is_amended(club):
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "minor"), do.RollDraw("Ash", 19))
    amend(club, "rolls 19", do.RollDraw("Ash", 91))
    assert club.holds("Ash") == ["minor Feud"]


def test_a_wrong_decline_is_amended_to_an_acceptance(club):
    code = club.declined("Ash", "Bolt")
    club.close_week()
    amend(club, "declines", do.Accept(code))
    assert (club.cp("Bolt"), club.challenges("Ash"), club.battle(code).status) == (25, 1, "accepted")


def test_an_illegal_fleet_found_later_can_be_a_forfeit_even_after_a_rename(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Rename("Ash", "Ember"))
    amend(club, "Ash beat Bolt", do.NoShow(code, "Ember", forfeit=True))
    assert (club.cp("Ember", "Bolt"), club.record("Bolt")) == ((15, 30), (1, 0, 0))


def test_a_forgotten_battle_goes_into_its_own_week(club):
    club.close_week()
    club.fight("Ash", "Comet")
    actions = [
        do.Challenge("Ash", "Bolt", "B2"),
        do.Accept("B2"),
        do.Result("B2", "Ash", {"Ash": 50, "Bolt": 0}),
    ]
    change = replace(forgotten_battle(club.league, 1, actions), reason="Sheet found")
    club.campaign.correct(club.campaign.plan(change))
    assert (club.battle("B2").week, club.view("progress")[0].cp) == (1, (25, 35, 50))


def test_a_battle_put_into_the_past_takes_no_later_battles_code(club):
    club.close_week()
    club.fight("Ash", "Comet")
    paid = {"do": "arrange", "players": ["Bolt", "Dart"]}
    club.do({"do": "insert", "before": club.entry("Week 1 closes"), "actions": [paid], "reason": "Forgotten"})
    amend(club, "pay to fight", do.Arrange(("Dart", "Bolt")))
    assert [(row.battle, row.status) for row in club.view("battles")] == [
        ("B2", "accepted"),
        ("B1", "played"),
    ]


def test_a_result_is_kept_without_a_resource_that_a_correction_takes_away(club):
    second = fight_with_a_won_resource(club)
    club.refuses(do.Void("B1", "Illegal fleet"), "to keep the result without it")
    club.do(do.Void("B1", "Illegal fleet", keep=True))
    assert club.warned("Ash beat Comet, 100 to 0” is kept: Ash holds no temporary called “Informant”.")
    assert (club.battle(second).status, club.record("Ash"), club.cp("Ash")) == ("played", (1, 0, 0), 30)
