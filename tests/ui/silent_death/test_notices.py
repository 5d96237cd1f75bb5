"""What Game night says about the latest step."""

from campaign_manager.games.silent_death import actions as do
from tests.support.phones import Venue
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


def test_closing_a_week_tells_of_a_result_that_waits_in_the_inbox(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    club.schedule("Ash", "Bolt")
    result = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}}
    Venue(club.path).phone("Ash").send(result, 202)
    club.campaign.refresh()

    def read(form):
        assert "not counted here: 1 item from phones.\nB1: Ash beat Bolt, 212 to 40" in user.reads(form)

    with user.answering(read):
        user.click(open_window(club.campaign).page.screen_shown(), "Close")


def test_what_the_closing_form_warned_of_does_not_then_cover_the_standings(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.fight("Ash", "Bolt")
    window = open_window(club.campaign)

    def close(form):
        assert "Still waiting for Ash" in user.reads(form)
        assert "inbox" not in user.reads(form)
        user.click(form.confirm_button)

    with user.answering(close):
        user.click(window.page.screen_shown(), "Close week")
    assert (window.page.session.state.week, window.toasts.shown) == (2, [])
