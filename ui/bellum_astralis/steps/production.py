"""Spending PP. Everyone produces at once, so any empire that has not finished can be chosen."""

from collections.abc import Mapping
from functools import partial
from math import prod

from PySide6.QtCore import Qt

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, economy, forces
from campaign_manager.games.bellum_astralis.state import SHIPS, Troop
from campaign_manager.games.bellum_astralis.views import choices
from campaign_manager.games.common.words import counted
from campaign_manager.journal.records import Action
from ui.bellum_astralis import commands
from ui.bellum_astralis.steps.base import MapContext, Step, holdings
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import STRETCH, grid, row
from ui.widgets.text import Label

_TROOPS = "troop"


class Producing(Step):
    prompt = "Pick a fleet or one of this empire's worlds."

    def __init__(self, context: MapContext, empire: str) -> None:
        galaxy, self.ware = context.session.state, ""
        name, purse = galaxy.empires[empire].name, galaxy.purses[empire]
        super().__init__(
            context, f"{name} produces", "Finish production", f"Has {economy.stock_in_words(purse)}.", empire
        )
        self._prices: dict[str, int] = dict(zip(SHIPS, forces.costs(galaxy.settings), strict=True))
        self.buttons: dict[str, Button] = {}
        for ware, price in {**self._prices, _TROOPS: 1}.items():
            words = f"{ware.capitalize()}, {'from ' if ware == _TROOPS else ''}{price} PP"
            button = self.buttons[ware] = Button(words, partial(self._choose, ware), tip=self._tip(ware))
            button.setCheckable(True)
            button.disable_because(f"{name} has {purse.pp} PP." if price > purse.pp else "")
        self.add(grid(self.buttons.values(), 2, 4))
        self.count, self.where = NumberField("How many", 1, digits=2), Picker("For")
        self.shock, self.defence = (
            NumberField(f"Their {what}", 1, digits=2) for what in ("shock", "defence")
        )
        self.who = Picker("Empire", [(e, galaxy.empires[e].name) for e in galaxy.waiting], empire)
        self._producing = galaxy.waiting
        self.who.activated.connect(self._turn_to)
        self._who = self.form.add_row("Empire", self.who)
        order = row(self.count, Label("for", tone="muted"), (self.where, 1))
        self._order = self.add_field("Build", order, self.count, self.where)
        values = row(self.shock, Label("Defence", tone="muted"), self.defence, STRETCH)
        self._values = self.add_field("Shock", values, self.shock, self.defence)
        self.offer_form("Move units…", do.Transfer(empire, ""), "Load, unload, or split a fleet")
        self.offer("Computer", lambda: self.stand_in(empire), "Let the computer produce for this empire")
        self._back = self.offer("Cancel", lambda: self._choose(""))
        if len(galaxy.waiting) > 1 and not any(galaxy.purses[each].pp for each in galaxy.waiting):
            self.offer("All finish", self._finish_all, "Nobody has any PP to spend")
        affordable = (button for button in self.buttons.values() if not button.why_not)
        self.setFocusProxy(next(affordable, self.confirm_button))

    def action(self) -> Action | None:
        where, count = self.where.value(), self.count.value() or 0
        fleet, world = (where, "") if where in self.galaxy.fleets else ("", where)
        if not self.ware:
            return do.Ready(self.empire)
        if not where:
            return None
        if ship := next((ship for ship in SHIPS if ship == self.ware), None):
            return do.BuildShips(self.empire, ship, count, fleet, world)
        return do.Recruit(self.empire, self._troop(), count, fleet, world)

    def basis(self) -> object:
        return holdings(self.session.state, self.empire)

    def preview(self) -> None:
        price = self._prices.get(self.ware, prod(self._troop())) * (self.count.value() or 0)
        if self.ware in self._prices and self.where.value() in self.galaxy.worlds:
            price += self.galaxy.settings.fleet_cost
        self.words = f"Build for {price} PP" if self.ware else "Finish production"
        for ware, button in self.buttons.items():
            button.setChecked(ware == self.ware)
        if (producing := self.galaxy.waiting) != self._producing:
            self._producing = producing
            self.who.offer([(each, self.galaxy.empires[each].name) for each in producing])
        self._who.set_visible(not self.ware and len(self.galaxy.waiting) > 1)
        self._order.set_visible(bool(self.ware))
        self._values.set_visible(self.ware == _TROOPS)
        self._back.setVisible(bool(self.ware))
        super().preview()

    def lights(self) -> Mapping[str, str]:
        fleets = self.galaxy.fleets
        return {fleets[key].at if key in fleets else key: "accent" for key, _ in self._places()}

    def picked(self, world: str) -> None:
        """Each click on a world moves on to the next thing there that could take the units."""
        at_world = {world, *(fleet.id for fleet in self.galaxy.fleets_of(self.empire, world) if world)}
        if here := [key for key, _ in self._places() if key in at_world]:
            now = self.where.value()
            self.where.set_value(here[(here.index(now) + 1) % len(here)] if now in here else here[0])

    def _choose(self, ware: str) -> None:
        self.ware = "" if ware == self.ware else ware
        self.where.set_choices(places := self._places())
        self.where.set_value(places[0][0] if places else "")
        self.preview()
        (self.count if self.ware else self).setFocus(Qt.FocusReason.TabFocusReason)

    def _finish_all(self) -> None:
        readies = map(do.Ready, computer.people(self.galaxy))
        commands.take_all(self.session, readies, "Everyone finishes production")

    def _places(self) -> list[tuple[str, str]]:
        return choices.places_for(self.galaxy, self.empire, troops=self.ware == _TROOPS) if self.ware else []

    def _troop(self) -> Troop:
        return self.shock.value() or 0, self.defence.value() or 0

    def _tip(self, ware: str) -> str:
        settings = self.galaxy.settings
        return {
            "cruiser": f"2 battle points and {settings.cruiser_vp} VP. Cruisers make a fleet faster",
            "frigate": "1 battle point",
            "freighter": f"Carries {counted(settings.freighter_space, 'troop')}",
        }.get(ware, "Costs its shock × its defence")

    def _turn_to(self) -> None:
        self.context.empire = self.who.value()
        self.context.rebuild()
