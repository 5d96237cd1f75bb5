"""Each fleet with its strength and condition, and the ships on its sheet."""

from typing import Literal

from campaign_manager.games.common.words import listed, unaccented
from campaign_manager.games.factions.state import Fleet, Galaxy
from campaign_manager.games.factions.strength import (
    bays_used,
    dice_of,
    fleet_log,
    shortfall,
    slots_of,
    speed,
    total_score,
)
from campaign_manager.journal.records import Record

Condition = Literal["ready", "frozen", "unfit", "blockading"]


class FleetRow(Record):
    fleet: str
    faction: str
    where: str
    fights_at: str
    score: int
    rp: int
    credits: int
    cargo: int
    slots: int
    speed: int
    condition: str
    fleet_id: str
    faction_id: str
    condition_key: Condition = "ready"


class ShipLine(Record):
    ship: str
    what: str
    score: int
    xp: int
    dice: str
    bays: str
    aboard: str
    ship_id: str


def condition(galaxy: Galaxy, fleet: Fleet) -> str:
    return _condition(galaxy, fleet)[1]


def _condition(galaxy: Galaxy, fleet: Fleet) -> tuple[Condition, str]:
    if battle := galaxy.freezing(fleet.id):
        return "frozen", f"Frozen by {battle.code}"
    if lacking := shortfall(galaxy, fleet):
        return "unfit", f"Unfit: needs {lacking} RP"
    siege = galaxy.sieges.get(fleet.system)
    return ("blockading", "Blockading") if siege and siege.fleet == fleet.id else ("ready", "Ready")


def fleet_row(galaxy: Galaxy, fleet: Fleet) -> FleetRow:
    key, words = _condition(galaxy, fleet)
    return FleetRow(
        fleet.name,
        galaxy.name_of(fleet.faction),
        galaxy.place_name(fleet.grid, fleet.system),
        fleet_log(galaxy, fleet).formula,
        total_score(galaxy, fleet),
        fleet.stock.rp,
        fleet.stock.credits,
        len(galaxy.cargo(fleet)),
        slots_of(galaxy, fleet.ships, fleet.carried),
        speed(galaxy, fleet),
        words,
        fleet.id,
        fleet.faction,
        key,
    )


def fleets(galaxy: Galaxy) -> list[FleetRow]:
    rows = (fleet_row(galaxy, fleet) for fleet in galaxy.fleets.values())
    return sorted(rows, key=lambda row: (unaccented(row.faction), unaccented(row.fleet)))


def ship_lines(galaxy: Galaxy, fleet: Fleet) -> list[ShipLine]:
    rows = []
    for ship in galaxy.ships(fleet):
        dice, carrier = dice_of(galaxy.settings, ship), fleet.carried.get(ship.id)
        aboard = [galaxy.name_of(light) for light, by in fleet.carried.items() if by == ship.id]
        aboard += [item.name for item in galaxy.cargo(fleet) if item.ship == ship.id]
        rows.append(
            ShipLine(
                ship.name,
                f"{ship.size.capitalize()} {ship.role}",
                ship.score,
                ship.xp,
                f"{dice}d4" if dice else "–",
                f"{bays_used(galaxy, fleet, ship)}/{ship.bays}" if ship.bays else "–",
                f"Carried by {galaxy.name_of(carrier)}" if carrier else listed(aboard),
                ship.id,
            )
        )
    return rows
