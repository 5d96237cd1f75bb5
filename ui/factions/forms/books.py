"""Forms for entries and goods."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name, read_grid
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.rules.entries import KINDS, rounded
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy, Hold
from campaign_manager.games.factions.strength import SPEEDS
from ui.factions.forms.pickers import add_faction, add_system, item_choices
from ui.factions.forms.typed_figures import read_average
from ui.shell.action_form import ActionForm
from ui.theme import GAP
from ui.widgets.fields import Picker, TextField, by_name
from ui.widgets.text import muted
from ui.widgets.tick_list import TickList

_FOR_SHIPS = ("role", "size", "bays", "hangar", "hyperdrive")


class EntryForm(ActionForm[Galaxy, do.Enter]):
    words = ("Score an entry", "Book it")

    def lay_out(self) -> None:
        if self.draft.entry:
            self.retitle("Revise an entry", "Revise")
        elif isinstance(self.draft, do.SendIn):
            self.intro.show_text(f"It can be seen at: {self.draft.link}" if self.draft.link else "")
            self.intro.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        elif not self.composing:
            self._start_from_the_last_entry()
        self.add_text("name", "Name")
        add_faction(self)
        add_system(self)
        self.kind = self.add_picker("kind", "Kind", list(KINDS.items()))
        self._add_score()
        self.add_number("xp", "XP", "If empty, the same as the Score", None)
        self.role = self.add_picker(
            "role", "Role", [(role, role.capitalize()) for role in ("military", "commercial")]
        )
        self.size_class = self.add_picker(
            "size", "Class", [(s, s.capitalize()) for s in ("light", "medium", "heavy")]
        )
        self.add_number("bays", "Cargo bays")
        self.add_number("hangar", "Hangar", "Light ships that it can carry")
        drives = [(f"{drive:g}", f"Class {drive:g}: {grids} grids a week") for drive, grids in SPEEDS.items()]
        self.bind("hyperdrive", "Hyperdrive", Picker("Hyperdrive", drives, f"{self.draft.hyperdrive:g}"))
        self.convert("hyperdrive", float)
        self._all = dict(self.readers)
        self.follow(self._show_what_applies, self.kind, self.role, self.size_class)

    def _start_from_the_last_entry(self) -> None:
        """Entries come in runs, so the faction and the system are those of the one before."""
        if last := next(reversed(self.state.builds.values()), None):
            draft = self.draft
            self.draft = replace(
                draft, faction=draft.faction or last.faction, system=draft.system or last.system
            )

    def _add_score(self) -> None:
        score = TextField("Score", str(self.draft.average or self.draft.score or ""))
        score.setFixedWidth(14 * GAP)
        self.add_field("Score", score, "score", "The judges' average, such as 46.5. A half rounds up.")
        self.readers["score"] = lambda: rounded(read_average(score.value()))
        self.readers["average"] = lambda: None if (n := read_average(score.value())).is_integer() else n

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


class WithdrawForm(ActionForm[Galaxy, do.Withdraw]):
    words = ("Withdraw an entry", "Withdraw")

    def lay_out(self) -> None:
        self.add_picker("entry", "Entry", by_name(self.state.builds.values()))


class AcquireForm(ActionForm[Galaxy, do.Acquire]):
    words = ("Acquire cargo or an upgrade", "Acquire")

    def lay_out(self) -> None:
        self.add_text("name", "Name")
        add_faction(self)
        add_system(self)
        kind = self.add_picker(
            "kind", "Kind", [("goods", "Cargo, at one bay each"), ("upgrade", "Upgrade asset")]
        )
        self.add_number("modifier", "Modifier", "What it adds to a battle Score", signed=True)
        self.add_number("count", "How many", "If empty, one", 1)
        self.add_number("credits", "Price in credits", "For all of them")
        self.add_number("rp", "Price in RP")
        self.follow(lambda: self.rows["modifier"].set_visible(kind.value() == "upgrade"), kind)


class ExpendForm(ActionForm[Galaxy, do.Expend]):
    words = ("Use up an asset", "Use it up")

    def lay_out(self) -> None:
        self.add_picker(
            "item", "Asset", by_name(item for item in self.state.items.values() if item.kind != "ground")
        )
        self.add_text("reason", "Reason", "It is kept in the books")


class AdjustForm(ActionForm[Galaxy, do.Adjust]):
    words = ("Adjust the books", "Adjust")
    about = "The referee's edit. A minus sign takes away."

    def lay_out(self) -> None:
        holder = self.add_picker(
            "holder",
            "Faction or fleet",
            by_name(self.state.factions.values()) + by_name(self.state.fleets.values()),
        )
        add_system(self, "")
        for field, label in (("ip", "IP"), ("rp", "RP"), ("credits", "Credits")):
            self.add_number(field, label, signed=True)
        self.add_text("reason", "Reason", "It is kept in the books")
        self.follow(lambda: self.rows["system"].set_visible(holder.value() not in self.state.fleets), holder)


class TransferForm(ActionForm[Galaxy, do.Transfer]):
    words = ("Move goods", "Move them")

    def lay_out(self) -> None:
        galaxy, draft = self.state, self.draft
        deep = dict.fromkeys(grid_name(fleet.grid) for fleet in galaxy.fleets.values() if not fleet.system)
        places = by_name(galaxy.systems.values()) + [(grid, f"Deep space in {grid}") for grid in deep]
        fleet = galaxy.fleets.get(draft.source) or galaxy.fleets.get(draft.target)
        self.where = Picker(
            "Where", places, (fleet.system or grid_name(fleet.grid)) if fleet else draft.system
        )
        self.bind("system", "Where", self.where)
        self.convert("system", lambda place: "" if read_grid(place) else place)
        self.source = self.add_picker("source", "From", self._holders())
        self.has, self.cargo = muted(wrap=True), TickList("There is no cargo there.")
        self.form.addWidget(self.has, self.form.rowCount(), 1)
        self.target = self.add_picker("target", "To", self._holders())
        self.add_number("rp", "RP")
        self.add_number("credits", "Credits")
        self.bind("cargo", "Cargo", self.cargo)
        self.ship = self.add_picker("ship", "Into the bays of", blank="", placeholder="Whichever has room")
        self.where.changed.connect(self._list_holders)
        self.follow(self._list_cargo, self.source)
        self.follow(self._list_ships, self.target)
        self.ship.set_value(draft.ship)

    def action(self) -> do.Transfer | None:
        move = self.filled()
        return move if move and (move.rp or move.credits or move.cargo) else None

    def missing(self) -> str:
        return "Give the RP or credits to move, or tick some cargo." if self.filled() else super().missing()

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
        has = amounts(stock.rp, stock.credits) if stock.rp or stock.credits else "no RP or credits"
        self.has.show_text(f"It has {has}.")
        self.cargo.set_choices(
            item_choices(galaxy, (galaxy.items[item] for item in stock.items)), self.draft.cargo
        )

    def _list_ships(self) -> None:
        fleet = self.state.fleets.get(self.target.value())
        self.ship.set_choices(by_name(ship for ship in self.state.ships(fleet) if ship.bays) if fleet else [])
        self.rows["ship"].set_visible(fleet is not None)
