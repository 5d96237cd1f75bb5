"""What the referee is waiting for: engagements, repairs and sieges."""

from collections.abc import Callable
from datetime import datetime

from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.influence import can_repair_at, ip_on, is_blockaded, would_contest
from campaign_manager.games.factions.rules.engagements import waits_for
from campaign_manager.games.factions.state import Battle, Fleet, Galaxy, Hold
from campaign_manager.games.factions.strength import shortfall
from campaign_manager.journal.records import Record


class Task(Record):
    kind: str  # "engagement" or "repair"
    what: str
    next: str
    deadline: datetime | None
    subject_id: str


class BattleRow(Record):
    battle: str
    attacker: str
    defender: str
    where: str
    declared: datetime
    deadline: datetime
    status: str
    battle_id: str


class SiegeRow(Record):
    system: str
    fleet: str
    faction: str
    against: str
    since: datetime
    subjugated: bool
    status: str
    system_id: str


class Immunity(Record):
    fleets: tuple[str, ...]  # those that have the retreating fleet's ships now
    against: str
    battle: str
    until: datetime
    faction_id: str


def status(galaxy: Galaxy, battle: Battle) -> str:
    attacker, defender = battle.sides
    if battle.stage != "over" and (earlier := waits_for(galaxy, battle)):
        return f"Waits for {earlier.code}"
    if battle.stage == "declared":
        unfit = shortfall(galaxy, galaxy.fleets[defender.fleet])
        return f"{defender.name} {'is unfit and must retreat' if unfit else 'to stand or retreat'}"
    if battle.stage == "logs":
        return f"{(defender if battle.logs else attacker).name} to post its BattleLog"
    if battle.loser and battle.stage != "over":
        step = "drop its halves" if battle.stage == "losses" else "stay or leave"
        return f"{battle.loser.name} lost, and is to {step}"
    if battle.winner:
        high, low = sorted((log.total for log in battle.logs), reverse=True)
        return f"{battle.winner.name} won, {high} to {low}"
    return {"retreat": f"{defender.name} retreated", "stand-off": "A stand-off"}.get(
        battle.ending, "Called off"
    )


def running_deadline(galaxy: Galaxy, battle: Battle) -> datetime | None:
    return battle.deadline if battle.stage == "declared" and not waits_for(galaxy, battle) else None


def story(galaxy: Galaxy, battle: Battle, write_time: Callable[[datetime], str]) -> tuple[str, ...]:
    """What followed the declaration, with times as its reader wants them."""
    ends = (f"Its immunity ends {write_time(ban.until)}." for ban in galaxy.bans if ban.battle == battle.code)
    return (*battle.story, *ends)


def can_draw_rp(galaxy: Galaxy, fleet: Fleet) -> bool:
    """Whether it is at an outpost that could repair it."""
    system = galaxy.systems.get(fleet.system)
    if system is None or _cut_off(galaxy, fleet):
        return False
    return can_repair_at(galaxy, system, fleet.faction)


def repair_outlook(galaxy: Galaxy, fleet: Fleet) -> str:
    cost, system = shortfall(galaxy, fleet), galaxy.name_of(fleet.system)
    if _cut_off(galaxy, fleet):
        return f"Needs {cost} RP, and can draw none on {system} under blockade"
    if not can_draw_rp(galaxy, fleet):
        return f"Needs {cost} RP, and must first reach a friendly outpost"
    store = galaxy.stock(Hold(system=fleet.system, faction=fleet.faction))
    contests = ". Repaired, it contests the blockade" if would_contest(galaxy, fleet, cost) else ""
    return f"Needs {cost} RP. Its store on {system} has {store.rp}{contests}"


def _cut_off(galaxy: Galaxy, fleet: Fleet) -> bool:
    contests = would_contest(galaxy, fleet, shortfall(galaxy, fleet))
    return is_blockaded(galaxy, fleet.system, fleet.faction) and not contests


def immunities(galaxy: Galaxy, at: datetime | None = None) -> list[Immunity]:
    """The immunities that still run at that time, or else at the latest entry."""
    rows, at = [], at or galaxy.last_entered

    def fleets_with(ids: tuple[str, ...]) -> list[Fleet]:
        return [fleet for fleet in galaxy.fleets.values() if not {fleet.id, *fleet.ships}.isdisjoint(ids)]

    for ban in galaxy.bans:
        if at and at < ban.until and (safe := fleets_with(ban.defender)):
            bound = listed(fleet.name for fleet in fleets_with(ban.attacker))
            if galaxy.settings.immunity == "faction":
                bound = galaxy.name_of(ban.faction)
            names = tuple(fleet.name for fleet in safe)
            rows.append(
                Immunity(
                    names, bound or galaxy.name_of(ban.attacker[0]), ban.battle, ban.until, safe[0].faction
                )
            )
    return rows


def desk(galaxy: Galaxy) -> list[Task]:
    """What waits on the referee's Desk, the nearest deadline first."""
    tasks = [
        Task("engagement", f"{b.code}: {b.billing}", status(galaxy, b), running_deadline(galaxy, b), b.id)
        for b in sorted(galaxy.engagements(), key=lambda b: b.deadline)
    ]
    tasks.sort(key=lambda task: task.deadline is None)
    unfit = (f for f in galaxy.fleets.values() if shortfall(galaxy, f) and not galaxy.freezing(f.id))
    return tasks + [
        Task("repair", fleet.name, repair_outlook(galaxy, fleet), None, fleet.id) for fleet in unfit
    ]


def battles(galaxy: Galaxy) -> list[BattleRow]:
    return [
        BattleRow(
            b.code, b.sides[0].name, b.sides[1].name, galaxy.place_name(b.grid, b.system),
            b.declared, b.deadline, status(galaxy, b), b.id,
        )
        for b in reversed(galaxy.battles.values())
    ]  # fmt: skip


def sieges(galaxy: Galaxy) -> list[SiegeRow]:
    rows, least, name = [], galaxy.settings.subjugation_ip, galaxy.name_of
    for siege in galaxy.sieges.values():
        ip = ip_on(galaxy, galaxy.systems[siege.system], siege.faction)
        state = (
            "Subjugated"
            if siege.subjugated
            else f"{ip} of the {least} IP to subjugate"
            if ip < least
            else f"Can be subjugated, with {ip} IP"
        )
        names = name(siege.system), name(siege.fleet), name(siege.faction), name(siege.against)
        rows.append(SiegeRow(*names, siege.since, siege.subjugated, state, siege.system))
    return rows
