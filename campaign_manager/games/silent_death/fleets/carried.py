"""The figures that travel with a fleet, so that whoever lacks its ships can still price it."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.invented import is_invented
from campaign_manager.games.silent_death.pack import Ship, Weapon

Row = TypeVar("Row", Ship, Weapon)


def carrying(fleet: Fleet, catalogue: Catalogue) -> Fleet:
    """The fleet with the figures of all its ships and weapons, but for the invented ones."""
    known = supplied(fleet, catalogue)
    flown = [ship for line in fleet.ships if (ship := known.ship(line.ship))]
    ships = [s for s in _once([*flown, *_lenders(fleet, flown, known)]) if not known.is_invented_ship(s.name)]
    return replace(fleet, ship_figures=tuple(ships), weapon_figures=_weapons(fleet, ships, known))


def supplied(fleet: Fleet, catalogue: Catalogue) -> Catalogue:
    """The catalogue, with those of the fleet's own figures that it lacks. Its own have the last word."""
    ships = tuple(ship for ship in _once(fleet.ship_figures) if not catalogue.ship(ship.name))
    weapons = tuple(weapon for weapon in _once(fleet.weapon_figures) if not catalogue.weapon(weapon.name))
    return catalogue.extended(ships, weapons) if ships or weapons else catalogue


def ships_brought(fleet: Fleet) -> list[Ship]:
    """The ships that a fleet describes: in full, or else by the BPV and the crew on a line."""
    sketched = (
        Ship(line.ship, line.bpv, gunners=len(line.gunners)) for line in fleet.ships if line.bpv is not None
    )
    return _once([*fleet.ship_figures, *sketched])


def _lenders(fleet: Fleet, flown: Sequence[Ship], catalogue: Catalogue) -> list[Ship]:
    """A refit is legal only if some ship of the house carries the weapon, so that ship goes along."""
    wanted = dict.fromkeys(name_key(mount.weapon) for line in fleet.ships for mount in line.refit or ())
    ships = (*flown, *catalogue.roster(fleet.house)) if wanted else ()
    found = (
        next((s for s in ships if key in (name_key(m.weapon) for m in s.weapons)), None) for key in wanted
    )
    return [ship for ship in found if ship]


def _weapons(fleet: Fleet, ships: Sequence[Ship], catalogue: Catalogue) -> tuple[Weapon, ...]:
    """Of an invented weapon only the size goes along, and only if a refit of a real ship depends on it."""
    sized: list[str] = []
    for line in fleet.ships:
        if line.refit and (ship := catalogue.ship(line.ship)) and ship in ships:
            sized += (mount.weapon for mount in (*catalogue.banned_mounts(ship), *line.refit))
    names = [*(mount.weapon for ship in ships for mount in ship.weapons), *sized]
    found = []
    for weapon in _once(weapon for name in names if (weapon := catalogue.weapon(name))):
        if not is_invented(catalogue.pack, "weapons", weapon.name):
            found.append(weapon)
        elif name_key(weapon.name) in map(name_key, sized):
            found.append(replace(weapon, further=()))
    return tuple(found)


def _once(rows: Iterable[Row]) -> list[Row]:
    """The first row of each name."""
    found: dict[str, Row] = {}
    for row in rows:
        found.setdefault(name_key(row.name), row)
    return list(found.values())
