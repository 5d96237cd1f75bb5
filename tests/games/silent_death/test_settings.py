import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.settings import GUIDE, Settings
from tests.support.silent_death.league import Club


@pytest.fixture
def club_with(tmp_path):
    return lambda **settings: Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", **settings)


def brawl(club, winner="Ash"):
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.do(do.Ally(code, "Comet", "Ash"), do.Ally(code, "Dart", "Bolt"))
    return do.Result(code, winner, {"Ash": 260, "Comet": 0, "Bolt": 0, "Dart": 21})


def test_every_setting_has_a_label_and_shows_on_the_reference_sheet(club_with):
    club = club_with()
    assert list(GUIDE.labels) == list(Settings.__struct_fields__)
    for field in GUIDE.labels.keys() - {"bands", "lowest_award"}:
        before, value = club.view("rules"), getattr(club.league.settings, field)
        others = [each for each in GUIDE.choices.get(field, ()) if each != value]
        club.do(do.ChangeSettings({field: others[0] if others else value + 1}))
        assert club.view("rules") != before, field


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"budgit": 1}, "Did you mean “budget”?"),
        ({"boost_price": 0}, "from 1 to"),
        ({"decline_cost": "ten"}, "a whole number"),
        ({"retries": "never"}, "no such choice"),
        ({"bands": [{"ftpv": 50, "cp": 5}, {"ftpv": 90, "cp": 9}]}, "must start lower"),
    ],
)
def test_a_senseless_setting_is_refused(club_with, changes, words):
    club_with().refuses(do.ChangeSettings(changes), words)


def test_the_starting_kit_changes_for_everyone_until_the_start(club_with):
    club = club_with(start=False)
    club.do(
        do.ChangeSettings({"starting_cp": 40, "starting_challenges": 3, "starting_resources": 0}), do.Start()
    )
    club.do(do.ChangeSettings({"starting_cp": 50}), do.Join("Echo", "Vey"))
    assert (club.cp("Ash", "Echo"), club.challenges("Ash"), club.view("to-do")) == ((40, 50), 3, [])


def test_new_bands_apply_from_now_on_even_when_the_past_is_corrected(club_with):
    club = club_with()
    code = club.fight("Ash", "Bolt")
    club.do(do.ChangeSettings({"bands": [{"ftpv": 100, "cp": 50}], "lowest_award": 1}))
    club.fight("Bolt", "Comet")
    club.fight("Comet", "Dart", 99)
    club.do(do.Correct(code, "Ash", {"Ash": 150, "Bolt": 0}, "Misread"))
    assert club.cp("Ash", "Bolt", "Comet") == (45, 75, 26)


def test_a_club_sets_its_own_limits_and_fees(club_with):
    club = club_with(
        challenges_a_week=2, decline_cost=3, free_decline_battles=1, paid_battle_fee=4, challenge_price=7
    )
    club.declined("Ash", "Bolt")
    club.schedule("Ash", "Comet")
    club.schedule("Ash", "Dart")
    club.declined("Bolt", "Ash")
    club.arrange("Comet", "Dart")
    club.do(do.BuyChallenge("Dart"))
    assert club.cp("Ash", "Bolt", "Comet", "Dart") == (25, 22, 21, 14)


def test_a_club_sets_its_own_awards(club_with):
    club = club_with(draw_cp=5, no_show_penalty=1, no_show_award=2)
    club.do(do.Result(club.schedule("Ash", "Bolt"), None, {"Ash": 0, "Bolt": 0}))
    club.do(do.NoShow(club.schedule("Comet", "Dart"), "Dart"))
    assert club.cp("Ash", "Bolt", "Comet", "Dart") == (30, 30, 27, 24)


def test_a_club_sets_its_own_resource_prices(club_with):
    prices = {"major_reward_price": 1, "loser_reward_price": 2, "roll_price": 4, "keep_minor_price": 6}
    club = club_with(boost_price=3, boost_bonus=100, trade_minor_price=7, **prices)
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "major", 3), do.RollDraw("Ash", 1), do.PayToRoll("Ash"))
    club.do(do.Claim(code, "Bolt", "minor"), do.Choose("Bolt", "Informant"), do.Choose("Bolt", "Informant"))
    club.do(do.Used(code, "Bolt", "Informant", keep=True), do.Trade("Bolt", "Informant", up=True))
    assert club.cp("Ash", "Bolt") == (32, 10)


