"""What fleets and troops are worth, where they can go, and how they are spoken of."""

from collections import Counter
from collections.abc import Iterable

from campaign_manager.games.bellum_astralis.settings import Settings
from campaign_manager.games.bellum_astralis.state import (
    MILITIA,
    SHIPS,
    Engagement,
    Fleet,
    Galaxy,
    Kind,
    Ship,
    Ships,
    Troop,
    Troops,
    World,
    ranked,
)
from campaign_manager.games.common.words import counted, listed, normalised

BATTLE_POINTS: Ships = (2, 1, 0)
MOST_UNITS = 999


def costs(settings: Settings) -> Ships:
    return settings.cruiser_cost, settings.frigate_cost, settings.freighter_cost


def soaks(settings: Settings) -> Ships:
    """The damage that losing each kind of ship pays off."""
    return costs(settings) if settings.soaking == "cost" else (1, 1, 1)


def worth(settings: Settings, kind: Kind) -> int:
    return {"agricultural": settings.agricultural_vp, "industrial": settings.industrial_vp}.get(
        kind, settings.core_vp
    )


def only(ship: Ship, count: int) -> Ships:
    return (
        count if ship == "cruiser" else 0,
        count if ship == "frigate" else 0,
        count if ship == "freighter" else 0,
    )


def plus(ships: Ships, more: Ships, times: int = 1) -> Ships:
    return ships[0] + times * more[0], ships[1] + times * more[1], ships[2] + times * more[2]


def weighed(ships: Ships, weights: Ships) -> int:
    return sum(count * weight for count, weight in zip(ships, weights, strict=True))


def battle_points(fleets: Iterable[Fleet]) -> int:
    return sum(weighed(fleet.ships, BATTLE_POINTS) for fleet in fleets)


def space(settings: Settings, fleet: Fleet) -> int:
    return fleet.ships[2] * settings.freighter_space


def allowance(settings: Settings, fleet: Fleet) -> int:
    return max(1, fleet.ships[0] + (settings.movement == "one-more"))


def attack_range(settings: Settings) -> int:
    return int(settings.attack_range == "route")


def shipyards(galaxy: Galaxy, empire: str) -> list[World]:
    """Where the empire may start a new fleet."""
    anywhere, home = galaxy.settings.shipyards == "any", galaxy.empires[empire].home
    return [world for world in galaxy.worlds_of(empire) if anywhere or world.id == home]


def can_be_supplied(galaxy: Galaxy, fleet: Fleet) -> bool:
    """Whether new ships and troops can join the fleet where it is."""
    return galaxy.settings.building == "anywhere" or galaxy.worlds[fleet.at].owner == fleet.owner


def partners(galaxy: Galaxy, fleet: Fleet) -> list[Fleet]:
    """The other fleets at its world to which it may hand units, its own empire's first."""
    foreign = galaxy.hostile_fleets(fleet.owner, fleet.at) if galaxy.settings.gifts == "anyone" else []
    return [other for other in (*galaxy.fleets_of(fleet.owner, fleet.at), *foreign) if other.id != fleet.id]


def paths(galaxy: Galaxy, fleet: Fleet, *, past_hostiles: bool = False) -> dict[str, tuple[str, ...]]:
    """The shortest way to each world, however far. A hostile fleet can be reached but not passed."""
    past_hostiles |= galaxy.settings.passage == "free"
    blocked = {f.at for f in galaxy.fleets.values() if f.owner != fleet.owner and not past_hostiles}
    found: dict[str, tuple[str, ...]] = {fleet.at: ()}
    queue = [fleet.at]
    for world in queue:
        if world == fleet.at or world not in blocked:
            for other in galaxy.routes[world]:
                if other not in found:
                    found[other] = (*found[world], other)
                    queue.append(other)
    return found


def defenders(world: World) -> Troops:
    return world.troops or (MILITIA,) * world.bugs


def attackers(galaxy: Galaxy, engagement: Engagement) -> Troops:
    return galaxy.fleets[engagement.fleet].troops if engagement.empire else (MILITIA,) * engagement.bugs


def fresh_attackers(galaxy: Galaxy, engagement: Engagement) -> Troops:
    """The attackers that may still fight a duel."""
    return without(attackers(galaxy, engagement), engagement.spent)


def sides_in_space(galaxy: Galaxy, engagement: Engagement) -> tuple[int, int]:
    """The attacker's battle points, and the defenders'."""
    ours = battle_points([galaxy.fleets[engagement.fleet]]) if engagement.empire else engagement.bugs
    return ours, battle_points(galaxy.hostile_fleets(engagement.empire, engagement.world))


def by_shock(troops: Troops) -> list[Troop]:
    return sorted(troops, key=lambda troop: (-troop[0], troop[1]))


def by_defence(troops: Troops) -> list[Troop]:
    return sorted(troops, key=lambda troop: (-troop[1], troop[0]))


def has_shock(galaxy: Galaxy, later: bool = False) -> bool:
    """Whether the attacker in the next duel, or in a later one, fights with shock and not with defence."""
    has_struck = later or (galaxy.engagement is not None and galaxy.engagement.struck)
    return galaxy.settings.shock == "always" or not has_struck


def strikers(troops: Troops, with_shock: bool) -> list[Troop]:
    return by_shock(troops) if with_shock else by_defence(troops)


def strike(troop: Troop, with_shock: bool) -> int:
    return troop[0] if with_shock else troop[1]


def defence(world: World) -> int:
    return sum(troop[1] for troop in defenders(world))


def without(troops: Iterable[Troop], gone: Iterable[Troop]) -> Troops:
    return ranked((Counter(troops) - Counter(gone)).elements())


def landing_party(galaxy: Galaxy, engagement: Engagement) -> Troops:
    """Who may land: the attacking fleet's troops, or all of the discoverer's at the world it set out from."""
    if engagement.stage != "settling":
        return attackers(galaxy, engagement)
    aboard = [
        troop for fleet in galaxy.fleets_of(engagement.empire, engagement.origin) for troop in fleet.troops
    ]
    return ranked([*aboard, *galaxy.worlds[engagement.origin].troops])


def next_fleet_name(galaxy: Galaxy, empire: str) -> str:
    taken = {normalised(fleet.name) for fleet in galaxy.fleets.values()}
    owner = galaxy.empires[empire].name[:40]
    return next(name for n in range(1, len(taken) + 2) if normalised(name := f"{owner} {n}") not in taken)


def troop_name(troop: Troop) -> str:
    return f"{troop[0]}-{troop[1]}"


def troops_in_words(troops: Troops) -> str:
    kinds = Counter(ranked(troops)).items()
    return listed(f"{count} × {troop_name(troop)}" for troop, count in kinds) if troops else "no troops"


def ships_in_words(ships: Ships) -> str:
    named = [counted(count, ship) for ship, count in zip(SHIPS, ships, strict=True) if count]
    return listed(named) or "no ships"


def a_kind(kind: Kind) -> str:
    return f"{'a' if kind == 'core' else 'an'} {kind} world"
