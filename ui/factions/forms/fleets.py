"""Forms for forming, moving and repairing fleets."""

from campaign_manager.games.common.words import shortened, unaccented
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import Grid
from campaign_manager.games.factions.rules.fleets import whereabouts
from campaign_manager.games.factions.state import Build, Galaxy, Hold
from campaign_manager.games.factions.strength import shortfall
from ui.factions.forms.pickers import add_fleet, add_place, add_posted, item_choices
from ui.shell.action_form import ActionForm, Incomplete
from ui.theme import GAP
from ui.widgets.fields import Picker, Tick
from ui.widgets.layout import clear, column, panel, row
from ui.widgets.text import muted

_FLIES = "flies"
_LONGEST = 26  # letters of a name that fit beside its berth


class MusterForm(ActionForm[Galaxy, do.Muster]):
    words = ("Form a fleet", "Form it")
    about = (
        "A ship taken from another fleet brings its cargo and its share of RP, so this splits and merges too."
    )

    def lay_out(self) -> None:
        galaxy, draft = self.state, self.draft
        groups: dict[tuple[str, Grid, str], list[Build]] = {}
        for ship_id in galaxy.berths:
            ship = galaxy.builds[ship_id]
            groups.setdefault((ship.faction, *whereabouts(galaxy, ship.id)), []).append(ship)
        self._groups = {ships[0].id: ships for ships in groups.values()}
        labels = sorted(
            (
                (ships[0].id, f"{galaxy.name_of(key[0])} at {galaxy.place_name(*key[1:])}")
                for key, ships in groups.items()
            ),
            key=lambda choice: unaccented(choice[1]),
        )
        docked = [
            key
            for key, ships in self._groups.items()
            if any(galaxy.berths[s.id] in galaxy.systems for s in ships)
        ]
        chosen = [key for key, ships in self._groups.items() if any(ship.id in draft.ships for ship in ships)]
        self.add_text("name", "Name")
        self.yard = self.add_choice("Ships of", labels, next(iter(chosen or docked), ""))
        if draft.fleet:
            self.retitle("Change a fleet's ships", "Change")
            self.yard.setEnabled(False)
        self.ticks: dict[str, Tick] = {}
        self.berths: dict[str, Picker] = {}
        self._list = column(margins=(0, 4, 0, 0))
        self.add_field("Ships", panel(self._list), "ships")
        self.add_tick("fund", "Assign the RP that it lacks, from the store here")
        self.readers |= {"ships": self._ships, "carried": self._carried}
        self.follow(self._list_ships, self.yard)

    def _list_ships(self) -> None:
        galaxy, draft, ships = self.state, self.draft, self._groups.get(self.yard.value(), [])
        clear(self._list)
        self.ticks, self.berths = {}, {}
        carriers = [(ship.id, f"Aboard {ship.name}") for ship in ships if ship.hangar]
        for ship in ships:
            berth = galaxy.berths[ship.id]
            name = shortened(ship.name, _LONGEST)
            tick = self.ticks[ship.id] = Tick(name, ship.id in (*draft.ships, *draft.carried))
            other = f", in {galaxy.name_of(berth)}" if berth in galaxy.fleets and berth != draft.fleet else ""
            line = row(tick, (muted(f"{ship.size} {ship.role}, {ship.score}{other}"), 1))
            if ship.size == "light" and carriers:
                choices = [(_FLIES, "Flies itself"), *carriers]
                self.berths[ship.id] = Picker(
                    f"Berth of {ship.name}", choices, draft.carried.get(ship.id, _FLIES)
                )
                self.berths[ship.id].setMinimumWidth(24 * GAP)
                line.addWidget(self.berths[ship.id])
            self._list.addLayout(line)
        self.watch(*self.ticks.values(), *self.berths.values())
        self.update_preview()

    def _ships(self) -> tuple[str, ...]:
        if ticked := tuple(ship for ship, tick in self.ticks.items() if tick.value()):
            return ticked
        raise Incomplete("Tick the ships that sail in it.")

    def _carried(self) -> dict[str, str]:
        aboard = ((ship, picker.value()) for ship, picker in self.berths.items() if self.ticks[ship].value())
        return {ship: carrier for ship, carrier in aboard if carrier not in ("", _FLIES)}


class MoveForm(ActionForm[Galaxy, do.Move]):
    words = ("Move a fleet", "Move")

    def lay_out(self) -> None:
        fleet = add_fleet(self)
        fleet.changed.connect(add_place(self, "To", lambda: self.state.fleets.get(fleet.value())))
        add_posted(self)


class RepairForm(ActionForm[Galaxy, do.Repair]):
    words = ("Repair a fleet", "Repair")

    def lay_out(self) -> None:
        self.fleet = add_fleet(self)

    def previewed(self, decision: object) -> None:
        fleet = self.state.fleets.get(self.fleet.value())
        cost = shortfall(self.state, fleet) if fleet else 0
        self.retitle(confirm=f"Repair for {cost} RP" if cost else "Repair")


class DisbandForm(ActionForm[Galaxy, do.Disband]):
    words = ("Disband a fleet", "Disband")

    def lay_out(self) -> None:
        add_fleet(self)


class FitForm(ActionForm[Galaxy, do.FitUpgrade]):
    words = ("Fit an upgrade", "Fit it")
    about = "From the fleet's cargo, or its faction's store where it is. Moving goods takes one off again."

    def lay_out(self) -> None:
        self.fleet = add_fleet(self)
        item = self.add_picker("item", "Upgrade", self._in_reach())
        self.fleet.changed.connect(lambda: item.set_choices(self._in_reach()))

    def _in_reach(self) -> list[tuple[str, str]]:
        galaxy = self.state
        if not (fleet := galaxy.fleets.get(self.fleet.value())):
            return []
        stored = galaxy.stock(Hold(system=fleet.system, faction=fleet.faction)).items if fleet.system else ()
        items = (*galaxy.cargo(fleet), *(galaxy.items[item] for item in stored))
        return item_choices(galaxy, (item for item in items if item.kind == "upgrade"))
