"""Fields for the game's own things: troops, ships, dice, worlds and empires."""

from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import (
    KINDS,
    MILITIA,
    SHIPS,
    Control,
    Galaxy,
    Ships,
    Troop,
    Troops,
    ranked,
)
from campaign_manager.games.bellum_astralis.views import board
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import STRETCH, clear, column, row
from ui.widgets.text import Label, muted, set_tooltip

KIND_CHOICES = [(kind, kind.capitalize()) for kind in KINDS]
CONTROLS: dict[Control, str] = {"player": "A person", "computer": "The computer", "absent": "Nobody: absent"}


def picker(name: str, choices: list[tuple[str, str]], value: str = "") -> Picker:
    """Make a picker. If it has only one choice, that is chosen."""
    return Picker(name, choices, value or (choices[0][0] if len(choices) == 1 else ""))


def badge(galaxy: Galaxy, empire: str) -> Badge:
    """An empire's badge, with the same letters as its counters on the map."""
    return Badge(galaxy.empires[empire].name, galaxy.empires[empire].seat, mark=board.tags(galaxy)[empire])


def die_field(name: str) -> NumberField:
    field = NumberField(name, digits=3, placeholder="roll")
    set_tooltip(field, f"{name}: type the die from the table, or leave it for the app to roll.")
    return field


class ShipsField(QWidget):
    """A count of each kind of ship or, given `among`, of each kind that is among them."""

    changed = Signal()

    def __init__(self, name: str, value: Ships = (0, 0, 0), among: Ships | None = None) -> None:
        super().__init__()
        self.counts = [NumberField(f"{name}: {s}s", n, digits=3) for s, n in zip(SHIPS, value, strict=True)]
        line = row()
        for n, field in enumerate(self.counts):
            field.changed.connect(self.changed)
            if among is None or among[n]:
                caption = f"{SHIPS[n].capitalize()}s{f' ({among[n]})' if among else ''}"
                line.addLayout(column(Label(caption, "caption", "muted"), field, spacing=2))
        line.addStretch(1)
        self.setLayout(line)

    def value(self) -> Ships:
        cruisers, frigates, freighters = (field.value() or 0 for field in self.counts)
        return cruisers, frigates, freighters


class TroopChooser(QWidget):
    """How many of each kind of troop, out of those on offer."""

    changed = Signal()

    def __init__(self, among: Troops = (), chosen: Troops = ()) -> None:
        super().__init__()
        self._counts: dict[Troop, NumberField] = {}
        self._rows = column(spacing=4)
        self.setLayout(self._rows)
        self.offer(among, chosen)

    def offer(self, among: Troops, chosen: Troops = ()) -> None:
        clear(self._rows)
        self._counts = {}
        for troop, held in Counter(ranked(among)).items():
            name = f"{forces.troop_name(troop)} troops"
            field = self._counts[troop] = NumberField(name, chosen.count(troop), digits=3)
            field.changed.connect(self.changed)
            self._rows.addLayout(row(field, (muted(f"of {held} × {forces.troop_name(troop)}"), 1)))
        if not among:
            self._rows.addWidget(muted("No troops"))

    def value(self) -> Troops:
        return tuple(troop for troop, field in self._counts.items() for _ in range(field.value() or 0))


class TroopEditor(QWidget):
    """Any troops at all, a line for each kind."""

    changed = Signal()

    def __init__(self, troops: Troops = ()) -> None:
        super().__init__()
        self._lines: list[list[NumberField]] = []
        self._rows = column(spacing=4)
        more = Button("Another kind", lambda: self._add(MILITIA, 0), "quiet", "plus")
        self.setLayout(column(self._rows, row(more, STRETCH), spacing=4))
        for troop, count in (Counter(troops) or {MILITIA: 0}).items():
            self._add(troop, count)

    def value(self) -> Troops:
        lines = ([field.value() or 0 for field in line] for line in self._lines)
        return tuple((shock, defence) for count, shock, defence in lines for _ in range(count))

    def _add(self, troop: Troop, count: int) -> None:
        values = {"Number of troops": count, "Shock": troop[0], "Defence": troop[1]}
        line = [NumberField(name, value, digits=3) for name, value in values.items()]
        for field in line:
            field.changed.connect(self.changed)
        self._lines.append(line)
        self._rows.addLayout(row(line[0], Label("× shock"), line[1], Label("defence"), line[2], STRETCH))
