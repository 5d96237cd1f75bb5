"""The referee's edit of a board, and ending a battle by hand."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.board import whereabouts
from campaign_manager.journal.records import Action
from ui.fleet_commander.forms.in_play import square_picker
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import NumberField, Picker, TextField


class RefereeForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], battle: Battle) -> None:
        intro = "For a base-game square or weapon, or to put a slip right."
        super().__init__(session, "Referee's edit", intro=intro)
        self._battle = battle
        units = [unit for unit in battle.units.values() if not unit.signal]
        choices = [
            (u.id, f"{battle.sides[u.side].name}'s {u.name} ({whereabouts(battle, u)})") for u in units
        ]
        self.ship, self.hull = Picker("Ship", choices), NumberField("Hull", digits=2)
        self.square, self.why = square_picker(battle, "Square"), TextField("Reason")
        self.ship.changed.connect(self._fill)
        self.add_field("Ship", self.ship, "ship")
        self.add_field("Hull left", self.hull, "hull")
        self.add_field("Square", self.square, "square")
        self.add_field("Reason", self.why, "reason")

    def missing(self) -> str:
        return "Give a reason. It is kept in the history." if self.ship.value() else "Choose the ship."

    def action(self) -> Action | None:
        if not (self.ship.value() and self.why.value()):
            return None
        square = self.square.value() or None
        return do.Referee(
            self.ship.value(), self.why.value(), self.hull.value(), square, battle=self._battle.id
        )

    def _fill(self) -> None:
        if unit := self._battle.units.get(self.ship.value()):
            self.hull.set_value(unit.hull)
            self.square.set_value(unit.square)


class EndForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], battle: Battle) -> None:
        super().__init__(session, "End the battle", "End it")
        self._ways: dict[str, Action] = {"Clear the board, with no result": do.Abandon(battle.id)}
        if battle.turn.number:
            conceding = {
                f"{side.name} concedes": do.Concede(side.player, battle=battle.id) for side in battle.sides
            }
            self._ways = {
                **conceding,
                "The players agree a draw": do.Concede(None, battle=battle.id),
                **self._ways,
            }
        self.way = Picker("How it ends", [(way, way) for way in self._ways])
        self.add_field("How it ends", self.way)

    def missing(self) -> str:
        return "Say how it ends."

    def action(self) -> Action | None:
        return self._ways.get(self.way.value())
