"""A new event's players and format."""

from datetime import datetime
from typing import Any

import msgspec

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.settings import CUTS
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.settings import GUIDE
from campaign_manager.games.event.state import Event
from campaign_manager.games.event.templates import TEMPLATES
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action
from ui.fixtures.templates import choose_template
from ui.tables.players_page import PlayerListPage
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.faults import fault_in
from ui.widgets.fields import NumberField, Picker, TextField, Tick
from ui.widgets.layout import STRETCH, add, panel, row
from ui.widgets.text import muted


class EventPage(PlayerListPage):
    def __init__(self, event: Event) -> None:
        super().__init__("faction")
        self._settings, self._others = event.settings, list[Action]()
        cuts = [("0", "No cut"), *((str(top), f"Cut to the top {top}") for top in CUTS)]
        self.played = TextField("The game played", placeholder="Its name (optional)")
        self.format, self.cut = Picker("Format", GUIDE.choices["format"].items()), Picker("Cut", cuts)
        self.rounds = NumberField("Rounds", placeholder="Enough", digits=2)
        self.rounds.setFixedWidth(10 * GAP)
        self.minutes, self.check_in = NumberField("Minutes in a round", digits=4), Tick("Players check in")
        self.template_button = Button("From a template…", self._take_template, "quiet", "file")
        self._rounds = panel(row(muted("Rounds"), self.rounds))
        add(
            self.below, row(muted("Game"), (self.played, 1), muted("Format"), (self.format, 1), (self.cut, 1))
        )
        add(
            self.below,
            row(self._rounds, muted("Minutes"), self.minutes, self.check_in, STRETCH, self.template_button),
        )
        for control in (self.played, self.format, self.cut, self.rounds, self.minutes):
            control.changed.connect(self._follow_format)
        self._show_settings()

    def missing(self) -> str:
        if fault := super().missing() or fault_in(self):
            return fault
        if not (self.format.value() and self.cut.value() and self.minutes.value()):
            return "Choose the format and the cut, and give the minutes."
        try:
            self._changed(self._changes())
        except Impossible as impossible:
            return str(impossible)
        return ""

    def tally(self) -> str:
        return f"{super().tally()} More can join at any time, and Settings has the points and tie-breaks."

    def first_actions(self) -> list[Action]:
        settings = ChangeSettings(msgspec.to_builtins(msgspec.structs.asdict(self._changed(self._changes()))))
        return [settings, *self._others, *(do.Join(entrant.name, entrant.side) for entrant in self.entrants)]

    def _changes(self) -> dict[str, Any]:
        return {
            "played": self.played.value(),
            "format": self.format.value(),
            "cut": int(self.cut.value()) if self.cut.isEnabled() else 0,
            "rounds": self.rounds.value() or 0,
            "round_minutes": self.minutes.value(),
            "check_in": self.check_in.value(),
        }

    def _changed(self, changes: dict[str, Any]) -> Any:
        return GUIDE.changed(self._settings, changes, Decision("preview", datetime.now().astimezone()))

    def _show_settings(self) -> None:
        settings = self._settings
        self.played.set_value(settings.played)
        self.format.set_value(settings.format)
        self.cut.set_value(str(settings.cut))
        self.rounds.set_value(settings.rounds or None)
        self.minutes.set_value(settings.round_minutes)
        self.check_in.set_value(settings.check_in)

    def _follow_format(self) -> None:
        self.cut.setEnabled(self.format.value() in ("swiss", "round-robin"))
        self._rounds.setEnabled(self.format.value() == "swiss")
        self.changed.emit()

    def _take_template(self) -> None:
        try:
            actions = choose_template(self, TEMPLATES)
            changes = {
                k: v for each in actions if isinstance(each, ChangeSettings) for k, v in each.changes.items()
            }
            settings = self._changed(changes)
        except (UserError, Impossible) as error:
            self.notice.show_text(str(error), "bad")
            return
        if actions:
            self._settings, self._others = settings, [a for a in actions if not isinstance(a, ChangeSettings)]
            self._show_settings()
            self.notice.show_text(
                "The template's settings are used, with any changes that you make here.", "accent"
            )
