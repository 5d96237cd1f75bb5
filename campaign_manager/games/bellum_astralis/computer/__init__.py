"""The computer player. It only proposes actions, which go through the same rules as anybody's."""

from collections.abc import Iterator
from typing import Protocol

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces, odds
from campaign_manager.games.bellum_astralis.computer import building, ordering
from campaign_manager.games.bellum_astralis.rules import damage
from campaign_manager.games.bellum_astralis.state import Engagement, Galaxy
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action

_ROUTINE: dict[str, Action] = {
    "breed": do.Breed(),
    "swarm": do.Swarm(),
    "income": do.Income(),
    "initiative": do.Initiative(),
    "scoring": do.Score(),
}
_HOPELESS = 0.15


class Table(Protocol):
    @property
    def state(self) -> Galaxy: ...


def deciders(galaxy: Galaxy) -> list[str]:
    """The empires that have a choice to make now. With none, only dice and arithmetic remain."""
    if engagement := galaxy.engagement:
        if engagement.stage == "damage":
            return [fleet.owner for fleet in damage.losers(galaxy, engagement)]
        world, sides = galaxy.worlds[engagement.world], [engagement.empire]
        if engagement.stage == "space":
            sides += [fleet.owner for fleet in galaxy.hostile_fleets(engagement.empire, world.id)]
        if engagement.stage == "ground":
            sides.append(world.owner)
        return [side for side in sides if side and galaxy.empires[side].status != "left"]
    if galaxy.phase == "production":
        return list(galaxy.waiting)
    return list(galaxy.waiting[:1]) if galaxy.phase == "orders" else []


def people(galaxy: Galaxy) -> list[str]:
    """The deciders that a person at the table plays."""
    return [empire for empire in deciders(galaxy) if galaxy.empires[empire].control == "player"]


def choice(galaxy: Galaxy, empire: str, die: DieSource) -> Action:
    """What the computer would do next in the place of one of the deciders."""
    if galaxy.engagement:
        return _in_engagement(galaxy, galaxy.engagement)
    if galaxy.phase == "setup":
        return do.ChooseHome(empire, _best_home(galaxy, empire, die))
    if galaxy.phase == "production":
        return building.next_purchase(galaxy, empire) or do.Ready(empire)
    return ordering.best_order(galaxy, empire, die)


def unattended(galaxy: Galaxy, die: DieSource) -> Action | None:
    """The next action that no person at the table has a say in, if there is one."""
    if galaxy.engagement:
        return None if people(galaxy) else _in_engagement(galaxy, galaxy.engagement)
    for empire in deciders(galaxy):
        control = galaxy.empires[empire].control
        if control == "computer":
            return choice(galaxy, empire, die)
        if control == "absent":
            return do.Ready(empire) if galaxy.phase == "production" else do.Imperial(empire)
    return _ROUTINE.get(galaxy.phase)


def play_on(table: Table, die: DieSource) -> Iterator[Action]:
    """Actions up to the next person's decision or the end of the turn. Take each before asking for more."""
    turn = table.state.turn
    while table.state.turn == turn and (action := unattended(table.state, die)):
        yield action


def stand_in(table: Table, empire: str, die: DieSource) -> Iterator[Action]:
    """One empire's production or order, played for it."""
    phase = table.state.phase
    while table.state.phase == phase and empire in deciders(table.state):
        if table.state.engagement and set(people(table.state)) - {empire}:
            return
        yield choice(table.state, empire, die)


def _in_engagement(galaxy: Galaxy, engagement: Engagement) -> Action:
    world = galaxy.worlds[engagement.world]
    if engagement.stage == "space":
        return do.SpaceBattle()
    if engagement.stage == "damage":
        return do.TakeDamage()
    if engagement.stage == "regroup":
        return do.Finish()
    party = forces.landing_party(galaxy, engagement)
    if engagement.stage == "ground":
        chance = odds.on_the_ground(galaxy, party, world) if engagement.empire else None
        return do.Finish() if chance is not None and chance < _HOPELESS else do.FightOn()
    if engagement.stage == "settling":
        return do.Land(party[-max(1, len(party) // 4) :]) if len(party) > 1 else do.Finish()
    threatened = any(other.bugs for other in galaxy.neighbours(world.id))
    return do.Land(tuple(forces.by_defence(party)[: 3 if threatened else 2]))


def _best_home(galaxy: Galaxy, empire: str, die: DieSource) -> str:
    """The world farthest from the other homes that has room to grow."""
    held = [world for world in galaxy.worlds.values() if world.owner not in ("", empire)]
    merits = {
        world.id: min([300, *(abs(complex(world.x - other.x, world.y - other.y)) for other in held)])
        + 12 * len(galaxy.routes[world.id])
        + die(40)
        for world in galaxy.worlds.values()
        if world.owner == empire or not forces.defenders(world)
    }
    return max(merits, key=merits.__getitem__, default="")
