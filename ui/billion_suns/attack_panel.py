"""An attack, passive or active: who fires at whom, the odds, the dice, and the saves."""

import re

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import ARCS, Weapon
from campaign_manager.games.billion_suns.odds import Volley, odds_of, volley_at, volley_of
from campaign_manager.games.billion_suns.state import Battle, Season, Ship, Shot
from campaign_manager.games.common.chances import decimal, percent
from campaign_manager.games.common.words import counted
from ui.billion_suns.panel import OTHER_KEY, DistanceField, Panel
from ui.billion_suns.pictures import ArcPicture
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, TextField
from ui.widgets.layout import add, column, row
from ui.widgets.text import ElidedLabel, muted, set_tooltip, with_native_keys, wrapped


def read_faces(text: str, sides: int) -> tuple[int, ...] | None:
    """Dice of one digit need nothing between them, and a d10's 0 is 10."""
    faces = [int(face) for face in re.findall("[0-9]" if sides < 10 else "[0-9]{1,3}", text)]
    return tuple(10 if (face, sides) == (0, 10) else face for face in faces) or None


class _DicePanel(Panel):
    """A roll that is typed, or left empty for the app."""

    def __init__(self, session: Session[Season], name: str) -> None:
        super().__init__(session)
        self.dice = TextField(name)
        self.dice.changed.connect(self.edited)
        self.main_button = Button("", lambda: self.record(self._action()), "primary", "dice")
        self.setFocusProxy(self.dice)

    def _action(self) -> do.Attack | do.Save | None:
        raise NotImplementedError

    def _tell(self, action: do.Attack | do.Save, count: int, sides: int) -> None:
        self.main_button.set_text("Record the dice" if self.dice.value() else "Roll for me")
        if self.dice.value() and not action.dice:
            self.judge(self.main_button, None, "Type the faces as numbers.")
            self.outlook.show_text("Type the faces as numbers, such as 1 4 6.", "bad")
        elif action.dice and (short := count - len(action.dice)) > 0 and max(action.dice) <= sides:
            more = f"Type {counted(short, 'more die', 'more dice')}."
            self.judge(self.main_button, None, more)
            self.outlook.show_text(more, "accent")
        elif not self.judge(self.main_button, action, "") and action.dice:
            self.outlook.show_text(" ".join(self.session.preview(action).details), "accent")


class SavePanel(_DicePanel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Shield saves")
        self._stakes = muted(wrap=True)
        add(self.body, self._stakes, self.dice, self.outlook, self.main_button)

    def moment(self, battle: Battle) -> object:
        return turns.incoming(battle)

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        if fresh:
            self.dice.setText("")

    def preview(self) -> None:
        shot, volley = self._incoming()
        target = self.battle.ships[shot.target]
        self._stakes.setText(
            f"Each hit that is not saved gives {volley.damage} damage, "
            f"and {target.hull} more destroys {target.label}."
        )
        self.dice.setPlaceholderText(f"{shot.hits}D{volley.sides}: {volley.shields} or less saves")
        self._tell(self._action(), shot.hits, volley.sides)

    def _incoming(self) -> tuple[Shot, Volley]:
        shot = turns.incoming(self.battle)
        assert shot
        return shot, volley_of(shot, self.battle, self.session.state.settings)

    def _action(self) -> do.Save:
        return do.Save(read_faces(self.dice.value(), self._incoming()[1].sides), self.battle_id)


class AttackPanel(_DicePanel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Attack dice")
        self.shooter, self.target = Picker("Attacker and weapon"), Picker("Target")
        self.arc, self.reach, self.odds = ArcPicture(), ElidedLabel("", "strong"), muted()
        self.distance = DistanceField("Inches to the target")
        self.distance.setPlaceholderText("Inches?")
        set_tooltip(self.distance, "Optional: the distance is checked against the weapon's range.")
        self.hold_button = Button(
            "No more passive fire", lambda: self.record(do.HoldFire(self.battle_id)), tip=OTHER_KEY
        )
        self.end_button = Button("End the activation", lambda: self.record(do.EndActivation(self.battle_id)))
        aim = row(self.arc, (column(self.reach, self.odds, spacing=0), 1))
        self._chooser = wrapped(tone="accent")
        add(self.body, self._chooser, self.shooter, row((self.target, 1), self.distance), aim)
        add(self.body, row((self.dice, 1), (self.main_button, 1)), self.outlook, self.allow_button)
        add(self.body, row((self.hold_button, 1), (self.end_button, 1)))
        for field in (self.shooter, self.target, self.distance):
            field.changed.connect(self.edited)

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
        self.shooter.offer([(f"{s.id} {w.mount}", f"{s.label}: {w.name} ({w.mount})") for s, w in shooters])
        self.target.offer([(ship.id, f"at {ship.label}") for ship in targets])
        owners = self.session.state.club.names(list(dict.fromkeys(ship.owner for ship, _ in shooters)))
        self._chooser.show_text(f"It is for {owners} to choose whether to fire." if self._passive else "")
        self.hold_button.setVisible(self._passive)
        self.other_button = self.hold_button if self._passive else self.end_button
        tip = "Nobody else fires, and nor does it." if self._passive else with_native_keys(OTHER_KEY)
        set_tooltip(self.end_button, tip)
        for field in (self.distance, self.dice) if fresh else ():
            field.setText("")

    def pick(self, ship_id: str) -> None:
        picker, value = (self.shooter, f"{ship_id} auxiliary") if self._passive else (self.target, ship_id)
        before = picker.value()
        picker.set_value(value)
        if not picker.value():
            picker.set_value(before)

    def preview(self) -> None:
        aim, action = self._aim(), self._action()
        if aim is None or action is None:
            self.main_button.set_text("Roll for me")
            self.arc.show_weapon(None)
            self.reach.setText("Choose who fires at whom")
            self.odds.setText("")
            self.dice.setPlaceholderText("")
            self.judge(self.main_button, None, "Choose who fires at whom.")
            return
        _, weapon, target, volley = aim
        odds = odds_of((volley,), target.hull)
        self.arc.show_weapon(weapon)
        self.reach.setText(f"{weapon.range}, in the front {ARCS[weapon.mount]}°")
        self.odds.setText(f"{percent(odds.kill)} to destroy · {decimal(odds.mean)} damage")
        set_tooltip(
            self.odds, "\n".join(f"{n} damage: {percent(chance)}" for n, chance in odds.damage.items())
        )
        self.dice.setPlaceholderText(f"{volley.dice}D{volley.sides}: {volley.silhouette} or less hits")
        self._tell(action, volley.dice, volley.sides)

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
        dice, distance = read_faces(self.dice.value(), volley.sides), self.distance.inches()
        return do.Attack(
            ship.id, weapon.mount, target.id, dice, None, distance, self.battle_id, saves_follow=True
        )
