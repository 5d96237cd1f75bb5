"""Adding a ship that the pack lacks, without leaving the builder."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.cells import format_names
from campaign_manager.games.common.tables import further_headings, parse_row
from campaign_manager.games.silent_death.fleets.carried import ships_brought
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.pack import Ship
from campaign_manager.games.silent_death.tables import SHIPS
from ui.fleets.bench import Bench
from ui.widgets.dialog import Dialog
from ui.widgets.fields import NumberField, Picker, TextField
from ui.widgets.form import Form
from ui.widgets.layout import add
from ui.widgets.text import banner


def add_to_pack(bench: Bench[Fleet, Catalogue], ships: Sequence[Ship]) -> None:
    pack = bench.pack
    rows = (*pack.tables.get(SHIPS.name, ()), *ships)
    bench.change_pack(replace(pack, tables={**pack.tables, SHIPS.name: rows}))


class NewShipDialog(Dialog):
    def __init__(self, parent: QWidget, bench: Bench[Fleet, Catalogue], name: str = "") -> None:
        told = next((ship for ship in ships_brought(bench.fleet) if ship.name == name), None)
        pack, house = bench.catalogue.pack, bench.catalogue.house(bench.fleet.house) or bench.fleet.house
        intro = "It goes into your own copy of the pack, and travels with your fleet to the league."
        super().__init__(parent, "Add a missing ship", "Add the ship", intro=intro, width=560)
        self._bench = bench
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
        self._rows = {
            field.accessibleName(): form.add_row(field.accessibleName(), field)
            for field in self.fields.values()
        }
        for heading, cell in self.further.items():
            form.add_row(heading, cell)
        add(self.body, self.scrolling(form), self.note)
        for field in (*self.fields.values(), *self.further.values()):
            field.changed.connect(self._read)
        self._read()
        self.fields["bpv" if name else "name"].setFocus()

    def confirm(self) -> None:
        if self.ship:
            add_to_pack(self._bench, [self.ship])
            self.accept()

    def _read(self) -> None:
        catalogue = self._bench.catalogue
        cells = {
            key: "" if field.value() is None else str(field.value()) for key, field in self.fields.items()
        }
        ship, problems = parse_row(
            SHIPS, cells, tuple((title, f.value()) for title, f in self.further.items())
        )
        wrong = {problem.column: problem.sentence for problem in problems}
        if known := catalogue.ship(cells["name"]):
            wrong["Name"] = (
                f"The pack has the {known.name} already, for {format_names(known.houses) or 'all'}."
            )
        for key, field in self.fields.items():
            title = field.accessibleName()
            self._rows[title].show_problem(wrong.get(title, "") if cells[key] else "")
        self.ship = None if wrong else ship
        self.confirm_button.disable_because(next(iter(wrong.values()), ""))
        doubts = SHIPS.check([ship], self._bench.pack.tables) if ship and SHIPS.check else ()
        self.note.show_text("\n".join(doubt.sentence for doubt in doubts))
