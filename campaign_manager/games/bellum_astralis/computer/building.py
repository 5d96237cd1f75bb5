"""What the computer buys and loads: first safety from the bugs, then troops to expand with, then cruisers."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces, odds
from campaign_manager.games.bellum_astralis.state import MILITIA, Galaxy, World
from campaign_manager.journal.records import Action

_GARRISON = 3  # what it leaves at home when it loads a fleet
_ALARMING = 0.35


def danger(galaxy: Galaxy, world: World) -> float:
    """The chance of losing the world next turn, if the largest colony with nowhere emptier to go attacks."""
    colonies = [
        other.bugs + 1
        for other in galaxy.neighbours(world.id)
        if other.bugs
        and all(forces.defenders(each) for each in galaxy.neighbours(other.id) if each is not world)
    ]
    return float(odds.on_the_ground(galaxy, (MILITIA,) * max(colonies), world) or 0) if colonies else 0


def next_purchase(galaxy: Galaxy, empire: str) -> Action | None:
    settings, pp = galaxy.settings, galaxy.purses[empire].pp
    worlds, fleets = galaxy.worlds_of(empire), galaxy.fleets_of(empire)
    is_last_turn = galaxy.turn == settings.turns
    for world in sorted(worlds, key=lambda world: -forces.worth(settings, world.kind)):
        if not is_last_turn and pp >= 3 and danger(galaxy, world) > _ALARMING:
            return do.Recruit(empire, (1, min(pp, 4, settings.troop_cap or 4)), world=world.id)
    supplied = [fleet for fleet in fleets if forces.can_be_supplied(galaxy, fleet)]
    for fleet in supplied:
        world, room = galaxy.worlds[fleet.at], forces.space(settings, fleet) - len(fleet.troops)
        spare = world.troops[_GARRISON:] if world.owner == empire else ()
        if room and spare and not any(other.bugs for other in galaxy.neighbours(world.id)):
            return do.Embark(empire, fleet.id, spare[-room:])
        if room and pp and not fleet.troops:
            return do.Recruit(empire, count=min(room, pp, 2), fleet=fleet.id)
    if supplied and pp >= settings.cruiser_cost:
        count = min(pp // settings.cruiser_cost, forces.MOST_UNITS)
        return do.BuildShips(empire, "cruiser", count, fleet=supplied[0].id)
    yards = forces.shipyards(galaxy, empire)
    if yards and fleets and pp >= settings.cruiser_cost + settings.fleet_cost:
        return do.BuildShips(empire, "cruiser", world=yards[0].id)
    if yards and not fleets and pp >= settings.freighter_cost + settings.fleet_cost:
        return do.BuildShips(empire, "freighter", world=yards[0].id)
    return None
