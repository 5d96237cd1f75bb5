import pytest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


def two_against_two(club):
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.do(do.Ally(code, "Comet", "Ash"), do.Ally(code, "Dart", "Bolt"))
    return code


def test_the_winner_earns_by_band_and_never_less_than_five(club):
    code = club.schedule("Ash", "Bolt")
    bands = {
        -35: 5,
        0: 5,
        49: 5,
        50: 10,
        99: 10,
        100: 15,
        149: 15,
        150: 20,
        199: 20,
        200: 25,
        249: 25,
        250: 30,
    }
    for ftpv, award in bands.items():
        club.do(do.Result(code, "Ash", {"Ash": 40 + ftpv, "Bolt": 40}))
        assert club.cp("Ash", "Bolt") == (25 + award, 25)
        club.undo()


def test_the_ledger_shows_the_arithmetic(club):
    club.fight("Ash", "Bolt", 212, 40)
    line = [row for row in club.view("ledger") if row.player == "Ash"][-1]
    assert (line.reason, line.cp, line.balance) == ("Beat Bolt (B1)", 20, 45)
    assert line.working == "212 − 40 = FTPV 172, and 150–199 earns 20 CP"


def test_the_loser_gains_a_challenge(club):
    club.fight("Ash", "Bolt")
    assert club.challenges("Ash", "Bolt") == (1, 3)


def test_a_winner_who_earns_least_gains_the_challenge(club):
    club.fight("Ash", "Bolt", 40, 0, bonus={"Bolt": 8})
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((30, 33), (2, 2))


def test_nobody_gains_a_challenge_when_all_earn_alike(club):
    club.fight("Ash", "Bolt", 40, 0, bonus={"Bolt": 5})
    assert club.challenges("Ash", "Bolt") == (1, 2)


def test_each_winner_scores_against_the_losers_exact_average(club):
    club.do(do.Result(two_against_two(club), "Comet", {"Ash": 260, "Comet": 0, "Bolt": 0, "Dart": 21}))
    assert club.cp("Ash", "Comet", "Bolt", "Dart") == (50, 30, 25, 25)
    assert club.challenges("Ash", "Comet", "Bolt", "Dart") == (1, 1, 3, 2)


def test_a_draw_earns_nothing_but_the_least_earner_still_gains_a_challenge(club):
    code = club.schedule("Ash", "Bolt")
    club.do(do.Result(code, None, {"Ash": 200, "Bolt": 0}, {"Ash": 2}))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((27, 25), (1, 3))
    assert club.record("Bolt") == (0, 0, 1)
    club.refuses(do.Claim(code, "Ash", "minor"), "was a draw")


@pytest.mark.parametrize(
    ("winner", "tpv", "bonus", "words"),
    [
        ("Comet", {"Ash": 1, "Bolt": 0}, None, "Comet is not in B1"),
        ("Ash", {"Ash": 1}, None, "missing for Bolt"),
        ("Ash", {"Ash": 1, "Bolt": -1}, None, "must be from 0"),
        ("Ash", {"Ash": 1, "Bolt": 0, "Dart": 0}, None, "Dart is not in B1"),
        ("Ash", {"Ash": 1, "ash": 2, "Bolt": 0}, None, "named twice"),
        ("Ash", {"Ash": 1, "Bolt": 0}, {"Dart": 2}, "Dart is not in B1"),
        ("Ash", {"Ash": 1, "Bolt": 0}, {"Ash": -2}, "must be from 0"),
    ],
)
def test_a_result_that_does_not_fit_its_battle_is_refused(club, winner, tpv, bonus, words):
    club.refuses(do.Result(club.schedule("Ash", "Bolt"), winner, tpv, bonus), words)


def test_a_result_goes_in_once_and_a_likely_duplicate_or_slip_is_warned_of(club):
    code = club.fight("Ash", "Bolt", 312, 40)
    assert club.warned("over the budget")
    club.refuses(do.Result(code, "Ash", {"Ash": 312, "Bolt": 40}), "has a result already")
    club.fight("Ash", "Bolt", 312, 40, paid=True)
    assert club.warned("same sheet")


def test_a_late_result_keeps_when_it_was_played_and_when_it_was_entered(club):
    code = club.schedule("Ash", "Bolt")
    club.wait(days=3)
    club.do(
        {
            "do": "result",
            "battle": code,
            "winner": None,
            "tpv": {"Ash": 0, "Bolt": 0},
            "at": "2026-03-03T20:00Z",
        }
    )
    line = club.view("history")[-1]
    assert (line.at.day, line.entered.day) == (3, 5)


def test_two_friends_can_farm_paid_battles_but_the_repeat_is_flagged(club):
    club.fight("Ash", "Bolt", 250, 0, paid=True)
    code = club.arrange("Bolt", "Ash")
    assert club.warned("1 paid battle already")
    club.do(do.Result(code, "Bolt", {"Ash": 0, "Bolt": 250}))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((35, 35), (3, 3))


@pytest.mark.parametrize("forfeit", [False, True])
def test_an_absentee_loses_ten_and_the_opponent_has_five_and_the_challenge_back(club, forfeit):
    code = club.schedule("Ash", "Bolt")
    club.do(do.NoShow(code, "Bolt", forfeit))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((30, 15), (2, 2))
    assert (club.record("Ash"), club.record("Bolt")) == ((1, 0, 0), (0, 1, 0))
    club.refuses(do.Claim(code, "Ash", "minor"), "no reward")


def test_an_excused_no_show_is_voided(club):
    code = club.schedule("Ash", "Bolt")
    club.do(do.NoShow(code, "Bolt"), do.Void(code, "Excused"))
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash", "Bolt")) == ((25, 25), (2, 2))
    assert club.record("Bolt") == (0, 0, 0)
