"""Forms for entries and goods."""

from functools import partial

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name, read_grid
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.rules.entries import KINDS
from campaign_manager.games.factions.state import UNCLAIMED, Hold
from campaign_manager.games.factions.strength import SPEEDS
from ui.factions.forms.base import GalaxyForm, Incomplete, TickList, item_choices
from ui.widgets.fields import Picker, by_name
from ui.widgets.text import muted

_FOR_SHIPS = ("role", "size", "bays", "hangar", "hyperdrive")


class EntryForm(GalaxyForm[do.Enter]):
    words = ("Score an entry", "Book it")

    def lay_out(self) -> None:
        if self.draft.entry:
            self.retitle("Revise an entry", "Revise")
        self.text("name", "Name")
        self.pick_faction()
        self.pick_system()
        self.kind = self.pick("kind", "Kind", list(KINDS.items()))
        self.number("score", "Score", "The judges' average", Incomplete)
        self.number("xp", "XP", "If empty, the same as the Score", None)
        self.role = self.pick(
            "role", "Role", [(role, role.capitalize()) for role in ("military", "commercial")]
        )
        self.size_class = self.pick(
            "size", "Class", [(s, s.capitalize()) for s in ("light", "medium", "heavy")]
        )
        self.number("bays", "Cargo bays")
        self.number("hangar", "Hangar", "Light ships that it can carry")
        drives = [(f"{drive:g}", f"Class {drive:g}: {grids} grids a week") for drive, grids in SPEEDS.items()]
        self.attach("hyperdrive", "Hyperdrive", Picker("Hyperdrive", drives, f"{self.draft.hyperdrive:g}"))
        self._all = dict(self.readers)
        read_drive = self.readers["hyperdrive"]
        self._all["hyperdrive"] = lambda: float(read_drive())
        for picker in (self.kind, self.role, self.size_class):
            picker.changed.connect(self._show_what_applies)
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        ship, light = self.kind.value() == "starship", self.size_class.value() == "light"
        applies = dict.fromkeys(_FOR_SHIPS, ship) | {"xp": ship or self.kind.value() == "ground"}
        applies |= {
            "bays": ship and not light,
            "hangar": ship and not light and self.role.value() != "commercial",
        }
        blank = do.Enter("", "", "", "ip", 0)
        for field, shown in applies.items():
            self.rows[field].set_visible(shown)
            self.readers[field] = self._all[field] if shown else partial(getattr, blank, field)
        self.update_preview()


class WithdrawForm(GalaxyForm[do.Withdraw]):
    words = ("Withdraw an entry", "Withdraw")

    def lay_out(self) -> None:
        self.pick("entry", "Entry", by_name(self.state.builds.values()))


class AcquireForm(GalaxyForm[do.Acquire]):
    words = ("Acquire cargo or an upgrade", "Acquire")

    def lay_out(self) -> None:
        self.text("name", "Name")
        self.pick_faction()
        self.pick_system()
        kind = self.pick("kind", "Kind", [("goods", "Cargo, at one bay each"), ("upgrade", "Upgrade asset")])
        self.number("modifier", "Modifier", "What it adds to a battle Score", signed=True)
        self.number("count", "How many", "If empty, one", 1)
        self.number("credits", "Price in credits", "For all of them")
        self.number("rp", "Price in RP")
        kind.changed.connect(lambda: self.rows["modifier"].set_visible(kind.value() == "upgrade"))
        self.rows["modifier"].set_visible(kind.value() == "upgrade")


class ExpendForm(GalaxyForm[do.Expend]):
    words = ("Use up an asset", "Use it up")

    def lay_out(self) -> None:
        self.pick(
            "item", "Asset", by_name(item for item in self.state.items.values() if item.kind != "ground")
        )
        self.text("reason", "Reason", "It is kept in the books")


