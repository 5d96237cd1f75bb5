"""An attack, passive or active: who fires at whom, the odds, and the dice."""

import re

from msgspec.structs import replace

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import ARCS, Weapon
from campaign_manager.games.billion_suns.odds import Volley, odds_of, volley_at
from campaign_manager.games.billion_suns.state import Battle, Season, Ship
from campaign_manager.games.common.chances import decimal, percent
from campaign_manager.games.common.words import counted
from ui.billion_suns.panel import DistanceField, Panel, offer
from ui.billion_suns.pictures import ArcPicture
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, TextField
from ui.widgets.layout import add, column, row
from ui.widgets.text import ElidedLabel, muted, set_tooltip


def read_faces(text: str, sides: int) -> tuple[int, ...] | None:
    """Dice of one digit need nothing between them, and a d10's 0 is 10."""
    faces = [int(face) for face in re.findall("[0-9]" if sides < 10 else "[0-9]{1,3}", text)]
    return tuple(10 if (face, sides) == (0, 10) else face for face in faces) or None


class AttackPanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.shooter, self.target = Picker("Attacker and weapon"), Picker("Target")
        self.arc, self.reach, self.odds = ArcPicture(), ElidedLabel("", "strong"), muted()
        self.distance = DistanceField("Inches to the target")
        self.distance.setPlaceholderText("Inches?")
        set_tooltip(self.distance, "Optional: the distance is checked against the weapon's range.")
        self.dice, self.saves = TextField("Attack dice"), TextField("Shield saves")
        self.main_button = Button("", lambda: self.record(self._action()), "primary", "dice")
        self.done_button = Button("", self._finish)
        aim = row(self.arc, (column(self.reach, self.odds, spacing=0), 1))
        add(self.body, self.shooter, row((self.target, 1), self.distance), aim)
        add(self.body, row((self.dice, 1), (self.saves, 1)), self.outlook)
        add(self.body, row((self.main_button, 1), (self.done_button, 1)))
        for field in (self.shooter, self.target, self.distance, self.dice, self.saves):
            field.changed.connect(self.edited)
        self.setFocusProxy(self.shooter)

    def moment(self, battle: Battle) -> object:
        now = battle.activation
        return now and (now.ship, now.under_fire, len(now.fired))

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        active = turns.active_ship(battle)
        assert active
        if self._passive:
            enemies = turns.passive_attackers(battle, active, self.session.state.settings)
            shooters, targets = [(ship, ship.kind.weapons["auxiliary"]) for ship in enemies], [active]
        else:
            shooters = [(active, active.kind.weapons[mount]) for mount in turns.unfired(battle, active)]
            targets = turns.enemies_of(battle, active)
        offer(self.shooter, [(f"{s.id} {w.mount}", f"{s.label}: {w.name} ({w.mount})") for s, w in shooters])
        offer(self.target, [(ship.id, f"at {ship.label}") for ship in targets])
        self.done_button.set_text("No more passive fire" if self._passive else "End the activation")
        for field in (self.distance, self.dice, self.saves) if fresh else ():
            field.clear()

    def pick(self, ship_id: str) -> None:
        picker, value = (self.shooter, f"{ship_id} auxiliary") if self._passive else (self.target, ship_id)
        before = picker.value()
        picker.set_value(value)
        if not picker.value():
            picker.set_value(before)

    def preview(self) -> None:
        aim, action = self._aim(), self._action()
        self.main_button.set_text("Record the dice" if action and action.dice else "Roll for me")
        if aim is None or action is None:
            self.judge(self.main_button, None, "Choose who fires at whom.")
            return
        _, weapon, target, volley = aim
        odds, saves = odds_of((volley,), target.hull), volley.saves_for(action.dice or ())
        self.arc.show_weapon(weapon)
        self.reach.setText(f"{weapon.range}, in the front {ARCS[weapon.mount]}°")
        self.odds.setText(f"{percent(odds.kill)} to destroy · {decimal(odds.mean)} damage")
        set_tooltip(
            self.odds, "\n".join(f"{n} damage: {percent(chance)}" for n, chance in odds.damage.items())
        )
        self.dice.setPlaceholderText(f"{volley.dice}D{volley.sides}: {volley.silhouette} or less hits")
        self.saves.setPlaceholderText(f"Saves: {volley.shields} or less" if volley.shields else "No shields")
        self.saves.setEnabled(bool(volley.shields))
        self._tell(action, volley, saves)

    def _tell(self, action: do.Attack, volley: Volley, saves: int) -> None:
        if self.dice.value() and not action.dice:
            self.judge(self.main_button, None, "Type the faces as numbers.")
            self.outlook.show_text("Type the faces as numbers, such as 1 4 6.", "bad")
        elif (
            action.dice and (short := volley.dice - len(action.dice)) > 0 and max(action.dice) <= volley.sides
        ):
            self.judge(self.main_button, None, f"Type {counted(short, 'more die', 'more dice')}.")
        elif not self.judge(self.main_button, action, "") and action.dice:
            decision = self.session.preview(action)
            waiting = f"{counted(saves, 'hit')}. Type {counted(saves, 'save')}, or the app rolls them."
            self.outlook.show_text(waiting if decision.needs_dice else " ".join(decision.details), "accent")

    @property
    def _passive(self) -> bool:
        return bool(self.battle.activation and self.battle.activation.under_fire)

    def _aim(self) -> tuple[Ship, Weapon, Ship, Volley] | None:
        ship_id, _, mount = self.shooter.value().partition(" ")
        ship, target = self.battle.ships.get(ship_id), self.battle.ships.get(self.target.value())
        if ship is None or target is None:
            return None
        weapon = next(each for each in ship.kind.weapons.values() if each.mount == mount)
        return ship, weapon, target, volley_at(weapon, target.kind, self.session.state.settings)

    def _action(self) -> do.Attack | None:
        if (aim := self._aim()) is None:
            return None
        ship, weapon, target, volley = aim
        action = do.Attack(
            ship.id, weapon.mount, target.id, distance=self.distance.inches(), game=self.battle_id
        )
        dice = read_faces(self.dice.value(), volley.sides)
        saves = read_faces(self.saves.value(), volley.sides) if dice and volley.shields else None
        return replace(action, dice=dice, saves=saves)

    def _finish(self) -> None:
        self.record(do.HoldFire(self.battle_id) if self._passive else do.EndActivation(self.battle_id))
