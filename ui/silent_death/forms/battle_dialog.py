"""A dialog about one battle in which each click is recorded at once, and can be undone there."""

from collections.abc import Sequence

from campaign_manager.campaign import Outcome
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import Battle, League
from ui.shell.session import Session
from ui.silent_death.forms.pickers import battle_choices
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.text import ElidedLabel


class BattleDialog(Dialog):
    """A subclass lays out `body`, implements `show_battle`, and then calls `refresh`."""

    enter_confirms = False  # it belongs to the die being typed

    def __init__(self, session: Session[League], title: str, battles: Sequence[Battle], named: str) -> None:
        super().__init__(session.window, title, "Done", cancel="", width=880)
        self.session, self._steps, league = session, 0, session.state
        chosen = lookup.battle(league, named) if named else battles[0]
        self.code = Picker("Battle", battle_choices(league, battles), chosen.code)
        self.code.changed.connect(self.refresh)
        self.latest = ElidedLabel(tone="muted")
        self.undo_button = Button("Undo", session.undo, "quiet", "undo")
        self.body.addWidget(self.code)
        self.footer.takeAt(0)
        self.footer.insertWidget(0, self.undo_button)
        self.footer.insertWidget(1, self.latest, 1)
        self.latest.setMinimumWidth(GAP)
        self.resize(self.fitting(920, 640))
        session.changed.connect(self.refresh)
        session.recorded.connect(self._count)
        session.noticed.connect(self._notice)

    def battle(self) -> Battle | None:
        return self.session.state.battle_coded(self.code.value())

    def show_battle(self, league: League, battle: Battle) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.undo_button.disable_because("" if self._steps else "Nothing has been entered here yet.")
        if battle := self.battle():
            self.show_battle(self.session.state, battle)

    def _count(self, outcome: Outcome) -> None:
        undone = outcome.step.kind == "undo"
        self._steps = max(self._steps - 1, 0) if undone else self._steps + 1
        self.undo_button.disable_because("" if self._steps else "Nothing entered here is left to undo.")
        details = [detail for placing in outcome.step.placings for detail in placing.entry.details]
        self._notice(
            f"Undone: {outcome.step.label}" if undone else " ".join([f"{outcome.step.label}.", *details]),
            "muted",
        )

    def _notice(self, words: str, tone: Tone) -> None:
        self.latest.setText(words)
        self.latest.naming(player.name for player in self.session.state.players.values())
        self.latest.set_tone(tone)
