"""The fields for factions, systems, fleets and times that the forms share."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions.grids import distance, grid_name, read_grid
from campaign_manager.games.factions.state import Fleet, Galaxy, Item
from ui.factions.forms.post_time import as_typed, read_time
from ui.shell.action_form import REQUIRED, ActionForm, Incomplete
from ui.widgets.fields import Picker, TextField, by_name


def add_faction(form: ActionForm[Galaxy, Any], field: str = "faction", label: str = "Faction") -> Picker:
    return form.add_picker(field, label, by_name(form.state.factions.values()))


def add_system(form: ActionForm[Galaxy, Any], blank: object = REQUIRED) -> Picker:
    return form.add_picker("system", "System", by_name(form.state.systems.values()), blank=blank)


def add_fleet(form: ActionForm[Galaxy, Any], label: str = "Fleet") -> Picker:
    return form.add_picker("fleet", label, by_name(form.state.fleets.values()))


def add_place(
    form: ActionForm[Galaxy, Any],
    label: str,
    fleet: Callable[[], Fleet | None],
    blank: object = REQUIRED,
    least: int = 0,
) -> Callable[[], None]:
    """Add a picker for a system or a typed grid, and return a function that lists the systems again.

    It lists those at least `least` grids from the fleet, the nearest first.
    """
    galaxy, picker = form.state, Picker(label, placeholder="A system, or a grid such as C4", free=True)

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
        return typed if read_grid(typed) else galaxy.by_name.get(("system", normalised(typed))) or as_given()

    relist()
    picker.set_value(form.draft.place)
    form.bind("place", label, picker, blank=blank)
    as_given = form.readers["place"]
    form.readers["place"] = read
    return relist


def add_posted(form: ActionForm[Galaxy, Any]) -> TextField:
    """Add a field for when a post was made, in local time, for a referee who enters it later."""
    was: datetime | None = form.draft.posted
    shown = as_typed(was) if was else ""
    control = TextField("Posted", shown, "When it was entered" if form.composing else "Just now")
    examples = f"18:30, yesterday 18:30, Mon 18:30 or {as_typed(form.now)}"

    def read() -> datetime | None:
        if control.value() == shown:
            return was  # its words may name an hour that a clock change repeated
        at = read_time(control.value(), form.now)
        if control.value() and at is None:
            raise Incomplete(f"Give the time of the post like this: {examples}.")
        return at

    form.add_field(
        "Posted", control, "posted", "If earlier, such as Mon 18:30. Local time, unless you add UTC."
    )
    form.readers["posted"] = read
    return control


def item_choices(galaxy: Galaxy, items: Iterable[Item]) -> list[tuple[str, str]]:
    def note(item: Item) -> str:
        if item.kind == "ground":
            return f" (ground unit, {galaxy.builds[item.id].score} IP)"
        return f" (upgrade, {item.modifier:+})" if item.kind == "upgrade" else ""

    return [(item.id, item.name + note(item)) for item in items]
