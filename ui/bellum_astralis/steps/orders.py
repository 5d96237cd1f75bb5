"""An empire's one order, put together by its buttons or by clicking the map."""

from collections.abc import Mapping
from functools import partial

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces, secrecy, waiting
from campaign_manager.games.bellum_astralis.views import board, choices
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import die_field, picker
from ui.bellum_astralis.steps.base import MapContext, Step, holdings
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, TextField, by_name
from ui.widgets.layout import STRETCH, grid, row

# Each order's button and tooltip, and what to do next once it is chosen.
_ORDERS = {
    "discover": ("Discover", "Find a new world beside one of yours", "Pick the world to explore from."),
    "infrastructure": ("Infrastructure", "Promote one of your worlds", "Pick the world to promote."),
    "trade": ("Trade", "Open a trade route between two of your worlds", "Pick its two ends."),
    "imperial": ("Imperial", "Gain VP at once", ""),
    "move": ("Move", "Move a fleet, and merge it or hand over units", "Pick a fleet, then where it goes."),
    "attack": ("Attack", "Take a world, or fight a fleet", "Pick a fleet, then its target."),
}
_SAILING = ("", "move", "attack")


class Ordering(Step):
    def __init__(self, context: MapContext, empire: str) -> None:
        galaxy, self.order = context.session.state, ""
        super().__init__(
            context, f"{galaxy.empires[empire].name} gives an order", "Give the order", empire=empire
        )
        self._order_fixed = False  # True once an order's button is pressed: a click then keeps that order
        self.buttons = {
            order: Button(
                words,
                partial(self._press, order),
                tip=tip,
                why_not=choices.why_no_order(galaxy, empire, order),
            )
            for order, (words, tip, _) in _ORDERS.items()
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self.add(grid(self.buttons.values(), 3, 4))
        worlds = by_name(galaxy.worlds.values())
        self.fleet = Picker("Fleet", by_name(galaxy.fleets_of(empire)))
        self.world, self.other = picker("World", worlds), picker("Other world", worlds)
        self.name = TextField("Its name", placeholder="Or let the app name it")
        self.dice = [die_field(name) for name in ("Its type", "Infested on a 1", "Bugs, if infested")]
        self._rows = [
            (self.add_field("Fleet", self.fleet), ("move", "attack")),
            (self.add_field("World", self.world), ("discover", "infrastructure", "trade", "move", "attack")),
            (self.add_field("With", self.other), ("trade",)),
            (self.add_field("Name", self.name), ("discover",)),
            (self.add_field("Dice", row(*self.dice, STRETCH), *self.dice), ("discover",)),
        ]
        for name, field in zip(("type", "bugs?", "count"), self.dice, strict=True):
            field.setPlaceholderText(name)
        no_fleet = "" if galaxy.fleets_of(empire) else "This empire has no fleet."
        self.offer_form("Load troops…", do.Transfer(empire, ""), "Free at your own worlds", no_fleet)
        self.offer("Computer", lambda: self.stand_in(empire), "Let the computer give this order")
        self.offer("Pass", lambda: self.session.record(do.Pass(empire)), "Give no order this turn")
        if waiting.is_sealing(galaxy):
            self.intro.show_text("Nobody else should look until it is sealed.")
            self.in_corner(Button("", self._put_away, "quiet", "close", "Put it away without sealing"))
        self.setFocusProxy(next((b for b in self.buttons.values() if not b.why_not), self.confirm_button))

    def basis(self) -> object:
        return holdings(self.session.state, self.empire)

    def decide(self, action: Action) -> Decision:
        return self.session.preview(action, secrecy.as_if_open(self.galaxy, self.empire))

    def action(self) -> Action | None:
        return self._order(self.order, self.world.value(), self.other.value())

    def missing(self) -> str:
        if fleet := self.galaxy.fleets.get(self.fleet.value()) if self.order in _SAILING else None:
            rings = "A whole ring is a move, and a broken ring a target."
            return f"{board.fleet_in_words(self.galaxy, fleet)}.\n{rings}"
        return (
            _ORDERS[self.order][2]
            if self.order
            else "Choose an order, or pick one of your fleets on the map."
        )

    def preview(self) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == self.order)
        for line, orders in self._rows:
            line.set_visible(self.order in orders)
        self.words = _ORDERS[self.order][0] if self.order in _SAILING[1:] else "Give the order"
        if waiting.is_sealing(self.galaxy):
            self.words = "Seal the order"
        super().preview()

    def lights(self) -> Mapping[str, str]:
        galaxy, own = self.galaxy, [world.id for world in self.galaxy.worlds_of(self.empire)]
        if self.order == "trade":
            starts = [self.world.value()] if self.world.value() else own
            is_free = galaxy.settings.trade_ends == "any"
            if is_free and not self.world.value():
                return dict.fromkeys(own, "accent")
            ends = [(a, b) for a in starts for b in (own if is_free else galaxy.routes[a])]
            return {b: "accent" for a, b in ends if self._may("trade", a, b)}
        if self.order not in _SAILING:
            return {
                world: "accent" for world in own if self.order != "imperial" and self._may(self.order, world)
            }
        if not (fleet := galaxy.fleets.get(self.fleet.value())):
            return {each.at: "good" for each in galaxy.fleets_of(self.empire)}
        reach = forces.allowance(galaxy.settings, fleet)
        near = [world for world, path in forces.paths(galaxy, fleet).items() if len(path) <= reach]
        tones = [("move", "accent"), ("attack", "bad")]
        shown = [(order, tone) for order, tone in tones if order == self.order or not self._order_fixed]
        return {world: tone for order, tone in shown for world in near if self._may(order, world)}

    def picked(self, world: str) -> None:
        if not world:
            self.order, self._order_fixed = "", False
            for field in (self.fleet, self.world, self.other):
                field.set_value("")
        elif self.order == "trade" and self.world.value() not in ("", world) and not self.other.value():
            self.other.set_value(world)
        elif self.order in _SAILING:
            self._steer(world)
        else:
            self.other.set_value("")
            self.world.set_value(world)
        self.preview()

    def _put_away(self) -> None:
        self.context.sealing = ""
        self.context.rebuild()

    def _steer(self, world: str) -> None:
        """One click picks a fleet and the next its goal. Another on a stack picks its next fleet."""
        here, chosen = [fleet.id for fleet in self.galaxy.fleets_of(self.empire, world)], self.fleet.value()
        if chosen in here[:-1] or (here and (not chosen or world not in self.lights())):
            self.fleet.set_value(here[(here.index(chosen) + 1) % len(here)] if chosen in here else here[0])
            self.world.set_value("")
            self.order = self.order or "move"
        elif chosen:
            if not self._order_fixed:
                self.order = "attack" if self._may("attack", world) else "move"
            self.world.set_value(world)

    def _press(self, order: str) -> None:
        fleets, was_sailing = self.galaxy.fleets_of(self.empire), self.order in _SAILING
        self.order, self._order_fixed = order, True
        if order in _SAILING and len(fleets) == 1:
            self.fleet.set_value(fleets[0].id)
        if was_sailing != (order in _SAILING):
            self.world.set_value("")
        if order not in _SAILING and not self.world.value() and self.context.map.selected in self.lights():
            self.world.set_value(self.context.map.selected)
        self.preview()

    def _may(self, order: str, world: str, other: str = "") -> bool:
        action = do.Discover(self.empire, world) if order == "discover" else self._order(order, world, other)
        return action is not None and self.allows(action)

    def _order(self, order: str, world: str, other: str) -> Action | None:
        empire = self.empire
        fleet = self.fleet.value()
        kind, infested, bugs = (d.value() for d in self.dice)
        if order == "imperial":
            return do.Imperial(empire)
        if not order or not world:
            return None
        if order == "discover":
            return do.Discover(empire, world, self.name.value(), (kind, infested, bugs))
        if order == "infrastructure":
            return do.Promote(empire, world)
        if order == "trade":
            return do.Trade(empire, world, other) if other else None
        return (do.Move if order == "move" else do.Attack)(empire, fleet, world) if fleet else None
