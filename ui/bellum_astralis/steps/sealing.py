"""Secret orders: who has sealed one, the reveal, and carrying them out. No sealed order is shown early."""

from collections.abc import Mapping

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, secrecy
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import badge, picker
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.widgets.layout import row
from ui.widgets.text import ElidedLabel, Label, wrapped


class Sealing(Step):
    """Stands between the orders, so that the laptop can be passed on, or watched while phones are used."""

    def __init__(self, context: MapContext) -> None:
        galaxy, people = context.session.state, computer.people(context.session.state)
        intro = "Each empire seals an order, here or on its phone. Nobody sees one until all are revealed."
        super().__init__(context, "Secret orders", "Enter an order" if people else "Reveal the orders", intro)
        for empire in galaxy.order:
            if empire in galaxy.waiting or empire in galaxy.sealed:
                status = (
                    Label("Sealed", tone="good")
                    if empire in galaxy.sealed
                    else Label("Waiting", tone="muted")
                )
                self.add(row(badge(galaxy, empire), (ElidedLabel(galaxy.empires[empire].name), 1), status))
        self.who = picker(
            "Empire", [(e, galaxy.empires[e].name) for e in people], people[0] if people else ""
        )
        if len(people) > 1:
            self.add_field("Next", self.who)
        self.offer_to_play_on()

    def action(self) -> Action | None:
        return None if self.galaxy.waiting else do.Reveal()

    def preview(self) -> None:
        if empire := self.galaxy.empires.get(self.who.value()):
            self.words = f"Enter {empire.name}'s order"
        super().preview()

    def confirm(self) -> None:
        if self.who.value():
            self.context.sealing = self.who.value()
            self.context.rebuild()
        else:
            super().confirm()


class CarryingOut(Step):
    fixed = do.CarryOut()

    def __init__(self, context: MapContext) -> None:
        galaxy = context.session.state
        super().__init__(context, "The orders are revealed", "Carry out the next order")
        for empire in galaxy.waiting:
            words = f"{galaxy.empires[empire].name}: {secrecy.in_words(galaxy, galaxy.sealed[empire])}"
            self.add(row(badge(galaxy, empire), (wrapped(words), 1)))
        self.offer_to_play_on()

    def lights(self) -> Mapping[str, str]:
        order = self.galaxy.sealed[self.galaxy.waiting[0]]
        return dict.fromkeys((order.world, order.other), "bad" if order.kind == "attack" else "accent")
