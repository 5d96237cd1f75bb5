"""Nothing that is typed is dropped, changed or submitted unasked, in any game."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.factions import actions as factions
from campaign_manager.games.silent_death import actions as league
from tests.support.silent_death.league import Club
from ui.widgets.fields import NumberField, Picker
from ui.widgets.matching import matches


def press(*keys):
    """As the system delivers them: to the open list, if there is one."""
    for key in keys:
        popup = QApplication.activePopupWidget()
        QTest.keySequence(popup.focusWidget() if popup else QApplication.focusWidget(), QKeySequence(key))
        QApplication.processEvents()


def in_use(dialog, kind):
    return [each for each in dialog.findChildren(kind) if each.isVisible() and each.isEnabled()]


@pytest.fixture
def game_window(demo_files, tmp_path, open_window):
    def opened(game):
        return open_window(Campaign.open(shutil.copy(demo_files(game), tmp_path / "copy.campaign")))

    return opened


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Chloé", "Łukasz", starting_resources=0)


def ask(window, user, draft, script):
    with user.answering(script):
        window.page.session.ask(draft)


@pytest.mark.parametrize("game", GAMES)
def test_every_form_of_the_menu_keeps_what_it_cannot_read_and_says_why(game, game_window, user):
    window, tried = game_window(game), []
    session = window.page.session
    head = session.campaign.journal.head

    def spoil(dialog):
        for kind, typed in ((NumberField, "56.5"), (Picker, "zzz")):
            for field in in_use(dialog, kind)[:1]:
                user.type(field, f"{typed}\t")
                assert typed == (field.text() if kind is NumberField else field.currentText())
                if field.fault:
                    dialog.confirm_button.click()
                    assert dialog.isVisible()
                    tried.append(field.fault)
                else:
                    assert field.value() == "zzz"  # a picker that takes new names

    drafts = [
        command.run.args[0]
        for command in window.page.game_ui.commands(session)
        if not command.why_not and getattr(command.run, "func", None) == session.ask
    ]
    for draft in drafts:
        ask(window, user, draft, spoil)
    assert tried
    assert session.campaign.journal.head == head


def test_a_decimal_score_is_rounded_and_never_loses_its_point(game_window, user):
    window = game_window("factions")
    galaxy = window.page.session.state

    def enter(dialog):
        user.type(user.field(dialog, "Score"), "56.5\t7.\n")
        assert "“7.” is not a whole number." in user.reads(dialog)
        assert dialog.isVisible()  # an optional figure is not taken as left empty
        user.type(user.field(dialog, "XP"), "7\n")

    draft = factions.Enter("Kite", next(iter(galaxy.factions)), next(iter(galaxy.systems)), "ground", 0)
    ask(window, user, draft, enter)
    booked = window.page.session.campaign.journal.timeline[-1].action
    assert (booked.name, booked.score, booked.xp) == ("Kite", 57, 7)


@pytest.mark.parametrize("game", GAMES)
def test_settings_are_not_applied_with_a_number_that_cannot_be_read(game, game_window, user):
    window = game_window(game)
    window.page.show_screen("settings")
    screen = window.page.screen_shown()
    user.type(in_use(screen, NumberField)[0], "-1.5")
    assert not screen.apply_button.isEnabled()
    assert in_use(screen, NumberField)[0].fault in user.reads(screen)


def test_a_click_on_the_words_opens_a_drop_down_and_typing_still_works(club, open_window, user):
    def choose(dialog):
        QTest.mouseClick(dialog.player.lineEdit(), Qt.MouseButton.LeftButton)
        assert dialog.player.view().isVisible()
        press("b")
        assert not dialog.player.view().isVisible()
        assert dialog.player.currentText() == "Bolt"

    ask(open_window(club.campaign), user, league.Withdraw(""), choose)


def test_a_drop_down_shows_long_names_whole_and_a_chosen_one_from_its_start(club, open_window, user):
    long_name = "Bartholomew Featherstonehaugh of the Thursday night table"
    club.do(league.Rename("Bolt", long_name))

    def choose(dialog):
        dialog.player.setFixedWidth(160)
        press("Down")
        assert dialog.player.view().viewport().width() >= dialog.player.view().sizeHintForColumn(0) > 160
        press("Down", "Return")
        edit = dialog.player.lineEdit()
        assert (edit.selectedText(), edit.cursorPosition()) == (long_name, 0)

    ask(open_window(club.campaign), user, league.Withdraw(""), choose)


def test_down_and_enter_choose_from_the_list_and_escape_closes_only_the_list(club, open_window, user):
    head = club.campaign.journal.head

    def choose(dialog):
        press("Down", "Down", "Return")
        assert dialog.player.currentText() == "Bolt"
        press("Down", "Down", "Esc")
        assert dialog.player.currentText() == "Bolt"
        assert dialog.isVisible()

    ask(open_window(club.campaign), user, league.Withdraw(""), choose)
    assert club.campaign.journal.head == head


@pytest.mark.parametrize(("typed", "found"), [("Chloe", "Chloé"), ("lukasz", "Łukasz")])
def test_a_name_is_found_without_its_accents(club, open_window, user, typed, found):
    ask(open_window(club.campaign), user, league.Withdraw(""), lambda form: user.type(form, f"{typed}\n"))
    assert [player.name for player in club.campaign.state.players.values() if player.withdrawn] == [found]


def test_names_that_differ_only_in_an_accent_can_both_be_typed(qtbot):
    picker = Picker("Player", [("1", "Chloé"), ("2", "Chloe")])
    picker.setEditText("chloe")
    assert picker.value() == "2"
    assert matches("CHLOE b1", "B12", "Ash v Chloé")
    assert not matches("か", "が")


def test_a_name_that_matches_nobody_stays_in_its_field_with_the_reason(club, open_window, user):
    def mistype(dialog):
        user.type(dialog, "Zed\t")
        assert dialog.player.currentText() == "Zed"
        assert "Nothing in the list matches “Zed”." in user.reads(dialog)

    ask(open_window(club.campaign), user, league.Adjust("", 0, ""), mistype)


@pytest.mark.parametrize("others", [0, 1])
def test_a_result_takes_the_same_keys_however_many_battles_wait(club, open_window, user, others):
    club.schedule("Ash", "Bolt")
    for _ in range(others):
        club.schedule("Chloé", "Łukasz")
    window = open_window(club.campaign)
    with user.answering(lambda dialog: user.type(dialog, "B1\t0\t150\n")):
        user.press(window, "Ctrl+R")
    assert list(club.campaign.journal.timeline[-1].action.tpv.values()) == [0, 150]


def test_escape_asks_before_it_discards_a_new_campaign(open_window, user):
    def begin(dialog):
        user.type(dialog, "Winter league\n")
        names = in_use(dialog, QPlainTextEdit)[0]
        names.insertPlainText("Ash")
        with user.answering(lambda question: user.press(question, "Esc")):
            user.press(dialog, "Esc")
        assert (dialog.isVisible(), names.toPlainText()) == (True, "Ash")
        with user.answering(lambda question: user.click(question, "Discard")):
            dialog.close()
        assert not dialog.isVisible()

    window = open_window()
    with user.answering(begin):
        user.press(window, "Ctrl+N")
