"""What Game night says about the latest step."""

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club


def test_a_warning_goes_when_its_result_is_undone(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    club.schedule("Ash", "Bolt", multiplayer=True)
    window = open_window(club.campaign)
    window.page.session.record(do.Result("B1", "Ash", {"Ash": 212, "Bolt": 40}))
    assert any("recruiting" in toast.text for toast in window.toasts.shown)
    user.click(window.page.screen_shown().just_now, "Undo")
    assert not any("recruiting" in toast.text for toast in window.toasts.shown)


def test_an_override_is_shown_with_its_reason(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", starting_resources=0)
    club.challenge("Ash", "Bolt")
    club.do(do.Challenge("Ash", "Comet"), waive="Away next week")
    night = open_window(club.campaign).page.screen_shown()
    assert "Allowed anyway: Away next week" in user.reads(night.just_now)
