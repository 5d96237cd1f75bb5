import pytest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club

FOUR = ("Ash", "Bolt", "Comet", "Dart")


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, *FOUR)


def test_a_challenge_is_spent_when_it_is_accepted(club):
    code = club.challenge("Ash", "Bolt")
    assert club.challenges("Ash") == 2
    club.do(do.Accept(code))
    assert club.challenges("Ash", "Bolt") == (1, 2)
    club.refuses(do.Accept(code), "has been accepted")
    club.refuses(do.Decline(code), "has been accepted")


def test_nobody_challenges_themselves_or_a_stranger(club):
    club.refuses(do.Challenge("Ash", " ASH "), "themselves", waive="Why not")
    club.refuses(do.Challenge("Ash", "Blot"), "Did you mean “Bolt”?")


def test_one_challenge_is_issued_a_week_and_buying_more_does_not_help(club):
    code = club.challenge("Ash", "Bolt")
    club.refuses(do.Challenge("Ash", "Comet"), "this week's challenge")
    club.do(do.Accept(code), do.BuyChallenge("Ash"))
    assert (club.cp("Ash"), club.challenges("Ash")) == (10, 2)
    club.refuses(do.Challenge("Ash", "Comet"), "this week's challenge")
    club.close_week()
    club.challenge("Ash", "Comet")


def test_a_player_fights_any_number_of_battles_a_week(club):
    for challenger in ("Bolt", "Comet", "Dart"):
        club.fight(challenger, "Ash")
    club.fight("Ash", "Bolt")
    assert club.record("Ash") == (1, 3, 0)


def test_declining_costs_ten_and_is_no_defeat(club):
    club.declined("Ash", "Bolt")
    assert club.cp("Ash", "Bolt") == (25, 15)
    assert club.challenges("Ash", "Bolt") == (2, 2)
    assert club.record("Ash") == club.record("Bolt") == (0, 0, 0)


def test_a_declined_challenger_tries_others_and_the_decliner_may_challenge_back(club):
    club.declined("Ash", "Bolt")
    club.refuses(do.Challenge("Ash", "Bolt"), "this week already")
    club.declined("Ash", "Comet")
    club.schedule("Ash", "Dart")
    club.schedule("Bolt", "Ash")
    club.close_week()
    club.challenge("Ash", "Bolt")


def test_declining_is_free_with_two_battles_played_arranged_or_accepted(club):
    club.fight("Bolt", "Ash")
    waiting = club.challenge("Comet", "Ash")
    club.arrange("Dart", "Ash")
    club.do(do.Decline(waiting))
    assert club.cp("Ash") == 15  # the fee alone


def test_cancelled_unanswered_and_last_weeks_battles_make_no_decline_free(club):
    club.schedule("Bolt", "Ash")
    club.close_week()
    club.schedule("Bolt", "Ash")
    club.do(do.Cancel(club.schedule("Comet", "Ash")))
    club.challenge("Ash", "Dart")
    club.declined("Dart", "Ash")
    assert club.cp("Ash") == 15


def test_a_penalty_makes_a_debt_and_a_debtor_buys_nothing(club):
    club.give("Bolt", -20)
    club.declined("Ash", "Bolt")
    assert club.cp("Bolt") == -5
    assert club.warned("in debt")
    club.refuses(do.BuyChallenge("Bolt"), "20 short of the 15")
    club.refuses(do.Arrange(("Ash", "Bolt")), "15 short of the 10")


def test_a_paid_battle_costs_ten_each_and_no_challenge(club):
    club.arrange("Ash", "Bolt")
    assert club.cp("Ash", "Bolt") == (15, 15)
    assert club.challenges("Ash", "Bolt") == (2, 2)
    club.challenge("Ash", "Bolt")
    club.refuses(do.Arrange(("Comet", "comet")), "two different")


