"""Who plays each empire, whom the game is waiting for, and until when."""

from datetime import datetime, timedelta

from campaign_manager.games.bellum_astralis import economy, forces
from campaign_manager.games.bellum_astralis.state import Control, Engagement, Galaxy


def control(galaxy: Galaxy, empire: str) -> Control:
    """Who plays the empire now. One that has missed the deadline is played for until the turn ends."""
    return galaxy.settings.late if empire in galaxy.late else galaxy.empires[empire].control


def is_person(galaxy: Galaxy, empire: str) -> bool:
    return bool(empire) and galaxy.empires[empire].status != "left" and control(galaxy, empire) == "player"


def is_sealing(galaxy: Galaxy) -> bool:
    """True while secret orders are being given."""
    return galaxy.phase == "orders" and galaxy.settings.orders == "secret" and not galaxy.revealed


def homeless(galaxy: Galaxy) -> list[str]:
    """The empires that have yet to choose a home, people first."""
    lacking = (empire for empire in galaxy.empires if not galaxy.has_troops(empire))
    return sorted(lacking, key=lambda empire: not is_person(galaxy, empire))


def awaited(galaxy: Galaxy) -> list[str]:
    """The people who have a choice to make before the game can go on. A roll of the dice is no choice."""
    return [empire for empire in _to_choose(galaxy) if is_person(galaxy, empire)]


def duellist(galaxy: Galaxy, engagement: Engagement) -> str:
    """The person who is to pick a troop for the next duel, if anyone is."""
    world = galaxy.worlds[engagement.world]
    sides = ["" if engagement.sent else engagement.empire, world.owner if len(set(world.troops)) > 1 else ""]
    return next((e for e in sides if is_person(galaxy, e) and e not in engagement.sending_best), "")


def plays_by_itself(galaxy: Galaxy) -> bool:
    if galaxy.phase in ("setup", "over"):
        return False
    return bool(galaxy.deadline) or galaxy.settings.pace == "by-itself" or galaxy.plays_on == galaxy.turn


def cutoff(galaxy: Galaxy) -> datetime | None:
    """When those who are awaited become late: at the deadline, or once they have had their grace."""
    if not galaxy.deadline or not galaxy.waiting_since:
        return None
    return max(galaxy.deadline.at, galaxy.waiting_since + timedelta(minutes=galaxy.deadline.grace_minutes))


def _to_choose(galaxy: Galaxy) -> list[str]:
    if engagement := galaxy.engagement:
        if engagement.stage == "ground":
            return [duellist(galaxy, engagement)]
        if engagement.stage == "damage" and engagement.won:
            return _leading_defender(galaxy, engagement)
        return [] if engagement.stage == "space" else [engagement.empire]
    if galaxy.phase == "setup":
        return (homeless(galaxy) or list(galaxy.waiting[:1])) if galaxy.worlds else []
    if galaxy.phase == "income":
        undecided = (e.id for e in galaxy.playing() if e.id not in galaxy.converting)
        return [e for e in undecided if is_person(galaxy, e) and economy.conversion_matters(galaxy, e)]
    if galaxy.phase == "production" or is_sealing(galaxy):
        return list(galaxy.waiting)
    return list(galaxy.waiting[:1]) if galaxy.phase == "orders" and not galaxy.revealed else []


def _leading_defender(galaxy: Galaxy, engagement: Engagement) -> list[str]:
    """Where several empires defend together, the person with the most battle points picks the losses."""
    fleets = galaxy.hostile_fleets(engagement.empire, engagement.world)
    people = [fleet.owner for fleet in fleets if is_person(galaxy, fleet.owner)]
    return sorted(people, key=lambda e: -forces.battle_points(galaxy.fleets_of(e, engagement.world)))[:1]
