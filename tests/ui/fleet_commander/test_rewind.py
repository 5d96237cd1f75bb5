from types import SimpleNamespace

from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, phoebe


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
    user.press(players.window, "Ctrl+Z")
    assert table.where("Carrier") == ["C2"]