def test_cancelling_returns_the_stakes_and_the_weekly_issue_but_not_the_code(club):
    club.do(do.Cancel(club.schedule("Ash", "Bolt")), do.Cancel(club.arrange("Ash", "Comet")))
    assert (club.cp("Ash", "Comet"), club.challenges("Ash")) == ((25, 25), 2)
    club.refuses(do.Challenge("Ash", "Bolt", " b1"), "is taken")
    club.refuses(do.Cancel("B1"), "was cancelled")
    club.refuses(do.Cancel(club.fight("Ash", "Bolt")), "has a result already")


def test_a_battle_with_no_code_is_given_a_free_one(club):
    club.do(do.Challenge("Ash", "Bolt"), do.Challenge("Bolt", "Ash", "B3"), do.Arrange(("Comet", "Dart")))
    assert [row.battle for row in club.view("battles")] == ["B1", "B3", "B4"]


def test_two_who_challenge_each_other_can_withdraw_one_for_nothing(club):
    club.schedule("Ash", "Bolt")
    club.do(do.Cancel(club.challenge("Bolt", "Ash")))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((25, 25), (1, 2))


def test_an_ally_spends_a_challenge_but_not_the_weekly_issue(club):
    code = club.challenge("Ash", "Bolt", multiplayer=True)
    club.refuses(do.Ally(code, "Comet", "Ash"), "not been accepted")
    club.do(do.Accept(code), do.Ally(code, "Comet", "Ash"), do.Ally(code, "Dart", "Comet"))
    assert club.league.billing(club.battle(code)) == "Ash + Comet + Dart v Bolt"
    club.refuses(do.Ally(code, "Dart", "Bolt"), "already")
    club.schedule("Comet", "Bolt")
    assert club.challenges("Comet") == 0
    club.declined("Dart", "Comet")
    assert club.cp("Comet") == 25  # the alliance counts as scheduled


def test_allies_need_a_battle_declared_multiplayer(club):
    club.refuses(do.Ally(club.schedule("Ash", "Bolt"), "Comet", "Ash"), "not declared multiplayer")


def test_a_reserved_challenge_cannot_be_spent_twice(club):
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.give("Comet", challenges=-1)
    waiting = club.challenge("Comet", "Dart")
    club.refuses(do.Ally(code, "Comet", "Ash"), f"reserved for {waiting}")
    club.do(do.Decline(waiting), do.Ally(code, "Comet", "Ash"))
    club.refuses(do.Challenge("Comet", "Ash"), "no challenge left")


def test_an_ally_who_pulls_out_has_the_challenge_back_and_the_rest_fight_on(club):
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.do(do.Ally(code, "Comet", "Ash"), do.Leave(code, "Comet"))
    club.refuses(do.Leave(code, "Ash"), "leads a side")
    club.do(do.Result(code, "Ash", {"Ash": 100, "Bolt": 0}))
    assert (club.challenges("Comet"), club.record("Comet")) == (2, (0, 0, 0))


@pytest.mark.parametrize(("hours", "warned"), [(23.9, True), (24, False)])
def test_fighting_before_a_day_of_recruiting_is_warned_of(club, hours, warned):
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.wait(hours=hours)
    club.do(do.Result(code, "Ash", {"Ash": 100, "Bolt": 0}))
    assert club.warned("recruiting") == warned


def test_a_referee_overrides_a_limit_and_the_history_says_why(club):
    club.challenge("Ash", "Bolt")
    club.do(do.Challenge("Ash", "Comet"), waive="Away next week")
    assert club.view("history")[-1].notes == ("Allowed by the referee: Away next week",)


def test_the_desk_says_who_may_challenge_whom_and_what_declining_costs(club):
    club.declined("Ash", "Bolt")
    club.schedule("Bolt", "Comet")
    club.schedule("Dart", "Comet")
    desk = {(row.by, row.to): row for row in club.view("challenges")}
    assert (desk["Ash", "Bolt"].in_short, desk["Bolt", "Ash"].in_short) == ("Asked", "Issued")
    assert (desk["Ash", "Comet"].decline_cost, desk["Ash", "Dart"].decline_cost) == (0, 10)
    for (by, to), row in desk.items():
        assert row.why_not == club.campaign.preview(do.Challenge(by, to)).why_not
