"""What a fleet amounts to: its Score, dice, fitness, slots, bays and speed."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import (
    Ban,
    Battle,
    Build,
    Contribution,
    Fleet,
    Galaxy,
    Item,
    Log,
    Side,
)

SLOTS = {"light": 1, "medium": 2, "heavy": 3}
SPEEDS = {5: 2, 4: 3, 3: 5, 2: 7, 1: 9, 0.5: 12}  # grids a week, by hyperdrive class


def half(figure: int) -> int:
    """Half, rounded up."""
    return -(-figure // 2)


def xp_step(settings: Settings, ship: Build) -> int:
    return {"light": settings.light_step, "medium": settings.medium_step, "heavy": settings.heavy_step}[
        ship.size
    ]


def dice_of(settings: Settings, ship: Build) -> int:
    if ship.role == "commercial":
        return 0
    return max(ship.xp // xp_step(settings, ship), int(settings.dice == "at-least-one"))


def total_score(galaxy: Galaxy, fleet: Fleet) -> int:
    """What its RP must reach: raw Scores, with no halving and no dice."""
    return sum(galaxy.builds[ship].score for ship in fleet.ships)


def shortfall(galaxy: Galaxy, fleet: Fleet) -> int:
    return max(0, total_score(galaxy, fleet) - fleet.stock.rp)


def why_unfit(galaxy: Galaxy, fleet: Fleet) -> str:
    if not (lacking := shortfall(galaxy, fleet)):
        return ""
    score = total_score(galaxy, fleet)
    return f"{fleet.name} has {fleet.stock.rp} RP for a total Score of {score}, and needs {lacking} more."


def slots_of(galaxy: Galaxy, ships: Iterable[str], carried: Mapping[str, str]) -> int:
    return sum(SLOTS[galaxy.builds[ship].size] for ship in ships if ship not in carried)


def speed(galaxy: Galaxy, fleet: Fleet) -> int:
    flying = (ship for ship in galaxy.ships(fleet) if ship.id not in fleet.carried)
    return min((SPEEDS[ship.hyperdrive] for ship in flying), default=0)


def bays_for(settings: Settings, item: Item, ship: Build) -> int:
    return settings.ground_bays if item.kind == "ground" and ship.role == "military" else 1


def bays_used(galaxy: Galaxy, fleet: Fleet, ship: Build) -> int:
    return sum(bays_for(galaxy.settings, item, ship) for item in galaxy.cargo(fleet) if item.ship == ship.id)


def has_heavy_warship(galaxy: Galaxy, fleet: Fleet) -> bool:
    return any((ship.role, ship.size) == ("military", "heavy") for ship in galaxy.ships(fleet))


def fleet_log(galaxy: Galaxy, fleet: Fleet) -> Log:
    """Its BattleLog before the dice are rolled."""
    settings = galaxy.settings
    ships = [s for s in galaxy.ships(fleet) if settings.carried == "fight" or s.id not in fleet.carried]
    lines = [
        Contribution(
            ship.name,
            f"{ship.size} military, Score {ship.score}, {ship.xp} XP at a d4 per {xp_step(settings, ship)}",
            ship.score,
            dice_of(settings, ship),
        )
        for ship in ships
        if ship.role == "military"
    ]
    traders = [ship for ship in ships if ship.role == "commercial"]
    for group in [traders] if settings.halving == "sum" and traders else [[ship] for ship in traders]:
        working = f"commercial, half of {' + '.join(str(ship.score) for ship in group)} rounded up"
        lines.append(Contribution(listed(s.name for s in group), working, half(sum(s.score for s in group))))
    lines += [Contribution(item.name, "upgrade asset", item.modifier) for item in galaxy.upgrades(fleet)]
    return Log(tuple(lines))


def side_log(galaxy: Galaxy, side: Side, system: str) -> Log:
    if side.fleet:
        return fleet_log(galaxy, galaxy.fleets[side.fleet])
    return Log((Contribution(side.name, "garrison", galaxy.systems[system].garrisons[side.faction].score),))


def both_logs(galaxy: Galaxy, battle: Battle) -> tuple[Log, ...]:
    """A battle's logs: those posted and, unless it is over, those that the others would post."""
    waiting = () if battle.stage == "over" else battle.sides[len(battle.logs) :]
    return (*battle.logs, *(side_log(galaxy, side, battle.system) for side in waiting))


def immunities(galaxy: Galaxy, fleet: Fleet, at: datetime) -> list[Ban]:
    own = {fleet.id, *fleet.ships}
    return [ban for ban in galaxy.bans if at < ban.until and not own.isdisjoint(ban.defender)]


def ban_on(galaxy: Galaxy, attacker: Fleet, defender: Fleet, at: datetime) -> Ban | None:
    own, whole_faction = {attacker.id, *attacker.ships}, galaxy.settings.immunity == "faction"
    binding = (
        ban
        for ban in reversed(immunities(galaxy, defender, at))
        if not own.isdisjoint(ban.attacker) or (whole_faction and ban.faction == attacker.faction)
    )
    return next(binding, None)
