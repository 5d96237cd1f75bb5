"""Forms for each step of an engagement, after its declaration."""

from typing import Generic

from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.effects import Banned
from campaign_manager.games.factions.rules.battles import losses
from campaign_manager.games.factions.rules.engagements import cheapest_first
from campaign_manager.games.factions.rules.retreats import cargo_choices, carried_choices
from campaign_manager.games.factions.state import Battle, Galaxy
from campaign_manager.games.factions.strength import both_logs, side_log
from campaign_manager.journal.decision import Decision
from ui.factions.forms.pickers import add_place, add_posted, item_choices
from ui.factions.forms.typed_figures import read_dice
from ui.factions.parts import OddsBar, log_lines
from ui.shell.action_form import A, ActionForm, Incomplete
from ui.shell.times import local_time
from ui.widgets.fields import Picker, TextField
from ui.widgets.layout import Card
from ui.widgets.tick_list import TickList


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
        self.readers |= {"cargo": lambda: self._picks(items), "ships": lambda: self._picks(lights)}
        self.add_deadline(battle)

    def previewed(self, decision: Decision | None) -> None:
        for effect in decision.effects if decision else ():
            if isinstance(effect, Banned):
                self.tell(f"Its immunity ends {local_time(effect.ban.until)}, your time.")

    def _picks(self, pickers: list[Picker]) -> tuple[str, ...]:
        if empty := next((picker for picker in pickers if not picker.value()), None):
            raise Incomplete(f"Fill in “{empty.accessibleName()}” to see what will happen.")
        return tuple(picker.value() for picker in pickers)

    def _choice(self, label: str, choices: list[tuple[str, str]], picked: tuple[str, ...]) -> Picker:
        return self.add_choice(
            label, choices, next((key for key, _ in choices if key in picked), choices[0][0])
        )


class LogForm(StepForm[do.PostLog]):
    words, stages = ("Post a BattleLog", "Post it"), ("logs",)

    def lay_out_for(self, battle: Battle) -> None:
        side = battle.sides[len(battle.logs)]
        log = side_log(self.state, side, battle.system)
        self.retitle(f"BattleLog of {side.name}")
        self.fields.insertWidget(0, Card("", log_lines(log), padding=12))
        self.readers |= {"d4": lambda: None, "total": lambda: None, "pool": int}
        if log.dice:
            typed = " ".join(map(str, self.draft.d4 or ())) or str(self.draft.total or "")
            self.dice = TextField("Dice", typed, f"{counted(log.dice, 'face')} from 1 to 4, or their total")
            hint = "" if self.composing else "Type each die or their total. If it is empty, the app rolls."
            self.rows["d4"] = self.add_field(f"{log.dice}d4", self.dice, "d4", hint)
            self.readers["d4"] = lambda: faces if isinstance(faces := self._rolled(log.dice), tuple) else None
            self.readers["total"] = lambda: sum_ if isinstance(sum_ := self._rolled(log.dice), int) else None
            self.dice.setFocus()
            self.dice.selectAll()
        self.add_number("modifier", "Modifier", "Besides fitted upgrades", signed=True)
        self.add_text("note", "What it is for", "Optional", "")

    def _rolled(self, dice: int) -> tuple[int, ...] | int | None:
        if (rolled := read_dice(self.dice.value(), dice)) is None and self.composing:
            raise Incomplete("A correction never rolls. Type in the dice.")
        return rolled

    def previewed(self, decision: Decision | None) -> None:
        self.retitle(confirm="Roll and post it" if decision and decision.needs_dice else "Post it")


class LossesForm(StepForm[do.DropLosses]):
    words, stages = ("The loser's halves", "Drop them"), ("losses",)

    def lay_out_for(self, battle: Battle) -> None:
        assert battle.loser
        galaxy, fleet = self.state, self.state.fleets[battle.loser.fleet]
        self.retitle(f"The losses of {fleet.name}")
        self.readers |= {"exact": lambda: True, "cargo": tuple}
        if count := losses(galaxy, fleet)[1]:
            cargo, ticks = item_choices(galaxy, cheapest_first(galaxy, fleet)), TickList("")
            picked = [key for key, _ in cargo if key in self.draft.cargo]
            ticks.set_choices(cargo, picked or [key for key, _ in cargo[:count]])
            self.bind("cargo", f"It picks {count} to drop", ticks)


class AftermathForm(StepForm[do.Aftermath]):
    words, stages = ("Stay or leave", "Stay"), ("aftermath",)
    about = "The loser's Faction Leader decides. With no place given, it stays."

    def lay_out_for(self, battle: Battle) -> None:
        assert battle.loser
        fleet = self.state.fleets[battle.loser.fleet]
        add_place(self, "Leaves for", lambda: fleet, "")
        add_posted(self)

    def previewed(self, decision: Decision | None) -> None:
        action = self.filled()
        self.retitle(confirm="Leave" if action and action.place else "Stay")


class PassSalvageForm(ActionForm[Galaxy, do.PassSalvage]):
    words = ("Pass on the drops", "Pass")


class CallOffForm(ActionForm[Galaxy, do.CallOff]):
    words = ("Call the engagement off", "Call it off")
    about = "An attacker cannot withdraw, so this is for the referee alone."

    def lay_out(self) -> None:
        self.add_text("reason", "Reason", "It is kept in the history")
