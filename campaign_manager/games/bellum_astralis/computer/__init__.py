"""The computer player. It only proposes actions, which go through the same rules as anybody's."""

from collections.abc import Iterator
from datetime import datetime
from typing import Protocol

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, forces, odds, waiting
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
    if galaxy.phase == "production" or waiting.is_sealing(galaxy):
        return list(galaxy.waiting)
    return list(galaxy.waiting[:1]) if galaxy.phase == "orders" and not galaxy.revealed else []


def people(galaxy: Galaxy) -> list[str]:
    """The deciders that a person at the table plays."""
    return [empire for empire in deciders(galaxy) if waiting.is_person(galaxy, empire)]


def choice(galaxy: Galaxy, empire: str, die: DieSource) -> Action:
    """What the computer would do next in the place of one of the deciders."""
    if galaxy.engagement:
        return _in_engagement(galaxy, galaxy.engagement)
    if galaxy.phase == "setup" and galaxy.waiting and galaxy.has_troops(empire):
        return do.PlaceBug(empire, _farthest_empty_world(galaxy, empire))
    if galaxy.phase == "setup":
        return do.ChooseHome(empire, charting.best_home(galaxy, empire, die))
    if galaxy.phase == "production":
        return building.next_purchase(galaxy, empire) or do.Ready(empire)
    return ordering.best_order(galaxy, empire, die)


def unattended(galaxy: Galaxy, die: DieSource) -> Action | None:
    """The next action that no person at the table has a say in, if there is one."""
    if galaxy.engagement:
        return None if people(galaxy) else _in_engagement(galaxy, galaxy.engagement)
    for empire in deciders(galaxy):
        control = waiting.control(galaxy, empire)
        if control == "computer":
            return choice(galaxy, empire, die)
        if control == "absent":
            return do.Ready(empire) if galaxy.phase == "production" else do.Imperial(empire)
    if galaxy.phase == "orders" and not deciders(galaxy):
        return do.CarryOut() if galaxy.revealed else do.Reveal()
    return _ROUTINE.get(galaxy.phase)


def next_step(galaxy: Galaxy, die: DieSource) -> Action | None:
    """What Play on does next at the table, where people also roll the dice of their own battles."""
    if galaxy.phase == "setup":
        turn = waiting.homeless(galaxy) or galaxy.waiting
        has_room = bool(galaxy.empty_worlds())
        return choice(galaxy, turn[0], die) if turn and has_room and not waiting.awaited(galaxy) else None
    return None if galaxy.phase == "income" and waiting.awaited(galaxy) else unattended(galaxy, die)


def unasked(galaxy: Galaxy, die: DieSource) -> Action | None:
    """The next action that takes no choice from a person. Unlike `next_step`, it rolls their battles."""
    if not (engagement := galaxy.engagement):
        return next_step(galaxy, die)
    if engagement.stage != "ground":
        return None if waiting.awaited(galaxy) else _in_engagement(galaxy, engagement)
    if not waiting.is_person(galaxy, engagement.empire) and _gives_up(galaxy, engagement):
        return do.Finish()
    return None if waiting.awaited(galaxy) else do.Duel() if engagement.sent else do.FightOn()


def due(galaxy: Galaxy, now: datetime, die: DieSource) -> Action | None:
    """What happens next with nobody at the keyboard, in a game that plays by itself or has a deadline."""
    if not waiting.plays_by_itself(galaxy):
        return None
    if action := unasked(galaxy, die):
        return action
    cutoff = waiting.cutoff(galaxy)
    return do.Overdue(waiting.awaited(galaxy)[0]) if cutoff and now >= cutoff else None


def play_on(table: Table, die: DieSource) -> Iterator[Action]:
    """Actions up to the next person's decision or the end of the turn. Take each before asking for more."""
    turn = table.state.turn
    while table.state.turn == turn and (action := next_step(table.state, die)):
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
        return do.Finish() if _gives_up(galaxy, engagement) else do.FightOn()
    if engagement.stage == "settling":
        return do.Land(party[-max(1, len(party) // 4) :]) if len(party) > 1 else do.Finish()
    threatened = any(other.bugs for other in galaxy.neighbours(world.id))
    return do.Land(tuple(forces.by_defence(party)[: 3 if threatened else 2]))


def _gives_up(galaxy: Galaxy, engagement: Engagement) -> bool:
    if not engagement.empire or engagement.sent:
        return False
    party = forces.fresh_attackers(galaxy, engagement)
    chance = odds.on_the_ground(galaxy, party, galaxy.worlds[engagement.world])
    return chance is not None and chance < _HOPELESS


def _farthest_empty_world(galaxy: Galaxy, empire: str) -> str:
    own = [complex(world.x, world.y) for world in galaxy.worlds_of(empire)] or [0j]
    empty = {w.id: complex(w.x, w.y) for w in galaxy.empty_worlds()}
    return max(empty, key=lambda world: min(abs(empty[world] - place) for place in own), default="")
