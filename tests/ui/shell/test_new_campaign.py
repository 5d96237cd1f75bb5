from pathlib import Path

import pytest

from campaign_manager import founding
from campaign_manager.games import GAMES
from ui.shell.plug import Prefill

PACK = Path(__file__).parents[2] / "fixtures" / "pack"


def test_a_campaign_is_made_by_keyboard_alone(open_window, user, tmp_path):
    window = open_window()

    def script(dialog):
        assert "invented" in user.reads(dialog)
        user.type(dialog, "Winter: R&D/李雷\n")
        assert dialog.confirm_button.why_not == "Name a player."
        user.type(dialog, "Ash Bolt\n")

    with user.answering(script):
        user.press(window, "Ctrl+N")
    assert window.page.session.campaign.path == tmp_path / "Winter R&D 李雷.campaign"
    assert window.page.session.campaign.name == "Winter: R&D/李雷"
    assert "Ash 25, Bolt 25" in user.reads(window)


def test_a_refusal_is_shown_and_leaves_no_file(open_window, user, tmp_path):
    window = open_window()

    def script(dialog):
        user.type(dialog, "Winter\nAsh Ash\n")
        assert "Ash" in dialog.problem.text()

    with user.answering(script):
        user.click(window, "New campaign")
    assert not list(tmp_path.iterdir())


def test_a_file_is_never_overwritten_nor_put_in_no_folder(window, league, user):
    def script(dialog):
        user.type(dialog, "club")
        assert dialog.file.value().endswith("club 2.campaign")
        user.type(dialog.file, str(league.path))
        assert "never overwritten" in dialog.confirm_button.why_not
        user.type(dialog.file, "~nobody-at-all/club")
        assert "There is no folder" in dialog.confirm_button.why_not

    with user.answering(script):
        user.press(window, "Ctrl+N")


def test_a_clubs_own_pack_reaches_the_games_page_and_a_bad_one_is_explained(open_window, user, tmp_path):
    window = open_window()

    def script(dialog):
        user.type(dialog, "Winter")
        user.picks_file(tmp_path)
        user.click(dialog, "Folder")
        assert "is not a pack" in user.reads(dialog)
        assert not dialog.confirm_button.isEnabled()
        user.picks_file(PACK)
        user.click(dialog, "Folder")
        user.click(dialog, "Next")
        assert dialog.page.state.pack.name == founding.load_pack(league_game, PACK).name

    league_game = GAMES["silent-death"].load()
    with user.answering(script):
        user.click(window, "New campaign")


def test_a_game_can_open_the_flow_filled_in(window, league, user):
    def opening(name):
        return founding.opening(league.game, name, founding.load_pack(league.game))

    with user.answering(lambda dialog: user.type(dialog, "\n\n")):
        window.page.session.new_campaign(Prefill("Second season", opening, "Echo Flint"))
    assert window.page.session.campaign.name == "Second season"
    assert "Echo 25, Flint 25" in user.reads(window)


@pytest.mark.parametrize(("wanted", "cost"), [(True, 5), (False, 10)])
def test_the_recommended_rulings_are_offered_and_can_be_refused(open_window, user, monkeypatch, wanted, cost):
    declared = GAMES["silent-death"].load().settings.declared
    monkeypatch.setattr(declared["decline_cost"], "recommended", 5)
    window = open_window()

    def script(dialog):
        assert "Cost of declining: 5." in user.reads(dialog)
        dialog.recommended.set_value(wanted)
        user.type(dialog, "Winter\nAsh Bolt\n")

    with user.answering(script):
        user.press(window, "Ctrl+N")
    assert window.page.session.state.settings.decline_cost == cost
