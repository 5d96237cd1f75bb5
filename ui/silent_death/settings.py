"""The league's name, numbers and rulings. A change counts from now on, and can be undone."""

from typing import Any

import msgspec
from PySide6.QtWidgets import QLayout

from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.settings import CHOICES, LABELS, Settings, in_words
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.bands_editor import BandsEditor
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker, TextField
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, row
from ui.widgets.text import ElidedLabel, banner, muted, set_tooltip

_LEFT = {
    "Starting out": ("starting_cp", "starting_challenges", "starting_resources", "budget", "miniature_limit"),
    "Challenges": (
        "challenges_a_week",
        "challenge_price",
        "decline_cost",
        "free_decline_battles",
        "scheduled",
        "short_decline",
        "retries",
        "paid_battle_fee",
        "paid_pairs",
    ),
    "Multiplayer battles": ("recruiting_hours", "early_multiplayer", "ally_issue", "average"),
}
_RIGHT = {
    "After a battle": (
        "bands",
        "lowest_award",
        "draw_cp",
        "least_cp_tie",
        "no_show_penalty",
        "no_show_award",
    ),
    "The titles": ("undefeated", "both_titles"),
    "Resources": (
        "major_reward_price",
        "loser_reward_price",
        "boost_price",
        "boost_bonus",
        "roll_price",
        "keep_minor_price",
        "keep_major_price",
        "keep_greater_price",
        "trade_minor_price",
        "trade_major_price",
    ),
}


class SettingsScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Settings")
        self.subtitle.setText("A change counts from now on. Past entries keep the prices of their day.")
        self.fields: dict[str, Any] = {}
        self._loaded: tuple[object, ...] = ()
        self.defaults_button = Button("Rulebook's values", lambda: self._fill(Settings()), "quiet")
        self.revert_button = Button("Discard", self._load)
        self.apply_button = Button("Apply", lambda: session.record(*self._changes()), "primary", "check")
        add(self.toolbar, self.defaults_button, self.revert_button, self.apply_button)
        self.name, self.weeks = TextField("The league's name"), NumberField("Weeks in the season", digits=5)
        self.pack, self.outlook = muted(wrap=True), banner()
        league = Card(
            "This league",
            row(ElidedLabel("Name"), (self.name, 1), spacing=2 * GAP),
            _line("Weeks in the season", self.weeks),
            self.pack,
        )
        left, right = (
            [self._card(title, fields) for title, fields in side.items()] for side in (_LEFT, _RIGHT)
        )
        columns = column(league, *left, STRETCH, spacing=2 * GAP), column(*right, STRETCH, spacing=2 * GAP)
        add(
            self.body, self.outlook, (ScrollColumn(row((columns[0], 1), (columns[1], 1), spacing=2 * GAP)), 1)
        )
        controls: list[Any] = [self.name, self.weeks, *self.fields.values()]
        for control in controls:
            control.changed.connect(self._preview)

    def refresh(self) -> None:
        league = self.session.state
        # What is being typed survives entries that don't touch the settings.
        if self._loaded != (league.name, league.weeks, league.settings):
            self._load()
        self.weeks.setEnabled(bool(league.week))
        set_tooltip(self.weeks, "" if league.week else "The length is set when the league starts.")
        invented = f" Invented: {listed(league.pack.invented)}." if league.pack.invented else ""
        self.pack.setText(f"Tables: {league.pack.name}.{invented}")
        self._preview()

    def _card(self, title: str, fields: tuple[str, ...]) -> Card:
        card = Card(title)
        for field in fields:
            if field == "bands":
                self.fields[field] = BandsEditor()
                card.body.addWidget(self.fields[field])
                continue
            label = LABELS[field]
            control = (
                Picker(label, CHOICES[field].items()) if field in CHOICES else NumberField(label, digits=5)
            )
            if field in CHOICES:
                control.setFixedWidth(32 * GAP)
            set_tooltip(control, f"By default: {in_words(Settings(), field)}")
            self.fields[field] = control
            card.body.addLayout(_line(label, control))
        return card

    def _load(self) -> None:
        league = self.session.state
        self._loaded = league.name, league.weeks, league.settings
        self.name.set_value(league.name)
        self.weeks.set_value(league.weeks or None)
        self._fill(league.settings)

    def _fill(self, settings: Settings) -> None:
        for field, control in self.fields.items():
            control.blockSignals(True)
            control.set_value(getattr(settings, field))
            control.blockSignals(False)
        self._preview()

    def _changes(self) -> list[Action]:
        league, typed = self.session.state, {field: control.value() for field, control in self.fields.items()}
        changed = {f: v for f, v in typed.items() if v not in (None, "", getattr(league.settings, f))}
        actions: list[Action] = [do.ChangeSettings(msgspec.to_builtins(changed))] if changed else []
        if self.name.value() != league.name:
            actions.append(do.Name(self.name.value()))
        if league.week and (weeks := self.weeks.value() or 0) != league.weeks:
            actions.append(do.SetLength(weeks))
        return actions

    def _preview(self) -> None:
        decisions = [self.session.preview(action) for action in self._changes()]
        empty = [
            f"“{LABELS[field]}” needs a value."
            for field, control in self.fields.items()
            if control.value() in (None, "")
        ]
        why_not = " ".join([*empty[:2], *filter(None, (decision.why_not for decision in decisions))])
        changes = [line for decision in decisions for line in decision.details or [f"{decision.summary}."]]
        self.outlook.show_text(
            why_not or (f"Not applied yet. {' '.join(changes)}" if changes else ""),
            "bad" if why_not else "accent",
        )
        self.apply_button.disable_because(why_not or ("" if decisions else "Nothing has been changed."))
        self.revert_button.disable_because("" if decisions or empty else "Nothing has been changed.")


def _line(label: str, control: NumberField | Picker) -> QLayout:
    return row((ElidedLabel(label), 1), control)
