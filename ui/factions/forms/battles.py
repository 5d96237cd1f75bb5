"""Forms for each step of an engagement."""

from typing import Generic

from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.effects import Banned, Declared
from campaign_manager.games.factions.rules.battles import losses
from campaign_manager.games.factions.rules.engagements import cheapest_first, waits_for
from campaign_manager.games.factions.rules.retreats import cargo_choices, carried_choices
from campaign_manager.games.factions.state import Battle, Fleet, Galaxy, Side
from campaign_manager.games.factions.strength import ban_on, both_logs, fleet_log, side_log
from campaign_manager.journal.decision import Decision
from ui.factions.forms.pickers import add_fleet, add_place, add_posted, item_choices
from ui.factions.parts import OddsBar, log_lines
from ui.shell.action_form import A, ActionForm, Incomplete
from ui.shell.times import local_time
from ui.widgets.fields import Picker, TextField, by_name
from ui.widgets.layout import Card
from ui.widgets.tick_list import TickList


class DeclareForm(ActionForm[Galaxy, do.Declare]):
    words = ("Declare an attack", "Declare")

    def lay_out(self) -> None:
        self.fleet = add_fleet(self, "Attacker")
        self.target = self.add_picker(
            "target",
            "Defender",
            self._targets(),
            "A fleet in the same grid, or a garrison at the same system",
        )
        self.near = self.add_picker(
            "system", "Drops go to", self._systems(), blank="", placeholder="The nearest system"
        )
        self.add_text("message", "Public message", "Optional", "")
        add_posted(self)
        self.odds = OddsBar()
        self.fields.addWidget(self.odds)
        self.fleet.changed.connect(self._relist)
        self._relist()

    def _attacker(self) -> Fleet | None:
        return self.state.fleets.get(self.fleet.value())

    def _targets(self) -> list[tuple[str, str]]:
        galaxy = self.state
        if not (fleet := self._attacker()):
            return []
        others = (f for f in galaxy.fleets.values() if f.grid == fleet.grid and f.faction != fleet.faction)
        garrisons = galaxy.systems[fleet.system].garrisons if fleet.system else {}
        return by_name(others) + [
            (whose, f"Garrison of {galaxy.name_of(whose)}")
            for whose, g in garrisons.items()
            if whose != fleet.faction and not g.beaten
        ]

    def _systems(self) -> list[tuple[str, str]]:
        fleet = self._attacker()
        return by_name(self.state.systems[s] for s in self.state.by_grid.get(fleet.grid, ())) if fleet else []

    def _relist(self) -> None:
        self.target.offer(self._targets(), only_if_alone=True)
        self.near.set_choices(self._systems())
        self.rows["system"].set_visible(len(self._systems()) > 1)

    def missing(self) -> str:
        alone = (fleet := self._attacker()) and not self._targets()
        return (
            f"{fleet.name} has nobody to attack where it is. Move it first."
            if fleet and alone
            else super().missing()
        )

    def previewed(self, decision: Decision | None) -> None:
        galaxy, fleet, target = self.state, self._attacker(), self.target.value()
        known = fleet is not None and target in dict(self._targets())
        self.odds.setVisible(known)
        if fleet and known:
            other = galaxy.fleets.get(target)
            side = Side("", other.faction, other.id) if other else Side("", target)
            logs = fleet_log(galaxy, fleet), side_log(galaxy, side, fleet.system)
            self.odds.show_odds(galaxy, logs, (fleet.faction, side.faction))
        for effect in decision.effects if decision else ():
            if isinstance(effect, Declared) and effect.battle.stage == "declared":
                self._tell_times(effect.battle)

    def _tell_times(self, battle: Battle) -> None:
        attacker, defender = (self.state.fleets[side.fleet] for side in battle.sides)
        if ban := ban_on(self.state, attacker, defender, battle.declared):
            self.tell(f"Its immunity ends {local_time(ban.until)}, your time.")
        elif not waits_for(self.state, battle):
            self.tell(f"Its answer is due by {local_time(battle.deadline)}, your time.")


class StepForm(ActionForm[Galaxy, A], Generic[A]):
    """A step of one battle. It has no fields if that battle has lapsed, or is past it, at the time."""

    stages: tuple[str, ...] = ()

    def lay_out(self) -> None:
        battle = self.state.battles.get(getattr(self.draft, "battle"))  # noqa: B009
        if battle and battle.stage in self.stages:
            self.lay_out_for(battle)

    def lay_out_for(self, battle: Battle) -> None:
        raise NotImplementedError

    def add_deadline(self, battle: Battle) -> None:
        tense = "was" if self.now > battle.deadline else "is"
        self.intro.show_text(f"Its answer {tense} due by {local_time(battle.deadline)}, your time.")
        add_posted(self)

    def add_odds(self, battle: Battle) -> None:
        self.odds = OddsBar()
        self.odds.show_odds(
            self.state, both_logs(self.state, battle), tuple(side.faction for side in battle.sides)
        )
        self.fields.addWidget(self.odds)


