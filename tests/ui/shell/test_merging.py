"""Merging in the window: from the menu, by a drop, and when the window finds work that the file lacks."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.records import Author


@pytest.fixture
def other(league, tmp_path):
    league.record(do.Challenge("Ash", "Bolt", "B1"), do.Accept("B1"))
    (tmp_path / "stick").mkdir()
    copy = Campaign.open(shutil.copyfile(league.path, tmp_path / "stick" / "club.campaign"))
    copy.author = Author("Slate", "window")
    return copy


def cp(window):
    return [player.cp for player in window.page.session.state.players.values()]


def test_the_scorekeeper_picks_an_answer_tells_two_entries_apart_and_undoes_it_all(
    league, other, open_window, user
):
    for campaign, (winner, loser) in ((league, ("Ash", "Bolt")), (other, ("Bolt", "Ash"))):
        campaign.record(do.Result("B1", winner, {winner: 212, loser: 40}))
        campaign.record(do.Adjust("R&D <b>", 2, "Hosted"))
    window = open_window(league)

    def settle(dialog):
        assert dialog.confirm_button.why_not == "Answer 1 question."
        assert all(words in user.reads(dialog) for words in ("Ash beat Bolt", "Bolt beat Ash", "Slate"))
        user.click(dialog, "The other copy")
        assert dialog.after.texts()[0][1] == "Bolt"
        user.click(dialog, "It really happened twice")
        assert cp(window) == [45, 25, 27]
        user.click(dialog, "Merge")

    user.picks_file(other.path)
    with user.answering(settle):
        user.choose(window, "File", "Merge another copy")
    assert cp(window) == [25, 45, 29]
    user.choose(window, "File", "Merge another copy")
    assert "already has everything" in user.reads(window)
    user.press(window, "Ctrl+Z")
    assert cp(window) == [45, 25, 27]


def test_a_dropped_copy_is_offered_and_cancelling_changes_nothing(league, other, open_window, user):
    other.record(do.BuyChallenge("Bolt"))
    window, dragged, before = open_window(league), QMimeData(), league.path.read_bytes()
    dragged.setUrls([QUrl.fromLocalFile(other.path)])
    seen = []
    with user.answering(lambda dialog: seen.append(user.reads(dialog))):
        drop = QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dragged,
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
        )
        window.dropEvent(drop)
    assert ("Bolt buys" in seen[0], league.path.read_bytes()) == (True, before)


def test_an_older_copy_put_in_the_file_s_place_is_noticed_on_opening(league, other, open_window, user):
    window = open_window(league)
    for _ in range(20):
        window.page.session.record(do.Adjust("Ash", 1, "Painted"))
    window.close()
    shutil.copyfile(other.path, league.path)
    window = open_window(Campaign.open(league.path))
    assert "20 steps" in user.reads(window)
    with user.answering(lambda dialog: user.click(dialog, "Merge")):
        user.click(window, "Merge…")
    assert (cp(window)[0], window.page.missing_work.isVisible()) == (45, False)


def test_when_a_sync_tool_replaces_the_open_file_both_laptops_entries_are_kept(
    league, other, open_window, user
):
    window = open_window(league)
    window.page.session.record(do.Result("B1", "Ash", {"Ash": 212, "Bolt": 40}))
    other.record(do.Adjust("Bolt", 3, "Painted"))
    shutil.move(other.path, league.path)
    window.page.watch.look()
    window.page.missing_work.look()
    assert "Ash beat Bolt" in window.page.missing_work.missing.words
    with user.answering(lambda dialog: user.click(dialog, "Merge")):
        user.click(window, "Merge…")
    assert cp(window)[:2] == [45, 28]


def test_a_conflicted_copy_can_be_let_go(league, other, open_window, user):
    window = open_window(league)
    other.record(do.BuyChallenge("Bolt"))
    shutil.copyfile(other.path, league.path.with_name("club (conflicted copy).campaign"))
    window.page.missing_work.look()
    with user.answering(lambda dialog: user.click(dialog, "Let it go")):
        user.click(window, "Let it go…")
    assert "conflicted copy" not in user.reads(window) + user.reads(open_window(league))


def test_the_window_stays_alive_behind_another_program_s_lock_and_the_wait_can_be_cancelled(
    window, league, user
):
    def cancel():
        if waiting := QApplication.activeModalWidget():
            waiting.cancel_button.click()

    with closing(sqlite3.connect(league.path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        window.page.watch.look(closely=True)
        assert window.toasts.shown == []
        (clock := QTimer(window, interval=20, timeout=cancel)).start()
        assert not window.page.session.record(do.BuyChallenge("Ash"))
        clock.stop()
    assert ("cancelled" in window.page.session.last_error, cp(window)[0]) == (True, 25)
    assert window.page.session.record(do.BuyChallenge("Ash"))


def test_an_answer_shows_the_result_that_lapses_without_it(league, other, open_window, user):
    league.record(do.Challenge("Bolt", "R&D <b>", "B2"))
    other.record(do.Challenge("Bolt", "R&D <b>", "B2"), do.Decline("B2"))
    league.record(do.Accept("B2"), do.Result("B2", "Bolt", {"Bolt": 212, "R&D <b>": 40}))
    window, seen = open_window(league), []
    user.picks_file(other.path)
    with user.answering(lambda dialog: seen.append(user.reads(dialog))):
        user.choose(window, "File", "Merge another copy")
    assert "Lapses without it: B2: Bolt beat R&D <b>" in seen[0]
