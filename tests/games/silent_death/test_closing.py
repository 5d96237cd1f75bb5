"""Closing a week says what is still waiting, and closing the season says what it would cost."""

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.fleets_and_pay import paying
from tests.support.silent_death.league import Club


def feuding(folder, lead):
    """Ash is owed 1d4 CP a week for five weeks, and Bolt leads."""
    club = Club(folder, "Ash", "Bolt", "Comet", weeks=5)
    club.do(paying(club.league), do.Choose("Ash", "Feud"))
    club.give("Bolt", lead)
    return club


def test_closing_a_week_names_what_waits_for_each_player(tmp_path):
    club = feuding(tmp_path, 1)
    club.fight("Comet", "Bolt")
    club.close_week()
    assert club.warnings == (
        "Still waiting for Ash: 1 weekly roll for Feud (1 to 4 CP), 1 resource to share and "
        "1 starting resource to choose.",
        "Still waiting for Bolt: 2 starting resources to choose.",
        "Still waiting for Comet: 1 reward to claim (B1) and 2 starting resources to choose.",
    )


def test_closing_the_season_counts_every_roll_and_says_that_the_throne_hangs_on_them(tmp_path):
    club = feuding(tmp_path, 20)
    for _ in range(5):
        club.close_week()
    assert club.warned("5 weekly rolls for CP are still owed") and club.warned("enough to change the Emperor")
    assert club.warned("Never settled for Ash: 5 weekly rolls for Feud (5 to 20 CP)")


def test_rolls_that_cannot_reach_the_leader_threaten_no_title(tmp_path):
    club = feuding(tmp_path, 21)
    for _ in range(5):
        club.close_week()
    assert club.warned("5 weekly rolls") and not club.warned("enough to change")
