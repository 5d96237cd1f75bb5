from types import SimpleNamespace

from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, phoebe
from ui.fleet_commander.commands import shown_battle


def test_a_wrong_move_is_played_again_on_the_board_and_the_rest_is_replayed(tmp_path, sit_down, user):
    table = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought")).begin(
        {"Carrier": "C1"}, {"Dreadnought": "C5"}
    )
    table.roll("blue multi")
    table.do(do.Move(("Carrier",), "C2"))
    wrong = table.campaign.journal.timeline[-1].id
    table.do(do.EndTurn())
    players = sit_down(table.campaign)
    players.window.page.show_screen("history", wrong)

    def play_again(dialog):
        assert "Play what should have happened" in dialog.status.text()
        board = type(players)(SimpleNamespace(page=dialog.page), user)
        board.move("Carrier", "C1", "B1")
        user.press(dialog, "Ctrl+Z")
        board.move("Carrier", "C1", "D1")
        assert table.where("Carrier") == ["C2"]
        user.click(dialog, "Preview the replay")

    with user.answering(play_again, lambda preview: user.type(preview.reason, "Wrong square\n")):
        user.click(players.window, "Rewind to here")
    assert (table.where("Carrier"), table.battle.turn.side) == (["D1"], 1)
    assert players.window.page.current == "battle"
    user.press(players.window, "Ctrl+Z")
    assert table.where("Carrier") == ["C2"]


def test_a_rewind_opens_on_its_own_battle_fits_the_screen_and_counts_what_is_dropped(
    tmp_path, sit_down, user
):
    fleets = phoebe("Carrier"), amycles("Dreadnought")
    table = Table(tmp_path, *fleets).begin({"Carrier": "C1"}, {"Dreadnought": "C5"})
    first = table.battle.id
    table.roll("blue multi")
    roll = table.campaign.journal.timeline[-1].id
    table.do(do.Store(("blue multi",)), do.EndTurn())
    table.do(club.Arrange(("Ash", "Bolt")), do.SetUp("G2", dict(zip(("Ash", "Bolt"), fleets, strict=True))))
    table.do(do.RollDice(("red",) * 3, battle=first))
    window = sit_down(table.campaign).window

    def look(dialog):
        user.settle()
        assert shown_battle(dialog.page.session).id == first
        assert dialog.height() == dialog.fitting(1280, 760).height()
        dialog.resize(1248, 600)
        user.settle()
        assert dialog.height() == 600
        assert "Phones" not in user.reads(dialog)

    window.page.show_screen("history", table.campaign.journal.timeline[-1].id)
    with user.answering(look):
        user.click(window, "Rewind to here")

    def read(preview):
        assert "3 later entries are dropped" in user.reads(preview)

    window.page.show_screen("history", roll)
    with user.answering(lambda dialog: user.click(dialog, "Preview it left out"), read):
        user.click(window, "Rewind to here")
