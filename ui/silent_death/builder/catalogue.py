"""The house's ships: searched, sorted, and greyed where they no longer fit."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.fleets import Owned
from campaign_manager.games.common.words import counted, listed, unaccented
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.fleet import LOWEST_SKILL, USUAL_SKILL, Fleet
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.fleets.spending import Room
from campaign_manager.games.silent_death.pack import Pack, Ship
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, TextField, Tick
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, divider, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, heading, muted, wrapped

_NAME, _CREW, _BPV = "Name", "Crew", "BPV"  # a column is sorted by its title, as the club's own are
_SORTS: dict[str, Callable[[Ship], Any]] = {
    _NAME: lambda ship: unaccented(ship.name),
    _CREW: lambda ship: ship.gunners,
    _BPV: lambda ship: ship.bpv,
}


class CataloguePanel(Card):
    chosen = Signal(object)  # the Ship to add
    missing = Signal(str)  # the name of one that the pack lacks

    def __init__(self) -> None:
        super().__init__(padding=12)
        self._catalogue, self._house = Catalogue(Pack()), ""
        self.room = Room(Fleet(), self._catalogue)
        self._owned: dict[str, int] = {}
        self._roster: list[tuple[Ship, str]] = []  # sorted, each with the text that is searched
        self._descending = False
        self._elsewhere = ""  # why the ships that match are not listed
        self.search = TextField("Find a ship", placeholder="Find a ship or weapon")
        self.sort = Picker("Sort by")
        self.sort.setMinimumContentsLength(10)
        self.fitting, self.own = Tick("Still fits"), Tick("I own")
        columns: tuple[Column[Ship], ...] = (
            Column(
                _NAME, lambda s: s.name, stretch=True, colour=self._ink, icons=self._marks, tooltip=self._tip
            ),
            Column("", self._sorted_cell, number=True, optional=True, colour="muted"),
            Column(_CREW, lambda s: 1 + s.gunners, number=True, colour="muted"),
            Column(_BPV, lambda s: s.bpv, number=True, bold=True, colour=self._ink),
        )
        self.table = RecordTable("Catalogue", columns, lambda ship: ship.name)
        self.table.horizontalHeader().setSectionsClickable(True)
        self.weapons = wrapped()
        self.figures = Label("", "caption", "muted", wrap=True)
        self.fit = muted(wrap=True)
        self._details = ScrollColumn(self.fit, self.weapons, self.figures, spacing=2)
        self._details.setFixedHeight(9 * GAP)
        self.name = heading()
        self.add_button = Button("Add", self._add, "primary", "plus")
        lacking = Button(
            "Missing ship…", self._ask_missing, "quiet", "plus", "Add a ship that the pack lacks"
        )
        add(
            self.body,
            row((self.search, 1), self.sort),
            row(self.fitting, self.own, STRETCH, lacking),
            (self.table, 1),
            divider(),
            row((self.name, 1), self.add_button),
            self._details,
        )
        self.search.installEventFilter(self)
        self.search.returnPressed.connect(self._enter)
        self.search.changed.connect(self._searched)
        self.sort.changed.connect(self._sort)
        self.fitting.changed.connect(self._filter)
        self.own.changed.connect(self._filter)
        self.table.horizontalHeader().sectionClicked.connect(self._header_clicked)
        self.table.row_selected.connect(self._describe)
        self.table.row_activated.connect(self._add)

    def show_fleet(self, fleet: Fleet, catalogue: Catalogue, owned: Owned) -> None:
        """Most edits change only which ships are greyed, and only the rows in sight are asked."""
        self.room = Room(fleet, catalogue)
        self._owned = {name_key(name): count for name, count in owned.items()}
        self.own.setVisible(bool(owned))
        if catalogue is not self._catalogue or fleet.house != self._house:
            self._catalogue, self._house = catalogue, fleet.house
            own = dict.fromkeys(title for ship in catalogue.roster(fleet.house) for title, _ in ship.further)
            wanted = self.sort.value()
            self.sort.blockSignals(True)
            self.sort.set_choices((title, f"By {title}") for title in {**_SORTS, **own})
            self.sort.set_value(wanted if wanted in {**_SORTS, **own} else _BPV)
            self.sort.blockSignals(False)
            self._sort()
        elif self.fitting.value() or self.own.value():
            self._filter()
        else:
            self.table.viewport().update()
            self._describe()

    def skill_for(self, ship: Ship) -> int:
        """An average crew, or a greener one if only that fits."""
        best = self.room.best_skill(ship)
        return best if LOWEST_SKILL <= best < USUAL_SKILL else USUAL_SKILL

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._details.setVisible(self.height() > 54 * GAP)  # each row's tooltip says the same

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and self.table.steer(event)

    def _header_clicked(self, section: int) -> None:
        title = self.table.columns[section].title or self.sort.value()
        self._descending = title == self.sort.value() and not self._descending
        self.sort.set_value(title)
        self._sort()

    def _sort(self) -> None:
        title = self.sort.value() or _BPV
        key = _SORTS.get(title, lambda ship: _in_order(dict(ship.further).get(title, "")))
        ships = sorted(
            sorted(self._catalogue.roster(self._house), key=_SORTS[_NAME]), key=key, reverse=self._descending
        )
        self._roster = [(ship, _searched_text(ship)) for ship in ships]
        self._head_own_column(title)
        self._filter()

    def _head_own_column(self, sorted_by: str) -> None:
        """The club's own column that the list is sorted by, or else its first."""
        titles = (title for ship in self._catalogue.roster(self._house) for title, _ in ship.further)
        title = next(titles, "") if sorted_by in _SORTS else sorted_by
        name, own, *rest = self.table.columns
        if title != own.title:
            self.table.columns = (name, replace(own, title=title), *rest)
            self.table.set_rows(self.table.rows)

    def _searched(self) -> None:
        self._filter()
        typed = unaccented(self.search.value())
        names = [unaccented(ship.name) for ship in self.table.rows] if typed else []
        for fits in (str.__eq__, str.startswith, str.__contains__):
            if (best := next((n for n, name in enumerate(names) if fits(name, typed)), None)) is not None:
                self.table.selectRow(best)
                break

    def _filter(self) -> None:
        found = self._roster
        for word in unaccented(self.search.value()).split():
            found = [pair for pair in found if word in pair[1]]
        ships = matching = [ship for ship, _ in found]
        if self.fitting.value():
            ships = self.room.fitting(ships)
        if self.own.value() and self._owned:
            ships = [ship for ship in ships if self._spare(ship) > 0]
        self._elsewhere = "" if ships else self._where_else(matching)
        lacking = "No ship matches. Press Enter to add it to the pack." if self.search.value() else ""
        self.table.empty = self._elsewhere or lacking or "This house has no ships in the pack yet."
        if ships != self.table.rows:
            self.table.set_rows(ships)
        self.table.viewport().update()
        self.table.select_any()
        self._describe()

    def _where_else(self, matching: Sequence[Ship]) -> str:
        if matching:
            ticks = [f"“{tick.text()}”" for tick in (self.fitting, self.own) if tick.value()]
            return f"Untick {listed(ticks, 'or')} to see {counted(len(matching), 'ship')}."
        if typed := unaccented(self.search.value()):
            for ship in self._catalogue.pack.ships:
                if typed in unaccented(ship.name):
                    houses = listed(ship.houses[:4], "or")
                    return f"The {ship.name} is not on this house's roster. It flies for {houses}."
        return ""

    def _describe(self) -> None:
        ship = self.table.current()
        self.add_button.disable_because("" if ship else "Choose a ship first.")
        if ship is None:
            for label in (self.name, self.weapons, self.figures, self.fit):
                label.setText("")
            self.add_button.set_text("Add")
            return
        skill = self.skill_for(ship)
        self.add_button.set_text(f"Add for {ship.bpv + skill * (2 + ship.gunners)}")
        self.name.setText(ship.name)
        self.weapons.setText(weapons_in_words(ship.weapons) or "No weapons listed")
        facts = [f"{title} {cell}" for title, cell in ship.further]
        if miniature_of(ship) != ship.name:
            facts.append(f"{ship.miniature} miniature")
        self.figures.setText(" · ".join(facts + ["Invented"] * self._catalogue.is_invented_ship(ship.name)))
        notes = [self.room.why_not(ship) or f"Fits with skills of up to {self.room.best_skill(ship)}"]
        if self._catalogue.banned_mounts(ship):
            notes.append("needs a refit")
        if self._owned:
            notes.append(f"{counted(max(self._spare(ship), 0), 'spare miniature')}")
        self.fit.show_text(" · ".join(notes), "muted" if self.room.fits(ship) else "warning")

    def _spare(self, ship: Ship) -> int:
        return self._owned.get(self._catalogue.miniature_key(ship), 0) - self.room.used(ship)

    def _sorted_cell(self, ship: Ship) -> str:
        return dict(ship.further).get(self.table.columns[1].title, "")

    def _ink(self, ship: Ship) -> str:
        return "" if self.room.fits(ship) else "faint"

    def _marks(self, ship: Ship) -> Sequence[tuple[str, str]]:
        return [("settings", "warning")] if self._catalogue.banned_mounts(ship) else []

    def _tip(self, ship: Ship) -> str:
        refit = (
            "It carries a banned weapon, and needs a refit." if self._catalogue.banned_mounts(ship) else ""
        )
        return "\n".join(filter(None, (weapons_in_words(ship.weapons), refit, self.room.why_not(ship))))

    def _add(self) -> None:
        if ship := self.table.current():
            self.chosen.emit(ship)

    def _enter(self) -> None:
        if self.table.rows:
            self._add()
        elif self.search.value() and not self._elsewhere:
            self._ask_missing()
        self.search.setText(self.search.text())  # forgets the typing, so that Ctrl+Z takes the ship back
        self.search.selectAll()

    def _ask_missing(self) -> None:
        self.missing.emit("" if self.table.rows or self._elsewhere else self.search.value())


def _searched_text(ship: Ship) -> str:
    words = (
        ship.name,
        ship.miniature,
        *(m.weapon for m in ship.weapons),
        *(cell for _, cell in ship.further),
    )
    return unaccented(" ".join(words))


def _in_order(cell: str) -> tuple[float, str]:
    """Numbers by their size, then words."""
    return (int(cell), "") if cell.isdecimal() and len(cell) < 10 else (float("inf"), cell.casefold())
