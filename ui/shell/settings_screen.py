"""The frame of every game's Settings: cards of numbers and rulings, applied together as one step."""

from typing import Any

import msgspec
from PySide6.QtWidgets import QLayout, QWidget

from campaign_manager.games.common.setup import ChangeSettings, Name
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import S
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.faults import fault_in, shows_faults
from ui.widgets.fields import NumberField, Picker, TextField, Tick
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, row
from ui.widgets.text import ElidedLabel, banner, set_tooltip

_UNCHANGED = "Nothing has been changed."


class SettingsForm(Screen[S]):
    """A game's settings, as they are declared. A subclass may add to `about`, or give a setting an editor."""

    def __init__(self, session: Session[S], **editors: Any) -> None:
        """Each of `editors` has `value`, `set_value` and `changed`."""
        super().__init__(session, "Settings")
        self.subtitle.setText("A change counts from now on. Past entries stay as they were decided.")
        self._guide = guide = session.campaign.game.settings
        shows_faults(self)
        self._loaded: tuple[object, ...] = ()
        self.fields: dict[str, Any] = {
            field: editors.get(field) or self._control(field) for field in guide.labels
        }
        self.name, self.outlook = TextField("Name"), banner()
        self.name.changed.connect(self.preview)
        self.defaults_button = Button("Standard values", lambda: self.fill(guide.defaults), "quiet")
        self.revert_button = Button("Discard", self.load)
        self.apply_button = Button("Apply", lambda: session.record(*self.changes()), "primary", "check")
        add(self.toolbar, self.defaults_button, self.revert_button, self.apply_button)
        self.about = Card("This campaign", row(ElidedLabel("Name"), (self.name, 1), spacing=2 * GAP))
        cards: dict[str, Card] = {}
        for field, control in self.fields.items():
            setting = guide.declared[field]
            if setting.group not in cards:
                cards[setting.group] = Card(setting.group)
            add(cards[setting.group].body, control if field in editors else labelled(setting.label, control))
            control.changed.connect(self.preview)
        every = [self.about, *cards.values()]
        half = (len(every) + 1) // 2
        sides = ((column(*side, STRETCH, spacing=2 * GAP), 1) for side in (every[:half], every[half:]))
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
        changed = {
            f: value for f, value in typed.items() if value != getattr(settings, f) and not self._lacks(f)
        }
        actions: list[Action] = [ChangeSettings(msgspec.to_builtins(changed))] if changed else []
        if self.name.value() != self.session.campaign.name:
            actions.append(Name(self.name.value()))
        return actions

    def refresh(self) -> None:
        if self._loaded != self.stored():
            self.load()
        self.preview()

    def unsaved(self) -> str:
        # Out of sight, the fields may only be behind the campaign.
        edited = self._loaded == self.stored() and self.changes()
        return "Your changes to the settings are not applied yet." if edited else ""

    def preview(self) -> None:
        decisions = [self.session.preview(action) for action in self.changes()]
        empty = list(filter(self._lacks, self.fields))
        lacking = [f"“{self._guide.labels[field]}” needs a value." for field in empty[:2]]
        why_not = fault_in(self) or " ".join(
            [*lacking, *filter(None, (decision.why_not for decision in decisions))]
        )
        told = " ".join(
            line for decision in decisions for line in decision.details or [f"{decision.summary}."]
        )
        self.outlook.show_text(
            why_not or (told and f"Not applied yet. {told}"), "bad" if why_not else "accent"
        )
        self.apply_button.disable_because(why_not or ("" if decisions else _UNCHANGED))
        self.revert_button.disable_because("" if decisions or why_not else _UNCHANGED)

    def _lacks(self, field: str) -> bool:
        value = self.fields[field].value()
        return value is None or (value == "" and field in self._guide.choices)

    def _settings(self) -> Any:
        state: Any = self.session.state
        return state.settings

    def _control(self, field: str) -> QWidget:
        guide, label = self._guide, self._guide.labels[field]
        control: QWidget
        if isinstance(getattr(guide.defaults, field), bool):
            control = Tick("")
            control.setAccessibleName(label)
        elif field in guide.choices:
            control = Picker(label, guide.choices[field].items())
            control.setFixedWidth(32 * GAP)
        elif isinstance(getattr(guide.defaults, field), str):
            control = TextField(label)
            control.setFixedWidth(32 * GAP)
        else:
            control = NumberField(label, digits=6, signed=guide.limits[field][0] < 0)
        standard = guide.in_words(guide.defaults, field)
        set_tooltip(control, f"{guide.declared[field].help} Standard: {standard or 'none'}".strip())
        return control


def labelled(label: str, control: QWidget) -> QLayout:
    return row((ElidedLabel(label), 1), control)
