"""What the five games' windows must have in common."""

import shutil
from collections import Counter

import pytest
from PySide6.QtGui import QKeySequence

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.fleets import FLEET_GAMES
from ui.games import GAME_UIS
from ui.widgets.buttons import Button


@pytest.fixture(params=GAMES)
def window(request, demo_files, tmp_path, open_window):
    return open_window(Campaign.open(shutil.copy(demo_files(request.param), tmp_path / "demo.campaign")))


def shared_shortcuts(window):
    keys = Counter(QKeySequence(c.shortcut).toString() for _, c in window.menus.commands() if c.shortcut)
    assert len(keys) > 10
    return [each for each, commands in keys.items() if commands > 1]


def test_no_two_commands_of_a_campaign_share_a_shortcut(window):
    assert shared_shortcuts(window) == []


def test_every_menu_fits_under_the_menu_bar_of_a_small_laptop(window, user):
    for title, menu in window.menus.menus.items():
        user.menu(window, title)
        heights = (menu.actionGeometry(item).height() for item in menu.actions())
        assert sum(heights) <= 700, title


@pytest.mark.parametrize("game", FLEET_GAMES)
def test_the_builders_menus_come_in_the_usual_order_and_share_no_shortcut(game, open_window, workspace):
    window = open_window()
    workspace.build_fleets(window)
    window.builder.commands.new_fleet(game)
    assert list(window.menus.menus) == ["File", "Edit", "Fleet", "View", "Print", "Help"]
    assert shared_shortcuts(window) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_sidebar_has_the_standings_second_and_ends_alike(game):
    titles = [spec.title for spec in GAME_UIS[game]().screens]
    assert titles[1] == "Standings"
    assert titles[titles.index("History") :] in (["History", "Tables", "Settings"], ["History", "Settings"])


def test_a_toolbars_primary_button_is_its_last(window):
    for key in window.page.specs:
        window.page.show_screen(key)
        toolbar = window.page.screen_shown().toolbar
        parts = [toolbar.itemAt(place).widget() for place in range(toolbar.count())]
        kinds = [part.property("kind") for part in parts if isinstance(part, Button) and not part.isHidden()]
        assert "primary" not in kinds[:-1], key


def test_every_screen_fits_a_full_hd_display_at_twice_the_size(window, user):
    window.setFixedSize(960, 508)
    for key in window.page.specs:
        window.page.show_screen(key)
        for _ in range(2):  # a layout asks for the next one's turn by posting an event
            user.settle()
        screen = window.page.screen_shown()
        assert screen.minimumSizeHint().boundedTo(screen.size()) == screen.minimumSizeHint(), key


def test_a_narrow_window_keeps_only_the_sidebars_icons_and_they_still_work(demo, open_window, user):
    window = open_window(demo)
    ledger = window.page.tabs["ledger"]
    window.setFixedSize(960, 508)
    user.click(window, "Ledger")
    assert (window.page.current, ledger.text()) == ("ledger", "")
    assert "Ledger" in ledger.toolTip()
    window.setFixedSize(1280, 720)
    user.settle()
    assert ledger.text().strip() == "Ledger"


def test_commands_are_written_as_sentences(window):
    titles = [
        c.title for _, c in window.menus.commands() if c.submenu != "Open recent" and ":" not in c.title
    ]
    capitals = {word for title in titles for word in title.rstrip("…").split()[1:] if word.istitle()}
    assert capitals == {"Campaign", "Manager"}