class AdjustForm(GalaxyForm[do.Adjust]):
    words = ("Adjust the books", "Adjust")
    about = "The referee's edit. A minus sign takes away."

    def lay_out(self) -> None:
        holder = self.pick(
            "holder",
            "Faction or fleet",
            by_name(self.state.factions.values()) + by_name(self.state.fleets.values()),
        )
        self.pick_system("")
        for field, label in (("ip", "IP"), ("rp", "RP"), ("credits", "Credits")):
            self.number(field, label, signed=True)
        self.text("reason", "Reason", "It is kept in the books")
        holder.changed.connect(
            lambda: self.rows["system"].set_visible(holder.value() not in self.state.fleets)
        )
        self.rows["system"].set_visible(holder.value() not in self.state.fleets)


class TransferForm(GalaxyForm[do.Transfer]):
    words = ("Move goods", "Move them")

    def lay_out(self) -> None:
        galaxy, draft = self.state, self.draft
        deep = dict.fromkeys(grid_name(fleet.grid) for fleet in galaxy.fleets.values() if not fleet.system)
        places = by_name(galaxy.systems.values()) + [(grid, f"Deep space in {grid}") for grid in deep]
        fleet = galaxy.fleets.get(draft.source) or galaxy.fleets.get(draft.target)
        self.where = Picker(
            "Where", places, (fleet.system or grid_name(fleet.grid)) if fleet else draft.system
        )
        self.attach("system", "Where", self.where)
        read_place = self.readers["system"]
        self.readers["system"] = lambda: "" if read_grid(read_place()) else read_place()
        self.source = self.pick("source", "From", self._holders())
        self.has, self.cargo = muted(wrap=True), TickList("There is no cargo there.")
        self.form.addWidget(self.has, self.form.rowCount(), 1)
        self.target = self.pick("target", "To", self._holders())
        self.number("rp", "RP")
        self.number("credits", "Credits")
        self.attach("cargo", "Cargo", self.cargo)
        self.ship = Picker("Into the bays of", placeholder="Whichever has room")
        self.attach("ship", "Into the bays of", self.ship, blank="")
        self.where.changed.connect(self._list_holders)
        self.source.changed.connect(self._list_cargo)
        self.target.changed.connect(self._list_ships)
        self._list_cargo()
        self._list_ships()
        self.ship.set_value(draft.ship)

    def action(self) -> do.Transfer | None:
        action = super().action()
        if action and not (action.rp or action.credits or action.cargo):
            self.lacks = "Give the RP or credits to move, or tick some cargo."
            return None
        return action

    def _holders(self) -> list[tuple[str, str]]:
        galaxy, place = self.state, self.where.value()
        fleets = by_name(f for f in galaxy.fleets.values() if (f.system or grid_name(f.grid)) == place)
        stores = [
            (id_, f"{name} store")
            for id_, name in by_name(galaxy.factions.values())
            if place in galaxy.systems
        ]
        return [*fleets, *stores, (UNCLAIMED, "Unclaimed goods")] if place else []

    def _list_holders(self) -> None:
        self.source.set_choices(self._holders())
        self.target.set_choices(self._holders())
        self._list_cargo()

    def _list_cargo(self) -> None:
        galaxy, source, place = self.state, self.source.value(), self.where.value()
        if not (source and place):
            self.has.show_text("")
            self.cargo.set_choices([])
            return
        store = Hold(system=place, faction="" if source == UNCLAIMED else source)
        stock = galaxy.stock(
            Hold(source)
            if source in galaxy.fleets
            else store
            if place in galaxy.systems
            else Hold(grid=read_grid(place))
        )
        self.has.show_text(
            f"It has {amounts(stock.rp, stock.credits).replace('nothing', 'no RP or credits')}."
        )
        self.cargo.set_choices(
            item_choices(galaxy, (galaxy.items[item] for item in stock.items)), self.draft.cargo
        )

    def _list_ships(self) -> None:
        fleet = self.state.fleets.get(self.target.value())
        self.ship.set_choices(by_name(ship for ship in self.state.ships(fleet) if ship.bays) if fleet else [])
        self.rows["ship"].set_visible(fleet is not None)
