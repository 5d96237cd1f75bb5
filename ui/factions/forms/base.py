"""What the forms share: each field fills one part of a draft action, so one form enters and corrects."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import fold
from campaign_manager.games.factions.grids import distance, grid_name, read_grid
from campaign_manager.games.factions.state import Fleet, Galaxy, Item
from campaign_manager.journal.records import Action
from ui.factions.forms.post_time import as_typed, read_time
from ui.shell.action_dialog import ActionDialog, Past
from ui.shell.session import Session
from ui.widgets.fields import NumberField, Picker, TextField, Tick, by_name
from ui.widgets.form import FormRow
from ui.widgets.layout import clear, column
from ui.widgets.text import muted

A = TypeVar("A", bound=Action)
Choices = Sequence[tuple[str, str]]


class Incomplete(Exception):
    """A field cannot be read yet. The message says what it needs."""


class TickList(QWidget):
    changed = Signal()

    def __init__(self, nothing: str) -> None:
        super().__init__()
        self._nothing, self._column = nothing, column(margins=(0, 6, 0, 0))
        self.ticks: dict[str, Tick] = {}
        self.setLayout(self._column)

    def set_choices(self, choices: Choices, chosen: Sequence[str] = ()) -> None:
        clear(self._column)
        self.ticks = {key: Tick(label, key in chosen) for key, label in choices}
        for tick in self.ticks.values():
            tick.changed.connect(self.changed)
            self._column.addWidget(tick)
        if not choices:
            self._column.addWidget(muted(self._nothing))
        self.changed.emit()

    def value(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self.ticks.items() if tick.value())


class GalaxyForm(ActionDialog[Galaxy], Generic[A]):
    """A subclass sets `words` (its title and its button) and adds its fields in `lay_out`."""

    words = ("", "")
    about = ""

    def __init__(self, session: Session[Galaxy], draft: A, past: Past[Galaxy] | None) -> None:
        state, at = (past.state, past.at) if past else (None, None)
        super().__init__(session, *self.words, intro=self.about, state=state, at=at, width=560)
        self.draft, self.lacks = draft, ""
        self.readers: dict[str, Callable[[], Any]] = {}
        self.rows: dict[str, FormRow] = {}
        self.lay_out()
        controls = (made.control for made in self.rows.values() if made.control.isVisibleTo(self))
        fields = (each for each in controls if isinstance(each, Picker | TextField | NumberField))
        if empty := next((each for each in fields if each.value() in ("", None)), None):
            empty.setFocus()

    def lay_out(self) -> None:
        raise NotImplementedError

    @property
    def now(self) -> datetime:
        return self.at or self.session.campaign.clock()

    def retitle(self, title: str, confirm: str = "") -> None:
        self.setWindowTitle(title)
        self.heading.setText(title)
        if confirm and not self.composing:
            self.confirm_button.set_text(confirm)

    def tell(self, sentence: str) -> None:
        """Add to the preview what a rule cannot know, such as a local time. Call it from `previewed`."""
        if self.decision and self.decision.possible:
            self.details.show_text("\n".join((*self.decision.details, sentence)))

    def action(self) -> A | None:
        try:
            return replace(self.draft, **{field: read() for field, read in self.readers.items()})
        except Incomplete as incomplete:
            self.lacks = str(incomplete)
            return None

    def missing(self) -> str:
        return self.lacks

    def attach(
        self, field: str, label: str, control: Any, hint: str = "", blank: object = Incomplete
    ) -> None:
        """An empty control means `blank`, if one is given."""

        def read() -> Any:
            if (value := control.value()) not in ("", None):
                return value
            if blank is Incomplete:
                raise Incomplete(f"Fill in “{label}” to see what will happen.")
            return blank

        self.readers[field] = read
        self.rows[field] = self.add_field(label, control, field, hint)

    def pick(
        self, field: str, label: str, choices: Choices, hint: str = "", blank: object = Incomplete
    ) -> Picker:
        """A lone choice is chosen already, unless the field may stay empty."""
        lone = choices[0][0] if len(choices) == 1 and blank is Incomplete else ""
        picker = Picker(label, choices, getattr(self.draft, field) or lone)
        self.attach(field, label, picker, hint, blank)
        return picker

    def text(self, field: str, label: str, placeholder: str = "", blank: object = Incomplete) -> TextField:
        control = TextField(label, getattr(self.draft, field), placeholder)
        self.attach(field, label, control, "", blank)
        return control

    def number(
        self, field: str, label: str, hint: str = "", blank: object = 0, *, signed: bool = False
    ) -> NumberField:
        value = getattr(self.draft, field)
        shown = None if value in (blank, None) or (blank is Incomplete and value <= 0) else value
        control = NumberField(label, shown, signed=signed, digits=9)
        self.attach(field, label, control, hint, blank)
        return control

    def pick_faction(self, field: str = "faction", label: str = "Faction") -> Picker:
        return self.pick(field, label, by_name(self.state.factions.values()))

    def pick_system(self, blank: object = Incomplete) -> Picker:
        return self.pick("system", "System", by_name(self.state.systems.values()), blank=blank)

    def pick_fleet(self, label: str = "Fleet") -> Picker:
        return self.pick("fleet", label, by_name(self.state.fleets.values()))

    def pick_place(
        self, label: str, fleet: Callable[[], Fleet | None], blank: object = Incomplete, least: int = 0
    ) -> Callable[[], None]:
        """A system from the list, or a typed grid. Returns what lists the places again.

        They are those at `least` grids away or more, the nearest first.
        """
        galaxy, picker = self.state, Picker(label, placeholder="A system, or a grid such as C4", free=True)

        def relist() -> None:
            start = moving.grid if (moving := fleet()) else None
            away = {s.id: distance(start, s.grid) if start else 0 for s in galaxy.systems.values()}
            near = (s for s in galaxy.systems.values() if away[s.id] >= least)
            systems = sorted(near, key=lambda s: (bool(moving and s.id == moving.system), away[s.id], s.name))
            picker.set_choices(
                (s.id, f"{s.name} · {grid_name(s.grid)}{f' · {away[s.id]} away' if start else ''}")
                for s in systems
            )

        def read() -> Any:
            typed = picker.value()
            return typed if read_grid(typed) else galaxy.by_name.get(("system", fold(typed))) or as_given()

        relist()
        picker.set_value(getattr(self.draft, "place"))  # noqa: B009
        self.attach("place", label, picker, blank=blank)
        as_given = self.readers["place"]
        self.readers["place"] = read
        return relist

    def posted(self) -> None:
        """When a post was made, in local time, for a referee who enters it later."""
        was: datetime | None = getattr(self.draft, "posted")  # noqa: B009
        shown = as_typed(was) if was else ""
        control = TextField("Posted", shown, "When it was entered" if self.composing else "Just now")
        examples = f"18:30, yesterday 18:30, Mon 18:30 or {as_typed(self.now)}"

        def read() -> datetime | None:
            if control.value() == shown:
                return was  # its words may name an hour that a clock change repeated
            at = read_time(control.value(), self.now)
            if control.value() and at is None:
                raise Incomplete(f"Give the time of the post like this: {examples}.")
            return at

        self.add_field(
            "Posted", control, "posted", "If earlier, such as Mon 18:30. Local time, unless you add UTC."
        )
        self.readers["posted"] = read


def item_choices(galaxy: Galaxy, items: Iterable[Item]) -> list[tuple[str, str]]:
    def note(item: Item) -> str:
        if item.kind == "ground":
            return f" (ground unit, {galaxy.builds[item.id].score} IP)"
        return f" (upgrade, {item.modifier:+})" if item.kind == "upgrade" else ""

    return [(item.id, item.name + note(item)) for item in items]
