"""What held resources pay, and the odds of gaining one."""

from fractions import Fraction

import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.settings import band_table
from campaign_manager.games.silent_death.views.odds import odds
from tests.support.silent_death.fleets_and_pay import paying
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", weeks=4)
    club.do(paying(club.league))
    return club


def waiting(club, kind):
    return [task.text for task in club.view("to-do") if task.kind == kind]


def test_a_loser_who_kills_enough_pilots_hands_the_challenge_to_the_winner(club):
    club.do(do.Choose("Bolt", "Bloodthirsty"), do.Choose("Bolt", "Bloodthirsty"))
    code = club.schedule("Ash", "Bolt")
    club.do(do.Result(code, "Ash", {"Ash": 40, "Bolt": 0}, kills={"Bolt": 4, "Ash": 6}))
    assert club.cp("Ash", "Bolt") == (30, 33)
    assert club.challenges("Ash", "Bolt") == (2, 2)
    assert "4 enemy pilots killed × 2 CP" in club.player("Bolt").ledger[-1].working


def test_only_the_highest_of_a_name_pays(club):
    club.do(do.Choose("Ash", "Bloodthirsty"))
    club.do(do.Claim(club.fight("Ash", "Comet"), "Ash", "major"), do.RollDraw("Ash", 10))
    before, code = club.cp("Ash"), club.schedule("Bolt", "Ash")
    club.do(do.Result(code, "Bolt", {"Ash": 0, "Bolt": 10}, kills={"Ash": 3}))
    assert club.cp("Ash") == before + 12


def test_typed_cp_replaces_the_sum_for_that_player_alone(club):
    club.do(do.Choose("Ash", "Bloodthirsty"), do.Choose("Bolt", "Bloodthirsty"))
    code = club.schedule("Ash", "Bolt")
    club.do(do.Result(code, None, {"Ash": 0, "Bolt": 0}, {"Ash": 0}, {"Ash": 5, "Bolt": 1}))
    assert club.cp("Ash", "Bolt") == (25, 27)


def test_a_temporary_pays_only_when_played_and_then_waits_to_be_settled(club):
    club.do(do.Choose("Ash", "Informant"))
    club.fight("Ash", "Bolt", 10)
    assert (club.cp("Ash"), waiting(club, "used")) == (30, [])
    code = club.schedule("Comet", "Ash")
    club.do(do.Result(code, "Ash", {"Ash": 10, "Comet": 0}, used={"Ash": ("informant",)}))
    assert (club.cp("Ash"), waiting(club, "used")) == (40, ["Ash used Informant"])
    club.do(do.Used(code, "Ash", "Informant"))
    assert (club.holds("Ash"), waiting(club, "used")) == ([], [])
    club.do(do.Void(code, "Wrong table"))
    assert (club.cp("Ash"), club.holds("Ash"), waiting(club, "used")) == (30, ["minor Informant"], [])


def test_a_temporary_in_play_is_neither_played_elsewhere_nor_upgraded_away(club):
    club.do(do.Choose("Ash", "Informant"), do.Choose("Ash", "Bloodthirsty"))
    first, second = club.schedule("Ash", "Bolt"), club.schedule("Comet", "Ash")
    club.do(do.Declare(first, "Ash", "Informant"))
    club.refuses(do.Declare(second, "Ash", "Informant"), "has played Informant in B1")
    club.refuses(do.Upgrade("Ash", "minor", ("Informant", "Bloodthirsty")), "Settle that first")
    club.refuses(do.Declare(first, "Ash", "Bloodthirsty"), "works in every battle")
    club.do(do.Cancel(first), do.Declare(second, "Ash", "Informant"))


def test_a_weekly_roll_is_made_once_a_week_and_one_left_undone_waits(club):
    club.do(do.Choose("Bolt", "Press Gang"))
    club.close_week()
    club.do(do.SkipWeek())
    club.refuses(do.WeeklyRoll("Bolt", "Press Gang", (7, 1)), "A d6 shows 1 to 6")
    club.do(do.WeeklyRoll("Bolt", "Press Gang", (3, 4), "Ash"), do.WeeklyRoll("Bolt", "Press Gang", (1, 1)))
    assert club.cp("Bolt") == 34
    assert "for week 1" in club.player("Bolt").ledger[-2].working
    assert club.campaign.journal.timeline[-2].rolls[0].witness == "Ash"
    club.refuses(do.WeeklyRoll("Bolt", "Press Gang", (6, 6)), "owed no roll")


def test_a_shared_resource_pays_its_partner_from_the_week_it_is_shared(club):
    club.do(do.Choose("Ash", "Feud"))
    assert waiting(club, "share") == ["Ash has Feud to share"]
    club.close_week()
    club.do(do.Share("Ash", "Feud", "Bolt"), do.WeeklyRoll("Bolt", "Feud", (4,)))
    club.refuses(do.WeeklyRoll("Bolt", "Feud", (4,)), "owed no roll")
    assert [row.budget for row in club.view("fleets")] == [305, 305, 300]


@pytest.mark.parametrize(("boost", "over"), [(0, 0), (5, Fraction(1, 10)), (25, Fraction(1, 2)), (50, 1)])
def test_each_five_cp_adds_a_tenth_to_the_chance_of_going_over(club, boost, over):
    assert odds(club.league, "minor", "Orlan", boost).over == over


def test_the_odds_follow_rerolls_and_preferred_neighbours(club):
    offered = {row.name: chance for row, chance in odds(club.league, "minor", "Tessaly", 0).offered.items()}
    assert (offered["Rock Charts"], offered["Bloodthirsty"], sum(offered.values())) == (
        0,
        Fraction(20, 85),
        1,
    )
    offered = {row.name: chance for row, chance in odds(club.league, "minor", "Vey", 0).offered.items()}
    assert (offered["Press Gang"], offered["Informant"]) == (0, Fraction(50, 100))


def test_the_bands_can_scale_to_another_budget(club):
    club.do(do.ChangeSettings({"budget": 2000, "band_scale": "budget"}))
    assert band_table(club.league.settings)[0] == ("1667 or more", 30)
    club.fight("Ash", "Bolt", 1000, 0)
    assert club.cp("Ash") == 45


def test_the_title_race_says_what_each_needs_and_it_proves_true(club):
    club.give("Comet", 17)
    code = club.schedule("Ash", "Bolt")
    needs = {row.player: row.emperor for row in club.view("title-race")}
    assert (needs["Comet"], needs["Ash"]) == ("Leads by 17 CP", "Win B1 by FTPV 150 or more")
    club.do(do.Result(code, "Ash", {"Ash": 149, "Bolt": 0}))
    assert club.titled("emperor") == ["Comet"]
    club.do(do.Correct(code, "Ash", {"Ash": 150, "Bolt": 0}, "Misread"))
    assert club.titled("emperor") == ["Ash"]


def test_a_pair_who_keep_paying_to_meet_are_flagged(club):
    club.fight("Ash", "Bolt", 260, paid=True)
    assert club.view("paid-pairs") == []
    club.fight("Bolt", "Ash", 260, paid=True)
    assert [(pair.players, pair.battles, pair.net_cp) for pair in club.view("paid-pairs")] == [
        ("Ash and Bolt", 2, 20)
    ]
