"""Checks that the league and every board add up."""

from collections.abc import Iterator

from campaign_manager.games.common.fixtures.audit import audit as audit_club
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.rules.squadrons import bays_of
from campaign_manager.games.fleet_commander.rules.weapons import MOST_MINES
from campaign_manager.games.fleet_commander.state import Season


def audit(season: Season) -> list[str]:
    faults = audit_club(season.club)
    if season.club.playing != {battle.id for battle in season.running()}:
        faults.append("The games being played are not those with an unfinished board.")
    return faults + [f"{b.code}: {fault}." for b in season.battles.values() for fault in _faults(b)]


def _faults(battle: Battle) -> Iterator[str]:
    for unit in battle.units.values():
        if unit.square and not 0 <= unit.damage < unit.ship.hull:
            yield f"{unit.name} is on the board with {unit.damage} damage to a hull of {unit.ship.hull}"
        if unit.docked and not battle.is_a("station", unit.square):
            yield f"{unit.name} is docked where there is no station"
        if unit.square and not unit.docked and battle.barring(unit.side, unit.square):
            yield f"{unit.name} shares {unit.square} with an enemy"
    for seat, side in enumerate(battle.sides):
        if min(battle.pool(seat).values()) < 0 or side.leader.slots(battle.dice[seat].stored) is None:
            yield f"{side.name} holds more dice than the pool or the Command Board has"
        if len(battle.tokens_of("mine", seat)) > MOST_MINES:
            yield f"{side.name} has more than {MOST_MINES} mines out"
        housed = sum(min(bays.capacity, len(battle.squadrons(bays.id))) for bays in bays_of(battle, seat))
        if housed != sum(unit.squadron for unit in battle.on_board(seat)):
            yield f"{side.name} has squadrons out that no bays could hold"
