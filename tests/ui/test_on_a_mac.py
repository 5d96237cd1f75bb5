"""What differs on a Mac: its menus, its keys and its paper."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from tests.support.silent_death.league import Club
from ui.phones.server import serve_command
from ui.widgets import text


@pytest.fixture
def league(tmp_path):
    return Club(tmp_path, "Ash", "Bolt").campaign


def with_roles(items):
    return {item.text(): item.menuRole() for item in items if item.menuRole() != QAction.MenuRole.NoRole}


ROLES = {"Quit": QAction.MenuRole.QuitRole, "About Campaign Manager": QAction.MenuRole.AboutRole}


def test_about_and_quit_have_their_roles_before_any_menu_opens_and_on_every_page(
    workspace, open_window, league, user
):
    window = open_window(league)
    for _ in range(2):
        assert with_roles(item for menu in window.menus.menus.values() for item in menu.actions()) == ROLES
        window.show_start()
        user.activate(window)
    window.menus.menus["File"].actions()[-1].trigger()
    assert not workspace.windows


def test_a_closed_menu_holds_no_keys_and_no_other_item_moves_to_the_apps_own_menu(open_window, league, user):
    window = open_window(league)
    assert user.menu(window, "File")["Open…"].text() == f"Open…\t{text.native_keys('Ctrl+O')}"
    for title, menu in window.menus.menus.items():
        items = [*user.menu(window, title).values(), menu.menuAction()]
        menu.aboutToHide.emit()
        assert not [item.text() for item in items if "\t" in item.text() or not item.shortcut().isEmpty()]
        assert with_roles(items).items() <= ROLES.items()


@pytest.mark.parametrize("game", GAMES)
def test_no_screen_says_ctrl_or_has_work_to_lose_before_it_is_touched(
    open_window, demo_files, monkeypatch, game
):
    def mac_keys(keys):
        return keys.replace("Ctrl+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧")

    monkeypatch.setattr(text, "native_keys", mac_keys)
    campaign = Campaign.open(demo_files(game))
    window = open_window(campaign)
    for key in window.page.specs:
        window.page.show_screen(key)
        assert window.page.screen_shown().unsaved() == ""
    tips = [each.toolTip() for each in window.findChildren(QWidget)]
    assert any("(⌘K)" in tip for tip in tips)
    assert not [tip for tip in tips if "Ctrl+" in tip or "Alt+" in tip or "Shift+" in tip]


@pytest.mark.parametrize(("place", "paper"), [("en_US", "letter"), ("en_GB", "a4")])
def test_without_a_locale_in_the_environment_qt_says_which_paper(
    workspace, league, monkeypatch, place, paper
):
    monkeypatch.setenv("LC_ALL", "UTF-8")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(place))
    assert workspace.preferences.paper() == paper
    assert f"--paper {paper}" in " ".join(serve_command(league.path, "127.0.0.1", demo=False))


def test_quitting_asks_about_settings_that_are_not_applied(workspace, open_window, league, user):
    window = open_window(league, "settings")
    user.type(window.page.screen_shown().name, "Spring")
    with user.answering(lambda question: user.click(question, "Cancel")):
        assert not workspace.quit()
    assert window.isVisible()
    with user.answering(lambda question: user.click(question, "Discard")):
        assert workspace.quit()
    assert not workspace.windows


def test_quitting_waits_for_an_open_form(workspace, open_window, league, user):
    window, answers = open_window(league), []
    with user.answering(lambda form: answers.append((workspace.quit(), form.isVisible()))):
        user.press(window, "Ctrl+L")
    assert answers == [(False, True)]
