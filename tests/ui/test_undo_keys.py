"""Ctrl+Z with the keyboard in a text field."""

import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox
from shiboken6 import isValid

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.common.setup import Name
from campaign_manager.games.silent_death.actions import Adjust
from tests.support.silent_death.league import Club
from ui.widgets.fields import Picker, TextField

FIELDS = [
    lambda: TextField("Note"),
    QPlainTextEdit,
    QSpinBox,
    lambda: Picker("Who", [("1", "Ash")], free=True),
]


@pytest.fixture
def league(tmp_path):
    return Club(tmp_path, "Ash", "Bolt").campaign


@pytest.fixture
def window(open_window, league):
    league.record(Adjust("Ash", 5, "Painted"))
    return open_window(league, "standings")


def cp(league):
    return next(player.cp for player in league.state.players.values() if player.name == "Ash")


def on_screen(window, field):
    window.page.screen_shown().body.addWidget(field)
    field.show()
    field.setFocus()
    return field


def tap(field, at):
    """Ctrl+Z at that many milliseconds, as a keyboard sends it."""
    press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press.setTimestamp(at)
    QApplication.sendEvent(field, press)


@pytest.mark.parametrize("make", FIELDS)
def test_a_field_undoes_its_own_typing_and_then_leaves_the_keys_to_the_campaign(window, league, user, make):
    field = on_screen(window, make())
    user.press(window, "Ctrl+Z")
    assert cp(league) == 25
    user.press(window, "Ctrl+Shift+Z")
    assert cp(league) == 30 and field.hasFocus()
    user.type(window, "7")
    user.press(window, "Ctrl+Z")
    assert cp(league) == 30


def test_a_result_entered_by_its_sheet_code_is_undone_and_the_code_does_not_return(
    open_window, tmp_path, user
):
    club = Club(tmp_path, "Ash", "Bolt")
    code = club.schedule("Ash", "Bolt")
    window = open_window(club.campaign, "game-night")
    with user.answering(lambda form: user.type(form, "212\t40\n")):
        user.type(field := user.field(window, "Sheet code"), f"{code}\n")
    assert cp(club.campaign) == 45
    user.press(window, "Ctrl+Z")
    assert (cp(club.campaign), field.text()) == (25, "")


@pytest.mark.parametrize("game", GAMES)
def test_no_field_on_any_screen_swallows_the_keys(game, demo_files, tmp_path, open_window, user):
    campaign = Campaign.open(shutil.copy(demo_files(game), tmp_path / "demo.campaign"))
    window, name, swallowed = open_window(campaign), campaign.name, []
    for key in window.page.specs:
        window.page.show_screen(key)
        user.settle()
        fields = [each for each in window.page.screen_shown().findChildren(QLineEdit) if each.isVisible()]
        for field in fields[:3]:
            window.page.session.record(Name("Renamed"))
            user.settle()
            if isValid(field) and field.isEnabled():
                field.setFocus()
            user.press(window, "Ctrl+Z")
            if campaign.name != name:
                swallowed.append((key, field.accessibleName()))
                window.page.session.undo()
    assert swallowed == []


def test_one_tap_too_many_undoes_no_step_but_one_after_a_pause_does(window, league, user):
    field = on_screen(window, TextField("Note"))
    user.type(window, "oops")
    for at in range(1000, 3000, 300):
        tap(field, at)
    assert (field.text(), cp(league)) == ("", 30)
    tap(field, 5000)
    assert cp(league) == 25


def test_an_open_form_never_undoes_the_campaign(window, league, user):
    with user.answering(lambda form: user.press(form, "Ctrl+Z")):
        user.press(window, "Ctrl+L")
    assert cp(league) == 30


@pytest.mark.parametrize("keys", ["Ctrl+F", "F2"])
def test_from_the_search_or_an_open_cell_the_tables_edits_are_undone_first(open_window, demo, user, keys):
    window, head = open_window(demo, "tables"), demo.journal.head
    editor = window.page.screen_shown().editor
    editor.show_table("ships")
    editor.grid.go_to(0, editor.page.headings.index("BPV"))
    editor.grid.setFocus()
    user.type(window, "99\n")
    user.settle()
    user.press(window, keys)
    assert editor.draft.touched and isinstance(window.focusWidget(), QLineEdit)
    user.press(window, "Ctrl+Z")
    assert not editor.draft.touched and demo.journal.head == head


def test_after_typing_and_tab_it_is_the_typing_that_is_undone(window, league, user):
    second, first = on_screen(window, TextField("Against")), on_screen(window, TextField("Score"))
    user.type(window, "12")
    second.setFocus()
    user.press(window, "Ctrl+Z")
    assert (first.text(), first.hasFocus(), cp(league)) == ("", True, 30)


def test_no_step_is_undone_from_settings_that_are_not_applied(window, league, user):
    window.page.show_screen("settings")
    settings = window.page.screen_shown()
    user.type(user.field(settings, "Fleet budget"), "350")
    settings.apply_button.setFocus()
    user.press(window, "Ctrl+Z")
    assert cp(league) == 30 and "Apply or discard them" in user.reads(window)
    user.click(settings, "Discard")
    user.press(window, "Ctrl+Z")
    assert cp(league) == 25
