"""The count, names and skills of the chosen lines. What is typed goes to all of them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.games.silent_death.fleets import editing
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import (
    HIGHEST_SKILL,
    LOWEST_SKILL,
    MOST_OF_A_LINE,
    Fleet,
    Line,
    seat_name,
)
from ui.fleets.open_fleet import OpenFleet
from ui.theme import GAP
from ui.widgets.fields import NumberField, TextField
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.text import Label, restyle, set_tooltip

_SEATS_SHOWN = 7  # the last of them stands for all the gunners after it too
_ARROWS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class Stepper(NumberField):
    """A small number that the arrow keys and the wheel also turn, within its bounds."""

    def __init__(self, name: str, lowest: int, highest: int) -> None:
        super().__init__(name, digits=2)
        self.bounds = range(lowest, highest + 1)
        self.setFixedWidth(7 * GAP)
        set_tooltip(self, f"{lowest} to {highest}. Type it, or use the arrow keys or the wheel.")

    def show_values(self, values: Collection[int]) -> None:
        """Empty where the chosen lines differ."""
        agreed = next(iter(values)) if len(set(values)) == 1 else None
        self.setPlaceholderText("mix" if len(set(values)) > 1 else "")
        if self.value() != agreed:
            self.set_value(agreed)
        restyle(self, "faulty", any(value not in self.bounds for value in values))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._turn(_ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turn := event.angleDelta().y():
            self._turn(1 if turn > 0 else -1)

    def _turn(self, by: int) -> None:
        self.set_value(max(self.bounds[0], min((self.value() or 0) + by, self.bounds[-1])))
        self.selectAll()


class CrewPanel(QWidget):
    def __init__(self, opened: OpenFleet[Fleet, Catalogue], refit_button: QWidget) -> None:
        super().__init__()
        self._opened = opened
        self._chosen: Sequence[int] = ()
        self.count = Stepper("Ships", 1, MOST_OF_A_LINE)
        self.skills = [Stepper(seat_name(seat), LOWEST_SKILL, HIGHEST_SKILL) for seat in range(_SEATS_SHOWN)]
        self.name = TextField("Ship name", placeholder="Ship's name")
        self.pilot = TextField("Pilot", placeholder="Pilot's name")
        self._seats = [_captioned(field) for field in self.skills]
        numbers = row(_captioned(self.count), GAP, *self._seats, STRETCH, spacing=GAP // 2)
        self.setLayout(column(numbers, row((self.name, 1), (self.pilot, 1), refit_button)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.count.changed.connect(self._counted)
        for seat, field in enumerate(self.skills):
            field.changed.connect(partial(self._skilled, seat))
        for field in (self.count, *self.skills):
            field.editingFinished.connect(lambda: self.show_lines(self._chosen))
        for text, part in ((self.name, "name"), (self.pilot, "pilot")):
            text.setMaxLength(LONGEST_NAME)
            text.changed.connect(partial(self._named, text, part))

    def show_lines(self, chosen: Sequence[int]) -> None:
        if not isinstance(fleet := self._opened.fleets.get(self._opened.id), Fleet):
            return  # a field may lose the keyboard after its fleet has gone
        self._chosen = chosen
        lines = [fleet.ships[index] for index in chosen if index < len(fleet.ships)]
        with self._opened.showing():
            self.count.show_values([line.count for line in lines])
            for seat, field in enumerate(self.skills):
                skills = [line.skills[at] for line in lines for at in _seats(line, seat)]
                self._seats[seat].setVisible(seat < 2 or bool(skills))
                field.show_values(skills)
            for text, names in ((self.name, {x.name for x in lines}), (self.pilot, {x.pilot for x in lines})):
                if text.value() != (agreed := names.pop() if len(names) == 1 else ""):
                    text.set_value(agreed)
                    text.setCursorPosition(0)
            for control in (self.count, *self.skills, self.name, self.pilot):
                control.setEnabled(bool(lines))

    def _counted(self) -> None:
        if count := self.count.value():
            self._change("Change the number of ships", lambda line: replace(line, count=count))

    def _skilled(self, seat: int) -> None:
        if (skill := self.skills[seat].value()) is None:
            return

        def trained(line: Line) -> Line:
            for at in _seats(line, seat):
                line = editing.with_skill(line, at, skill)
            return line

        self._change(f"Set {seat_name(seat)}", trained)

    def _named(self, field: TextField, part: str) -> None:
        label = "Name the ship" if part == "name" else "Name the pilot"
        self._change(label, lambda line: replace(line, **{part: field.value()}))

    def _change(self, label: str, change: Callable[[Line], Line]) -> None:
        self._opened.edit(
            editing.changed(self._opened.fleet, self._chosen, change), label, (label, *self._chosen)
        )


def _seats(line: Line, field: int) -> range:
    return range(len(line.skills))[field : None if field == _SEATS_SHOWN - 1 else field + 1]


def _captioned(field: QWidget) -> QWidget:
    return panel(column(Label(field.accessibleName(), "caption", "muted"), field, spacing=2))
