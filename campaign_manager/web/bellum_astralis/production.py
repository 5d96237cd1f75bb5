"""Spending PP on a phone."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy, forces
from campaign_manager.games.bellum_astralis.state import SHIPS, Galaxy
from campaign_manager.games.bellum_astralis.views import choices
from campaign_manager.web.bellum_astralis import units
from campaign_manager.web.parts import Card, Field, Form
from campaign_manager.web.plug import Visit


def cards(visit: Visit[Galaxy]) -> list[Card]:
    galaxy, me = visit.state, visit.player
    purse, yards = galaxy.purses[me], {world.id for world in forces.shipyards(galaxy, me)}
    splits = [
        Form("Split them off", units.units_fields(f), units.handing_over(f), fold=f"Split {f.name}")
        for f in galaxy.fleets_of(me)
        if f.at in yards and sum(f.ships) > 1
    ]
    forms = [*_ships(galaxy, me), *_troops(galaxy, me), *units.loading_forms(galaxy, me), *splits]
    unspent = f"{purse.pp} PP {'carry over' if galaxy.settings.unspent_pp == 'carry' else 'are lost'}"
    words = f"Finish production: {unspent}" if purse.pp else "Finish production"
    lines = [f"You have {economy.stock_in_words(purse)}."]
    return [
        Card(f"build {galaxy.turn}", "Build", lines, forms=forms, figure=f"{purse.pp} PP"),
        Card("ready", "", buttons=[visit.button(words, do.Ready(me), primary=not purse.pp)]),
    ]


def _ships(galaxy: Galaxy, me: str) -> list[Form]:
    prices = zip(SHIPS, forces.costs(galaxy.settings), strict=True)
    wares = [
        (ship, f"{ship.capitalize()}, {cost} PP") for ship, cost in prices if cost <= galaxy.purses[me].pp
    ]
    fields = [Field("choice", ("ship",), "Ship", wares, required=True), _count()]
    return [
        Form("Build them", [*fields, place], do.BuildShips(me, "frigate"), fold=title)
        for title, place in _places(galaxy, me, "Ships for a fleet", "A new fleet", troops=False)
        if wares
    ]


def _troops(galaxy: Galaxy, me: str) -> list[Form]:
    fields = [
        Field("number", ("troop", n), label, value=1, required=True, least=1)
        for n, label in enumerate(("Shock", "Defence"))
    ]
    return [
        Form("Raise them", [*fields, _count(), place], do.Recruit(me), fold=title)
        for title, place in _places(galaxy, me, "Troops for a fleet", "Troops for a world", troops=True)
        if galaxy.purses[me].pp
    ]


def _count() -> Field:
    return Field("number", ("count",), "How many", value=1, required=True, least=1)


def _places(
    galaxy: Galaxy, me: str, for_fleet: str, for_world: str, *, troops: bool
) -> list[tuple[str, Field]]:
    """A title and a field for the fleets that can take the units, and the same for the worlds."""
    places, found = choices.places_for(galaxy, me, troops=troops), []
    for title, key, among in ((for_fleet, "fleet", galaxy.fleets), (for_world, "world", galaxy.worlds)):
        if options := [place for place in places if place[0] in among]:
            found.append((title, Field("list", (key,), "For", options, options[0][0], required=True)))
    return found