class StandForm(StepForm[do.Stand]):
    words, stages = ("Stand and fight", "Stand"), ("declared",)

    def lay_out_for(self, battle: Battle) -> None:
        self.retitle(f"{battle.sides[1].name} stands against {battle.sides[0].name}")
        self.add_deadline(battle)
        self.add_odds(battle)


class RetreatForm(StepForm[do.Retreat]):
    words, stages = ("Retreat", "Retreat"), ("declared",)

    def lay_out_for(self, battle: Battle) -> None:
        galaxy, fleet = self.state, self.state.fleets[battle.sides[1].fleet]
        self.retitle(f"{fleet.name} retreats")
        add_place(self, "Jumps to", lambda: fleet, least=1)
        items = [
            self._choice(
                f"{ship.name} drops",
                item_choices(galaxy, (galaxy.items[item] for item in held)),
                self.draft.cargo,
            )
            for ship, held in cargo_choices(galaxy, fleet).items()
        ]
        lights = [
            self._choice(
                f"{ship.name} pays for",
                [(x, f"{galaxy.name_of(x)}: {galaxy.builds[x].score} RP") for x in held],
                self.draft.ships,
            )
            for ship, held in carried_choices(galaxy, fleet).items()
        ]
        self.readers["cargo"] = lambda: tuple(filter(None, (picker.value() for picker in items)))
        self.readers["ships"] = lambda: tuple(filter(None, (picker.value() for picker in lights)))
        self.add_deadline(battle)

    def previewed(self, decision: Decision | None) -> None:
        for effect in decision.effects if decision else ():
            if isinstance(effect, Banned):
                self.tell(f"Its immunity ends {local_time(effect.ban.until)}, your time.")

    def _choice(self, label: str, choices: list[tuple[str, str]], picked: tuple[str, ...]) -> Picker:
        picker = Picker(label, choices, next((key for key, _ in choices if key in picked), choices[0][0]))
        self.add_field(label, picker)
        return picker


class LogForm(StepForm[do.PostLog]):
    words, stages = ("Post a BattleLog", "Post it"), ("logs",)

    def lay_out_for(self, battle: Battle) -> None:
        side = battle.sides[len(battle.logs)]
        log = side_log(self.state, side, battle.system)
        self.retitle(f"BattleLog of {side.name}")
        self.fields.insertWidget(0, Card("", log_lines(log), padding=12))
        self.readers["d4"] = lambda: None
        if log.dice:
            typed = " ".join(map(str, self.draft.d4 or ()))
            self.dice = TextField("Dice", typed, f"{counted(log.dice, 'face')} from 1 to 4")
            hint = "" if self.composing else "Type what was rolled, or leave it empty for the app to roll."
            self.rows["d4"] = self.add_field(f"{log.dice}d4", self.dice, "d4", hint)
            self.readers["d4"] = self._faces
        self.add_number("modifier", "Modifier", "Besides fitted upgrades", signed=True)
        self.add_text("note", "What it is for", "Optional", "")

    def _faces(self) -> tuple[int, ...] | None:
        faces = [each for each in self.dice.value() if each not in " ,;+"]
        if self.composing and not faces:
            raise Incomplete("A correction never rolls. Type in the dice.")
        if any(face not in "1234" for face in faces):
            raise Incomplete("A d4 shows 1, 2, 3 or 4.")
        return tuple(map(int, faces)) or None

    def previewed(self, decision: Decision | None) -> None:
        if not self.composing:
            self.confirm_button.set_text(
                "Roll and post it" if decision and decision.needs_dice else "Post it"
            )


class LossesForm(StepForm[do.DropLosses]):
    words, stages = ("The loser's halves", "Drop them"), ("losses",)

    def lay_out_for(self, battle: Battle) -> None:
        assert battle.loser
        galaxy, fleet = self.state, self.state.fleets[battle.loser.fleet]
        self.retitle(f"The losses of {fleet.name}")
        if count := losses(galaxy, fleet)[1]:
            cargo, ticks = item_choices(galaxy, cheapest_first(galaxy, fleet)), TickList("")
            ticks.set_choices(cargo, self.draft.cargo or [key for key, _ in cargo[:count]])
            self.bind("cargo", f"It picks {count} to drop", ticks)


class AftermathForm(StepForm[do.Aftermath]):
    words, stages = ("Stay or leave", "Stay"), ("aftermath",)
    about = "The loser's Faction Leader decides. Leave the field empty to stay."

    def lay_out_for(self, battle: Battle) -> None:
        assert battle.loser
        fleet = self.state.fleets[battle.loser.fleet]
        add_place(self, "Leaves for", lambda: fleet, "")

    def previewed(self, decision: Decision | None) -> None:
        action = self.filled()
        self.retitle(confirm="Leave" if action and action.place else "Stay")


class CallOffForm(ActionForm[Galaxy, do.CallOff]):
    words = ("Call the engagement off", "Call it off")
    about = "An attacker cannot withdraw, so this is for the referee alone."

    def lay_out(self) -> None:
        self.add_text("reason", "Reason", "It is kept in the history")
