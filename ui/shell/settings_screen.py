"""The frame of every game's Settings: cards of numbers and rulings, applied together as one step."""

from collections.abc import Callable
from typing import Any

import msgspec
from PySide6.QtWidgets import QLayout, QWidget

from campaign_manager.games.common.settings import SettingsGuide
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import S
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker, TextField
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, row
from ui.widgets.text import ElidedLabel, banner, set_tooltip

_UNCHANGED = "Nothing has been changed."


class SettingsForm(Screen[S]):
    """A game groups its fields with `card`, and calls `lay_out`. Its state has `name` and `settings`."""

    def __init__(
        self,
        session: Session[S],
        guide: SettingsGuide[Any],
        change: Callable[[dict[str, Any]], Action],
        rename: Callable[[str], Action],
    ) -> None:
        super().__init__(session, "Settings")
        self.subtitle.setText("A change counts from now on. Past entries stay as they were decided.")
        self._guide, self._change, self._rename = guide, change, rename
        self._loaded: tuple[object, ...] = ()
        self.fields: dict[str, Any] = {}
        self.name, self.outlook = TextField("Name"), banner()
        self.name.changed.connect(self.preview)
        self.defaults_button = Button("Standard values", lambda: self.fill(guide.defaults), "quiet")
        self.revert_button = Button("Discard", self.load)
        self.apply_button = Button("Apply", lambda: session.record(*self.changes()), "primary", "check")
        add(self.toolbar, self.defaults_button, self.revert_button, self.apply_button)

    def name_line(self) -> QLayout:
        return row(ElidedLabel("Name"), (self.name, 1), spacing=2 * GAP)

    def card(self, title: str, *fields: str, **own: Any) -> Card:
        """`own` gives a field an editor of its own, with `value`, `set_value` and `changed`."""
        card = Card(title)
        for field in fields:
            if field in own:
                self.fields[field] = own[field]
                card.body.addWidget(own[field])
            else:
                self.fields[field] = self._control(field)
                card.body.addLayout(labelled(self._guide.labels[field], self.fields[field]))
            self.fields[field].changed.connect(self.preview)
        return card

    def lay_out(self, left: list[Card], right: list[Card]) -> None:
        sides = ((column(*cards, STRETCH, spacing=2 * GAP), 1) for cards in (left, right))
        # The outlook is below, so that its coming does not move a field from under the pointer.
        add(self.body, (ScrollColumn(row(*sides, spacing=2 * GAP)), 1), self.outlook)

    def stored(self) -> tuple[object, ...]:
        """All that `load` shows. What is being typed survives any entry that leaves this as it was."""
        return self.session.campaign.name, self._settings()

    def load(self) -> None:
        self._loaded = self.stored()
        self.name.set_value(self.session.campaign.name)
        self.fill(self._settings())

    def fill(self, settings: object) -> None:
        for field, control in self.fields.items():
            control.blockSignals(True)
            control.set_value(getattr(settings, field))
            control.blockSignals(False)
        self.preview()

    def changes(self) -> list[Action]:
        settings, typed = self._settings(), {field: control.value() for field, control in self.fields.items()}
        changed = {f: value for f, value in typed.items() if value not in (None, "", getattr(settings, f))}
        actions = [self._change(msgspec.to_builtins(changed))] if changed else []
        if self.name.value() != self.session.campaign.name:
            actions.append(self._rename(self.name.value()))
        return actions

    def refresh(self) -> None:
        if self._loaded != self.stored():
            self.load()
        self.preview()

    def preview(self) -> None:
        decisions = [self.session.preview(action) for action in self.changes()]
        empty = [field for field, control in self.fields.items() if control.value() in (None, "")]
        lacking = [f"“{self._guide.labels[field]}” needs a value." for field in empty[:2]]
        why_not = " ".join([*lacking, *filter(None, (decision.why_not for decision in decisions))])
        told = " ".join(
            line for decision in decisions for line in decision.details or [f"{decision.summary}."]
        )
        self.outlook.show_text(
            why_not or (told and f"Not applied yet. {told}"), "bad" if why_not else "accent"
        )
        self.apply_button.disable_because(why_not or ("" if decisions else _UNCHANGED))
        self.revert_button.disable_because("" if decisions or empty else _UNCHANGED)

    def _settings(self) -> Any:
        state: Any = self.session.state
        return state.settings

    def _control(self, field: str) -> QWidget:
        guide, label = self._guide, self._guide.labels[field]
        control: QWidget
        if field in guide.choices:
            control = Picker(label, guide.choices[field].items())
            control.setFixedWidth(32 * GAP)
        else:
            control = NumberField(label, digits=6, signed=guide.limits.get(field, (0, 0))[0] < 0)
        set_tooltip(control, f"Standard: {guide.in_words(guide.defaults, field)}")
        return control


def labelled(label: str, control: QWidget) -> QLayout:
    return row((ElidedLabel(label), 1), control)
