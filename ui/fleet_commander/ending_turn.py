"""Ending a turn, without throwing away a die that could be stored."""

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.rules.dice import worth_storing
from campaign_manager.games.fleet_commander.state import Season
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog


def end_turn(session: Session[Season], battle: Battle) -> None:
    end = do.EndTurn(battle=battle.id)
    if not (storable := worth_storing(battle)):
        session.record(end)
        return
    intro = f"The Command Board has room for {listed(storable)}. What is not stored goes back to the pool."
    dialog = Dialog(session.window, "Store before ending the turn?", "Store and end the turn", intro=intro)
    orders: list[do.Order] = [do.Store(storable, battle=battle.id), end]

    def end_without() -> None:
        orders.pop(0)
        dialog.accept()

    dialog.footer.insertWidget(dialog.footer.count() - 1, Button("End without storing", end_without))
    dialog.confirm_button.setFocus()
    if dialog.ask():
        session.record(*orders, label=session.preview(end).summary)
