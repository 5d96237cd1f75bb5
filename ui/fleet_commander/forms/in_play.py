"""What play stops to ask: a Drain, a base-game square, and a station's token."""

from msgspec.structs import replace

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Side
from campaign_manager.games.fleet_commander.commanders import AROP
from campaign_manager.games.fleet_commander.pack import WEAPONS
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Action
from ui.fleet_commander.dice import DicePicker
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import Picker, TextField


def square_picker(battle: Battle, name: str) -> Picker:
    return Picker(
        name, [(square, square) for square in sorted(battle.grid.squares)], placeholder="Such as C3"
    )


class DrainForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], battle: Battle) -> None:
        arop = any(side.leader is AROP for side in battle.sides)
        intro = f"{AROP.name}: {AROP.skill}" if arop else "The base game says which dice can drain."
        super().__init__(session, "Drain", "Drain", intro=intro)
        self._battle = battle
        seats = [(str(seat), side.name) for seat, side in enumerate(battle.sides)]
        self.player = Picker("Player", seats, str(battle.turn.side))
        self.player.changed.connect(self._show_dice)
        self.add_field("Player", self.player)
        self._spent = [DicePicker("Spend", battle.dice[seat].held, single=True) for seat in (0, 1)]
        self._lost = [DicePicker("Drain", battle.dice[1 - seat].stored, single=True) for seat in (0, 1)]
        self._lines = [
            (self.add_field("Die spent", spent), self.add_field("Die drained", lost))
            for spent, lost in zip(self._spent, self._lost, strict=True)
        ]
        self._show_dice()

    def missing(self) -> str:
        return "Pick the die that is spent, and the opponent's stored die that it drains."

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


class OtherSquareForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], battle: Battle, side: Side) -> None:
        intro = "It blocks long-range fire. Whatever else it does is settled at the table."
        super().__init__(session, "A base-game special square", "Place it", intro=intro)
        self._battle, self._side = battle, side
        self.name, self.square = TextField("Name", "Asteroid Field"), square_picker(battle, "Square")
        self.add_field("Name", self.name, "name")
        self.add_field("Square", self.square, "square")

    def action(self) -> Action | None:
        if not (square := self.square.value()):
            return None
        return do.PlaceSquare(self._side.player, "other", square, self.name.value(), battle=self._battle.id)


class TokenForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], shot: do.Fire) -> None:
        super().__init__(session, "Turn the station's token over", "Fire")
        self._shot, self.weapon = shot, Picker("Weapon", [(weapon, weapon) for weapon in WEAPONS])
        self.add_field("Weapon", self.weapon, "weapon")

    def missing(self) -> str:
        return "Say which weapon the token shows."

    def action(self) -> Action | None:
        return replace(self._shot, weapon=self.weapon.value()) if self.weapon.value() else None
