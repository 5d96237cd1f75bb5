import shutil

import pytest
from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from ui.shell.plug import Screen


def left_alone(qtbot, page):
    page.ahead.setInterval(0)
    qtbot.waitUntil(lambda: not page.ahead.isActive(), timeout=30_000)


@pytest.mark.parametrize("game", GAMES)
def test_screens_built_ahead_stay_out_of_sight_and_then_show_the_present(
    game, demo_files, tmp_path, workspace, open_window, user, qtbot
):
    campaign = Campaign.open(shutil.copy(demo_files(game), tmp_path / "demo.campaign"))
    plain = open_window(campaign)
    workspace.attended = True
    workspace.preferences.change(scorekeeper="")
    window = open_window(campaign)
    page, focused = window.page, window.focusWidget()
    left_alone(qtbot, page)
    built = page.findChildren(Screen)
    assert len(built) == len(page.specs)
    assert [screen for screen in built if screen.isVisible()] == [page.screen_shown()]
    assert window.focusWidget() is focused

    campaign.undo()
    for key in page.specs:
        page.show_screen(key)
        plain.page.show_screen(key)
        assert page.screen_shown() in built
        assert sorted(user.reads(page).splitlines()) == sorted(user.reads(plain.page).splitlines())


def test_a_screen_that_cannot_be_built_fails_only_when_it_is_asked_for(demo, open_window, qtbot):
    def broken(session):
        raise ValueError("no such screen")

    page = open_window(demo).page
    page.specs["history"] = replace(page.specs["history"], build=broken)
    page.ahead.start()
    left_alone(qtbot, page)
    assert len(page.findChildren(Screen)) == len(page.specs) - 1
    with pytest.raises(ValueError, match="no such screen"):
        page.show_screen("history")
