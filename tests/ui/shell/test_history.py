import time
from datetime import UTC, datetime

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.actions import Adjust, BuyChallenge
from ui.shell.times import local_time


def cp_of(campaign):
    return {player.name: player.cp for player in campaign.state.players.values()}


def leader(table):
    rank, name, _record, *rest = table.texts()[0]
    return [rank, name, *rest]


def find(user, window, words):
    history = window.page.screen_shown()
    user.type(history.search, words)
    return history


def test_history_is_newest_first_with_marks_and_can_be_searched(open_window, league, user):
    league.record(Adjust("Ash", 0, "Lent", challenges=-3), waive="Agreed")
    league.record(Adjust("Bolt", 2, "Mistake"))
    league.undo()
    window = open_window(league, "history")
    history = window.page.screen_shown()
    assert [cells[-1] for cells in history.table.texts()[:3]] == ["Undone", "Overridden", ""]
    assert "no longer counts" in history.drop_button.why_not
    find(user, window, "agreed")
    assert len(history.table.rows) == 1
    assert "Allowed by the referee: Agreed" in user.reads(window)


def test_an_entry_is_retyped_previewed_and_corrected_and_one_undo_takes_it_back(open_window, league, user):
    league.record(Adjust("Ash", 9, "Prize"))
    window = open_window(league, "history")

    def retype(dialog):
        user.type(dialog, "bolt\t9\n")

    def approve(dialog):
        assert cp_of(league)["Ash"] == 34
        assert leader(dialog.before) == ["1", "Ash", "34 CP"]
        assert leader(dialog.after) == ["1", "Bolt", "34 CP", "▲1"]
        assert dialog.confirm_button.why_not == "Give a reason."
        user.type(dialog, "Wrong name\n")

    with user.answering(retype, approve):
        user.click(window, "Correct…")
    assert cp_of(Campaign.open(league.path)) == {"Ash": 25, "Bolt": 34, "R&D <b>": 25}
    assert "Reason for the change: Wrong name" in user.reads(window)
    user.press(window, "Ctrl+Z")
    assert cp_of(league)["Ash"] == 34


@pytest.mark.parametrize(("ruling", "in_debt"), [("Let it stand", True), ("Drop it", False)])
def test_a_conflict_must_be_ruled_on(open_window, spent_prize, user, ruling, in_debt):
    window = open_window(spent_prize, "history")
    find(user, window, "prize")

    def rule(dialog):
        user.type(dialog, "Never won\n")
        assert "conflict" in dialog.confirm_button.why_not
        while dialog.correction.unruled:
            user.click(dialog.conflicts.widget_for(dialog.correction.unruled[0].entry_id), ruling)
        user.click(dialog, "Make the correction")

    with user.answering(rule):
        user.click(window, "Drop…")
    assert spent_prize.journal.done[-1].reason == "Never won"
    assert (cp_of(spent_prize)["Ash"] < 0) == in_debt
    waivers = [entry.waiver.reason for entry in spent_prize.journal.timeline if entry.waiver]
    assert bool(waivers) == in_debt
    assert all("Never won" in reason for reason in waivers)


def test_many_conflicts_can_all_be_let_stand_at_once(open_window, spent_prize, user):
    spent_prize.record(BuyChallenge("Ash"))
    window = open_window(spent_prize, "history")
    find(user, window, "prize")

    def rule(dialog):
        user.click(dialog, "Let all stand")
        assert all(user.button(each, "Let it stand").isChecked() for each in dialog.conflicts.widgets())
        user.type(dialog, "Never won\n")

    with user.answering(rule):
        user.click(window, "Drop…")
    assert cp_of(spent_prize)["Ash"] == 25 - 3 * 15


def test_a_correction_is_previewed_again_if_the_file_moved_meanwhile(open_window, league, user):
    league.record(Adjust("Ash", 9, "Prize"))
    window = open_window(league, "history")

    def script(dialog):
        Campaign.open(league.path).record(Adjust("Bolt", 50, "From elsewhere"))
        user.type(dialog, "Never won\n")
        assert "changed while this was open" in user.reads(dialog)
        assert leader(dialog.after)[1:3] == ["Bolt", "75 CP"]
        assert cp_of(league)["Ash"] == 34
        user.click(dialog, "Make the correction")

    with user.answering(script):
        user.click(window, "Drop…")
    assert cp_of(league) == {"Ash": 25, "Bolt": 75, "R&D <b>": 25}


def test_cancelling_a_correction_writes_nothing(open_window, spent_prize, user):
    window, head = open_window(spent_prize, "history"), spent_prize.journal.head
    with user.answering(lambda dialog: user.click(dialog, "Cancel")):
        user.click(window, "Drop…")
    assert Campaign.open(spent_prize.path).journal.head == head


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_an_evening_stays_on_its_own_day(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        shown = local_time(datetime(2020, 3, 7, 7, 30, tzinfo=UTC))
    time.tzset()
    assert shown == "6 Mar 2020, 23:30"


def test_tab_walks_through_the_window_in_reading_order(open_window, spent_prize, user):
    window = open_window(spent_prize, "history")
    find(user, window, "prize")
    stops = []
    for _ in range(8):
        user.type(window, "\t")
        stops.append(window.focusWidget().accessibleName())
    assert stops == [
        *("Entered by", "Period", "History", "Correct…", "Drop…"),
        *("History", "Find or do…", "Search the history"),
    ]
