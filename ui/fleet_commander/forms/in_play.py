"""What play stops to ask: a Drain, a base-game square, and a station's token."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.commanders import AROP
from campaign_manager.games.fleet_commander.pack import WEAPONS
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Action
from ui.fleet_commander.dice import DicePicker
from ui.shell.action_form import ActionForm
from ui.widgets.fields import Picker


def square_picker(battle: Battle, name: str) -> Picker:
    return Picker(
        name, [(square, square) for square in sorted(battle.grid.squares)], placeholder="Such as C3"
    )


class DrainForm(ActionForm[Season, do.Drain]):
    words = ("Drain", "Drain")
    prompt = "Pick the die that is spent, and the opponent's stored die that it drains."

    def lay_out(self) -> None:
        self._battle = battle = self.state.battles[self.draft.battle]
        arop = any(side.leader is AROP for side in battle.sides)
        self.intro.show_text(
            f"{AROP.name}: {AROP.skill}" if arop else "The base game says which dice can drain."
        )
        seats = [(str(seat), side.name) for seat, side in enumerate(battle.sides)]
        self.player = self.add_choice("Player", seats, str(battle.turn.side))
        self._spent = [DicePicker("Spend", battle.dice[seat].held, single=True) for seat in (0, 1)]
        self._lost = [DicePicker("Drain", battle.dice[1 - seat].stored, single=True) for seat in (0, 1)]
        self._lines = [
            (self.add_field("Die spent", spent), self.add_field("Die drained", lost))
            for spent, lost in zip(self._spent, self._lost, strict=True)
        ]
        self.follow(self._show_dice, self.player)

    def action(self) -> Action | None:
        seat = int(self.player.value() or 0)
        spent, lost = self._spent[seat].value(), self._lost[seat].value()
        if not (spent and lost):
            return None
        return do.Drain(self._battle.sides[seat].player, spent[0], lost[0], battle=self._battle.id)

    def _show_dice(self) -> None:
        for seat, lines in enumerate(self._lines):
            for line in lines:
                line.set_visible(seat == int(self.player.value() or 0))


class OtherSquareForm(ActionForm[Season, do.PlaceSquare]):
    words = ("A base-game special square", "Place it")
    about = "It blocks long-range fire. Whatever else it does is settled at the table."

    def lay_out(self) -> None:
        self.add_text("name", "Name", blank="").setFocus()
        self.square = square_picker(self.state.battles[self.draft.battle], "Square")
        self.bind("square", "Square", self.square)


class TokenForm(ActionForm[Season, do.Fire]):
    words = ("Turn the station's token over", "Fire")
    prompt = "Say which weapon the token shows."

    def lay_out(self) -> None:
        self.weapon = self.add_picker("weapon", "Weapon", [(weapon, weapon) for weapon in WEAPONS])
