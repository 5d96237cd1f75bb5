"""Under the board: what a click would do, why it was refused, or else what has just happened."""

from PySide6.QtCore import Qt

from campaign_manager.games.fleet_commander.actions import Order
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import Decision
from ui.shell.action_form import AllowForm
from ui.shell.session import Session
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, column, row
from ui.widgets.text import ElidedLabel, Label, set_tooltip

_MOST_LETTERS = 190


class Readout(Card):
    def __init__(self, session: Session[Season]) -> None:
        self._session = session
        self.waiting: Order | None = None  # refused, and left in sight for a referee to allow
        self.summary, self.details = ElidedLabel("", "strong"), Label("", "caption", "muted", wrap=True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.undo_button = Button("Undo", session.undo, "quiet", "undo")
        self.allow_button = Button("Allow it…", self._allow)
        words = column(self.summary, (self.details, 1), spacing=2)
        super().__init__("", row((words, 1), self.undo_button, self.allow_button), padding=GAP)
        self.setFixedHeight(10 * GAP + 4)

    def say(self, summary: str, details: str, tone: Tone = "") -> None:
        self.waiting = None
        self.summary.setText(summary)
        self.summary.naming(player.name for player in self._session.state.club.players.values())
        self.summary.set_tone(tone)
        long = len(details) > _MOST_LETTERS
        self.details.setText(f"{details[:_MOST_LETTERS]}…" if long else details)
        set_tooltip(self.details, details if long else "")
        self.undo_button.hide()
        self.allow_button.hide()

    def say_latest(self) -> None:
        step = self._session.campaign.journal.undoable
        told = [line for placing in step.placings for line in placing.entry.details] if step else []
        self.say(step.label if step else "", " ".join(told))
        self.undo_button.setVisible(bool(step))

    def _allow(self) -> None:
        if self.waiting:
            AllowForm(self._session, self.waiting).run()

    def refuse(self, decision: Decision, order: Order) -> None:
        self.say("Refused", decision.why_not, "bad")
        self.waiting = order if decision.possible else None
        self.allow_button.setVisible(decision.possible)
