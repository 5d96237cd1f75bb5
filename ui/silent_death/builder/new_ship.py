"""Adding a ship that the pack lacks, without leaving the builder."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.cells import format_names, name_key
from campaign_manager.games.common.tables import further_headings, parse_row
from campaign_manager.games.silent_death.fleets.carried import ships_brought
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.pack import Ship, Weapon
from campaign_manager.games.silent_death.tables import SHIPS, WEAPONS
from ui.fleets.open_fleet import OpenFleet
from ui.widgets.dialog import Dialog
from ui.widgets.fields import NumberField, Picker, TextField
from ui.widgets.form import Form
from ui.widgets.layout import add, clear, column, row
from ui.widgets.text import ElidedLabel, banner, muted


def add_to_pack(
    opened: OpenFleet[Fleet, Catalogue], ships: Sequence[Ship], weapons: Sequence[Weapon] = ()
) -> None:
    tables = dict(opened.pack.tables)
    for name, rows in ((SHIPS.name, ships), (WEAPONS.name, weapons)):
        tables[name] = (*tables.get(name, ()), *rows)
    opened.change_pack(replace(opened.pack, tables=tables))


class NewShipDialog(Dialog):
    def __init__(self, parent: QWidget, opened: OpenFleet[Fleet, Catalogue], name: str = "") -> None:
        told = next((ship for ship in ships_brought(opened.fleet) if ship.name == name), None)
        pack, house = opened.catalogue.pack, opened.catalogue.house(opened.fleet.house) or opened.fleet.house
        intro = "It goes into your own copy of the pack, and travels with your fleet to the league."
        super().__init__(parent, "Add a missing ship", "Add the ship", intro=intro, width=560)
        self._opened = opened
        self.ship: Ship | None = None
        miniatures = sorted({miniature_of(ship) for ship in pack.ships})
        self.fields: dict[str, TextField | NumberField | Picker] = {
            "name": TextField("Name", name),
            "bpv": NumberField("BPV", told.bpv if told else None, digits=4),
            "gunners": NumberField("Gunners", told.gunners if told else None, placeholder="0", digits=2),
            "weapons": TextField("Weapons", placeholder="Pulse Laser (F); Tractor Beam (F/L/R)"),
            "miniature": Picker("Miniature", ((m, m) for m in miniatures), placeholder="Its own", free=True),
            "houses": TextField("Houses", format_names([house] if house else []), "All of them"),
        }
        self.further = {heading: TextField(heading) for heading in further_headings(SHIPS, pack.ships)}
        form, self.note = Form(), banner(tone="warning")
        self._rows = {key: form.add_row(field.accessibleName(), field) for key, field in self.fields.items()}
        for heading, cell in self.further.items():
            form.add_row(heading, cell)
        self.sizes: dict[str, NumberField] = {}  # of the ship's weapons that the pack lacks
        self._size_lines = column()
        add(self.body, self.scrolling(form, self._size_lines), self.note)
        for field in (*self.fields.values(), *self.further.values()):
            field.changed.connect(self._read)
        self._read()
        self.fields["bpv" if name else "name"].setFocus()

    def confirm(self) -> None:
        if self.ship:
            sizes = {name: field.value() for name, field in self.sizes.items()}
            weapons = [Weapon(name, size) for name, size in sizes.items() if size is not None]
            add_to_pack(self._opened, [self.ship], weapons)
            self.accept()

    def _read(self) -> None:
        catalogue = self._opened.catalogue
        cells = {
            key: "" if field.value() is None else str(field.value()) for key, field in self.fields.items()
        }
        ship, problems = parse_row(
            SHIPS, cells, tuple((title, f.value()) for title, f in self.further.items())
        )
        wrong = {problem.field: problem.sentence for problem in problems}
        if known := catalogue.ship(cells["name"]):
            wrong["name"] = (
                f"The pack has the {known.name} already, for {format_names(known.houses) or 'all'}."
            )
        for key, made in self._rows.items():
            made.show_problem(wrong.get(key, "") if cells[key] else "")
        self.ship = None if wrong else ship
        self.confirm_button.disable_because(next(iter(wrong.values()), ""))
        doubts = SHIPS.check([ship], self._opened.pack.tables) if ship and SHIPS.check else ()
        # A weapon that is merely new gets a field for its size, in place of a warning.
        said = (doubt.sentence for doubt in doubts if doubt.suggestion or doubt.field != "weapons")
        self.note.show_text("\n".join(said))
        if ship:
            new = {name_key(m.weapon): m.weapon for m in ship.weapons if not catalogue.weapon(m.weapon)}
            self._ask_sizes(list(new.values()))

    def _ask_sizes(self, weapons: list[str]) -> None:
        if weapons == list(self.sizes):
            return
        typed = {name: field.value() for name, field in self.sizes.items()}
        clear(self._size_lines)
        self.sizes = {name: NumberField(f"Size of {name}", typed.get(name), digits=3) for name in weapons}
        if weapons:
            add(self._size_lines, muted("These weapons are new. Only a refit needs their sizes.", wrap=True))
        for name, field in self.sizes.items():
            add(self._size_lines, row(field, (ElidedLabel(f"Size of {name}"), 1)))
