"""Spending PP. Everyone produces at once, so any empire that has not finished can be chosen."""

from collections.abc import Mapping

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy, forces
from campaign_manager.games.bellum_astralis.state import SHIPS
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import named
from ui.bellum_astralis.forms.units import UnitsForm
from ui.bellum_astralis.steps.base import Bridge, Step, side_by_side
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import row
from ui.widgets.text import Label


class Producing(Step):
    def __init__(self, bridge: Bridge, empire: str) -> None:
        galaxy, self.empire = bridge.session.state, empire
        name, purse = galaxy.empires[empire].name, galaxy.purses[empire]
        super().__init__(
            bridge, f"{name} produces", "Finish production", f"Has {economy.stock_in_words(purse)}.", empire
        )
        costs = zip(SHIPS, forces.costs(galaxy.settings), strict=True)
        wares: list[tuple[str, str]] = [(ship, f"{ship.capitalize()}s, {cost} PP") for ship, cost in costs]
        self.what = Picker("What to build", [*wares, ("troops", "Troops")], placeholder="Choose what")
        self.count, self.where = NumberField("How many", 1, digits=2), Picker("For")
        self.shock, self.defence = (
            NumberField("Their shock", 1, digits=2),
            NumberField("Their defence", 1, digits=2),
        )
        if len(galaxy.waiting) > 1:
            self.who = Picker("Empire", [(e, galaxy.empires[e].name) for e in galaxy.waiting], empire)
            self.who.activated.connect(self._turn_to)
            self.form.add_row("Empire", self.who)
        self.what.changed.connect(self._list_places)
        self.add_field("Build", row(self.count, (self.what, 1)), self.count, self.what)
        values = side_by_side(self.shock, Label("Defence", tone="muted"), self.defence)
        self._values = self.add_field("Shock", values, self.shock, self.defence)
        self._place = self.add_field("For", self.where)
        self._list_places()
        self.offer(
            "Move units…", lambda: UnitsForm(self.session, empire).run(), "Load, unload, or split a fleet"
        )
        self.offer("Computer", lambda: self.stand_in(empire), "Let the computer produce for this empire")
        self._back: Button = self.offer("Build nothing", lambda: self.what.set_value(""))
        self.setFocusProxy(self.what if purse.pp else self.confirm_button)

    def action(self) -> Action | None:
        what, where, count = self.what.value(), self.where.value(), self.count.value() or 0
        fleet, world = (where, "") if where in self.galaxy.fleets else ("", where)
        if not what:
            return do.Ready(self.empire)
        if not where:
            return None
        if ship := next((ship for ship in SHIPS if ship == what), None):
            return do.BuildShips(self.empire, ship, count, fleet, world)
        return do.Recruit(
            self.empire, (self.shock.value() or 0, self.defence.value() or 0), count, fleet, world
        )

    def missing(self) -> str:
        return "Pick a fleet or one of this empire's worlds."

    def preview(self) -> None:
        what = self.what.value()
        prices: dict[str, int] = dict(zip(SHIPS, forces.costs(self.galaxy.settings), strict=True))
        price = prices.get(what, (self.shock.value() or 0) * (self.defence.value() or 0)) * (
            self.count.value() or 0
        )
        price += self.galaxy.settings.fleet_cost * (
            what in prices and self.where.value() in self.galaxy.worlds
        )
        self.words = f"Build for {price} PP" if what else "Finish production"
        self._back.setVisible(bool(what))
        super().preview()

    def lights(self) -> Mapping[str, str]:
        return {world.id: "accent" for world in self.galaxy.worlds_of(self.empire) if self.what.value()}

    def picked(self, world: str) -> None:
        """The fleet there first, and at a second click the world itself."""
        here = [fleet.id for fleet in self.galaxy.fleets_of(self.empire, world) if world]
        here = [world, *here] if self.what.value() == "troops" else [*here, world]
        now = self.where.value()
        self.where.set_value(here[(here.index(now) + 1) % len(here)] if now in here else here[0])

    def _list_places(self) -> None:
        is_troops, worlds = self.what.value() == "troops", named(self.galaxy.worlds_of(self.empire))
        fleets = named(self.galaxy.fleets_of(self.empire))
        places = (
            [*worlds, *fleets] if is_troops else [*fleets, *((w, f"New fleet at {n}") for w, n in worlds)]
        )
        self.where.blockSignals(True)
        self.where.set_choices(places)
        self.where.set_value(places[0][0] if places else "")
        self.where.blockSignals(False)
        self._values.set_visible(is_troops)
        self._place.set_visible(bool(self.what.value()))

    def _turn_to(self) -> None:
        self.bridge.empire = self.who.value()
        self.bridge.rebuild()
