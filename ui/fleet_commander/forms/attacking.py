"""An attack with its reaction, and a squadrons' Offensive."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.pack import MISSILES
from campaign_manager.games.fleet_commander.rules.attacks import firepower
from campaign_manager.games.fleet_commander.rules.dice import for_reaction
from campaign_manager.games.fleet_commander.rules.squadrons import within_strike
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.prompts import reaction_skill
from campaign_manager.journal.records import Action
from ui.fleet_commander.dice import DicePicker
from ui.fleet_commander.forms.in_play import square_picker
from ui.shell.action_form import ActionForm
from ui.widgets.fields import NumberField, Picker, Tick
from ui.widgets.layout import column, grid, panel, row
from ui.widgets.text import ElidedLabel, banner

_REACTIONS: dict[do.Reaction, str] = {
    "shields": "Shields",
    "counter-attack": "Counter-attack",
    "withdrawal": "Withdrawal",
}
_NO_TARGET = "none"


def _in_columns(widgets: Iterable[QWidget], across: int) -> QWidget:
    return panel(column(grid(widgets, across, 6), margins=(0, 4, 0, 4)))


class AttackForm(ActionForm[Season, do.Attack]):
    words = ("", "Attack")
    least_width = 780

    def lay_out(self) -> None:
        draft, battle = self.draft, self.state.battles[self.draft.battle]
        ship, self._aim = battle.units[draft.ship], battle.units[next(iter(draft.damage))]
        self.retitle(f"{ship.label} attacks {self._aim.square}")
        self._ship, defender = ship, self._aim.side
        self._targets = [
            unit for unit in battle.at(self._aim.square) if unit.side == defender and not unit.signal
        ]
        near = battle.grid.distance(ship.square, self._aim.square) <= 1
        friends = [u for u in battle.on_board(ship.side) if near and u != ship and not (u.docked or u.signal)]
        friends.sort(key=lambda unit: battle.grid.distance(unit.square, ship.square))
        self.missiles = Tick(f"{MISSILES}: two shots on one die", draft.missiles)
        self.support = {
            u: Tick(f"{u.label} at {u.square}: +{u.ship.firepower}", u.id in draft.support) for u in friends
        }
        self.damage = {
            u: NumberField(f"Damage to {u.label}", draft.damage.get(u.id), digits=2) for u in self._targets
        }
        self._proposed = draft.damage[self._aim.id]
        for tick in (self.missiles, *self.support.values()):
            tick.changed.connect(self._add_up)
        self.add_field("Weapon", self.missiles, "missiles").set_visible(ship.ship.ability == MISSILES)
        self.add_field("Support", _in_columns(self.support.values(), 3), "support").set_visible(bool(friends))
        hits = (
            panel(row(field, (ElidedLabel(f"{u.label}, hull {u.hull}"), 1)))
            for u, field in self.damage.items()
        )
        self.add_field("Damage after shields", _in_columns(hits, 2 if len(self.damage) <= 4 else 3), "damage")
        self._add_reaction(battle, defender)
        self.damage[self._aim].setFocus()

    def _add_reaction(self, battle: Battle, defender: int) -> None:
        self.reaction = Picker("Reaction", [("none", "None"), *_REACTIONS.items()], "none")
        self.dice = DicePicker("React with", battle.dice[defender].stored)
        self.back, self.escape = NumberField("Damage back", digits=2), square_picker(battle, "Withdraws to")
        self.everyone = Tick("With the whole square")
        self.add_field(f"Reaction by {battle.sides[defender].name}", self.reaction, "reaction")
        self._paying = self.add_field("Stored dice spent", self.dice, "reaction_dice")
        self._hitting_back = self.add_field(f"Damage to {self._ship.label}", self.back, "damage_back")
        self._leaving = self.add_field("Withdraws to", row((self.escape, 1), self.everyone), "withdraw_to")
        self._can_pay = bool(battle.dice[defender].stored)
        if skill := reaction_skill(battle, defender):
            self.fields.addWidget(banner(skill))
        self.follow(self._show_reaction, self.reaction, self.escape)

    def action(self) -> Action:
        reaction = self._reaction()
        hit = {
            u.id: field.value() or 0 for u, field in self.damage.items() if field.value() or u == self._aim
        }
        withdraws = reaction == "withdrawal"
        leaving = [u for u in self._targets if not u.docked] if self.everyone.value() else [self._aim]
        return replace(
            self.draft,
            damage=hit,
            support=tuple(unit.id for unit in self._supporters()),
            missiles=self.missiles.value(),
            reaction=reaction,
            reaction_dice=self.dice.value() if reaction else (),
            damage_back=(self.back.value() or 0) if reaction == "counter-attack" else 0,
            withdrawing=tuple(unit.id for unit in leaving if withdraws),
            withdraw_to=self.escape.value() if withdraws else "",
        )

    def _reaction(self) -> do.Reaction:
        return next((each for each in _REACTIONS if each == self.reaction.value()), "")

    def _supporters(self) -> list[Unit]:
        return [unit for unit, tick in self.support.items() if tick.value() and not self.missiles.value()]

    def _add_up(self) -> None:
        for tick in self.support.values():
            tick.setEnabled(not self.missiles.value())
        # Only a figure that the form itself proposed follows the supporters. What was typed stays.
        aimed, strength = self.damage[self._aim], firepower([self._ship, *self._supporters()])
        if aimed.value() == self._proposed and not aimed.isModified():
            aimed.set_value(strength)
        self._proposed = strength

    def _show_reaction(self) -> None:
        reaction = self._reaction()
        towards = self.escape.value() if reaction == "withdrawal" else self._ship.square
        self.dice.propose(for_reaction(self.state.battles[self.draft.battle], reaction, self._aim, towards))
        self._paying.set_visible(bool(reaction) and self._can_pay)
        self._hitting_back.set_visible(reaction == "counter-attack")
        self._leaving.set_visible(reaction == "withdrawal")


class OffensiveForm(ActionForm[Season, do.Offensive]):
    words = ("Offensive", "Order it")
    about = "Each squadron deals 2 to a ship beside it, with no reaction. Then they all fly home."

    def lay_out(self) -> None:
        draft, battle = self.draft, self.state.battles[self.draft.battle]
        self.targets: dict[str, Picker] = {}
        for squadron in battle.squadrons(draft.bays):
            enemies = sorted(within_strike(battle, squadron), key=lambda unit: -unit.ship.ship_class)
            choices = [(unit.id, f"{unit.label} at {unit.square}, hull {unit.hull}") for unit in enemies]
            choices.append((_NO_TARGET, "No target" if enemies else "Nothing in reach"))
            self.targets[squadron.id] = picker = Picker(f"{squadron.name}'s target", choices, choices[0][0])
            self.add_field(f"{squadron.name} at {squadron.square}", picker)

    def action(self) -> Action:
        aimed = {squadron: picker.value() for squadron, picker in self.targets.items()}
        return replace(
            self.draft, targets={s: aim for s, aim in aimed.items() if aim not in ("", _NO_TARGET)}
        )