def test_a_decline_can_stop_at_nothing(club_with):
    club = club_with(short_decline="floor", starting_cp=4)
    club.declined("Ash", "Bolt")
    assert club.cp("Bolt") == 0


def test_a_player_who_cannot_pay_can_be_made_to_accept(club_with):
    club = club_with(short_decline="must-accept", starting_cp=4)
    club.refuses(do.Decline(club.challenge("Ash", "Bolt")), "6 short")


def test_a_declined_challenger_can_be_held_to_one_retry(club_with):
    club = club_with(retries="one")
    club.declined("Ash", "Bolt")
    club.declined("Ash", "Comet")
    club.refuses(do.Challenge("Ash", "Dart"), "no retry left")


def test_paid_battles_can_be_left_out_of_a_full_week(club_with):
    club = club_with(scheduled="challenges")
    club.arrange("Ash", "Bolt")
    club.schedule("Ash", "Comet")
    club.declined("Dart", "Ash")
    assert club.cp("Ash") == 5


def test_a_pair_can_be_held_to_one_paid_battle_a_week(club_with):
    club = club_with(paid_pairs="once-a-week")
    club.arrange("Ash", "Bolt")
    club.refuses(do.Arrange(("Bolt", "Ash")), "this week")
    club.close_week()
    club.arrange("Bolt", "Ash")


@pytest.mark.parametrize(
    ("ruling", "winner", "held"),
    [("nobody", "Ash", (1, 2)), ("tied", "Ash", (1, 3)), ("tied", None, (1, 2)), ("everyone", None, (2, 3))],
)
def test_a_tie_for_least_cp_follows_the_ruling(club_with, ruling, winner, held):
    club = club_with(least_cp_tie=ruling)
    club.do(brawl(club, winner))
    assert club.challenges("Ash", "Bolt") == held


def test_the_losers_average_can_be_rounded(club_with):
    club = club_with(average="nearest")
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.do(do.Ally(code, "Comet", "Bolt"), do.Ally(code, "Dart", "Bolt"))
    club.do(do.Result(code, "Ash", {"Ash": 260, "Bolt": 0, "Comet": 0, "Dart": 31}))
    assert club.cp("Ash") == 55


def test_joining_as_an_ally_can_use_the_weekly_issue(club_with):
    club = club_with(ally_issue="used")
    brawl(club)
    club.refuses(do.Challenge("Comet", "Dart"), "this week's challenge")
    club.challenge("Bolt", "Dart")


def test_recruiting_time_can_be_enforced_in_real_hours_across_a_clock_change(club_with):
    club = club_with(early_multiplayer="refuse", recruiting_hours=48)
    code = club.challenge("Ash", "Bolt", multiplayer=True)
    club.do({"do": "accept", "battle": code, "at": "2026-03-07T12:00-08:00"})
    result = {"do": "result", "battle": code, "winner": None, "tpv": {"Ash": 0, "Bolt": 0}}
    club.refuses(result | {"at": "2026-03-09T12:59-07:00"}, "48 hours")
    club.do(result | {"at": "2026-03-09T13:00-07:00"})


def test_the_undefeated_can_rank_by_wins(club_with):
    club = club_with(undefeated="most-wins")
    club.fight("Ash", "Dart", 250)
    club.fight("Bolt", "Dart", 10)
    club.fight("Bolt", "Comet", 10, paid=True)
    assert club.titled("commander") == ["Bolt"]


def test_commander_can_pass_down_from_the_emperor(club_with):
    club = club_with(both_titles="passes-down")
    club.fight("Ash", "Dart", 250)
    club.fight("Bolt", "Dart", 10)
    assert [(row.player, row.why) for row in club.view("titles")] == [
        ("Ash", "Most CP (55)"),
        ("Bolt", "Best win/loss ratio after the Emperor (1–0)"),
    ]
