"""The referee's edit of a board, and ending a battle by hand."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.board import whereabouts
from campaign_manager.journal.records import Action
from ui.fleet_commander.forms.in_play import square_picker
from ui.shell.action_form import ActionForm


class RefereeForm(ActionForm[Season, do.Referee]):
    words = ("Referee's edit", "Record")
    about = "For a base-game square or weapon, or to put a slip right."

    def lay_out(self) -> None:
        self._battle = battle = self.state.battles[self.draft.battle]
        units = [unit for unit in battle.units.values() if not unit.signal]
        choices = [
            (u.id, f"{battle.sides[u.side].name}'s {u.name} ({whereabouts(battle, u)})") for u in units
        ]
        self.ship = self.add_picker("ship", "Ship", choices)
        self.hull = self.add_number("hull", "Hull left", blank=None)
        self.square = square_picker(battle, "Square")
        self.bind("square", "Square", self.square, blank=None)
        self.add_text("reason", "Reason", "It is kept in the history")
        self.follow(self._fill, self.ship)

    def _fill(self) -> None:
        if unit := self._battle.units.get(self.ship.value()):
            self.hull.set_value(unit.hull)
            self.square.set_value(unit.square)


class EndForm(ActionForm[Season, do.Concede]):
    words = ("End the battle", "End it")
    prompt = "Say how it ends."

    def lay_out(self) -> None:
        battle = self.state.battles[self.draft.battle]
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
        self.way = self.add_choice("How it ends", [(way, way) for way in self._ways])

    def action(self) -> Action | None:
        return self._ways.get(self.way.value())
