"""Ships and weapons that come from outside a table: whether they are sound, and how they join a pack."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign_manager.games.common.cells import LARGEST, name_key, quoted, tidy
from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.games.silent_death.pack import Mount, Pack, Ship, Weapon

_MOST_OF_A_LIST = 99  # gunners, weapons, houses or further columns


def fault_in(rows: Sequence[Ship | Weapon]) -> str:
    """The first thing that a table would not hold, in words, or nothing."""
    for row in rows:
        names, lists, title, figure = [row.name], [len(row.further)], "size", 0
        if isinstance(row, Ship):
            names += (*row.houses, *(mount.weapon for mount in row.weapons))
            lists += (row.gunners, len(row.weapons), len(row.houses))
            title, figure = "BPV", row.bpv
        else:
            figure = row.size
        if not all(0 < len(tidy(name)) <= LONGEST_NAME for name in names):
            return (
                f"a name in the figures of {quoted(row.name)} is empty, or over {LONGEST_NAME} letters long"
            )
        if not 0 <= figure <= LARGEST:
            return f"the {title} of {quoted(row.name)} must be from 0 to {LARGEST:,}"
        if not all(0 <= length <= _MOST_OF_A_LIST for length in lists):
            return f"{quoted(row.name)} can have 0 to {_MOST_OF_A_LIST} gunners, weapons, houses and columns"
    return ""


def with_figures(pack: Pack, ships: Sequence[Ship], weapons: Sequence[Weapon]) -> Pack:
    """Each row takes the place of the one of its name, or comes last. A ship brings its houses."""
    houses = {name_key(house): house for house in pack.houses}
    all_ships = {name_key(ship.name): ship for ship in pack.ships}
    for ship in ships:
        spelled = dict.fromkeys(houses.setdefault(name_key(house), house) for house in ship.houses)
        all_ships[name_key(ship.name)] = replace(ship, houses=tuple(spelled))
    all_weapons = {name_key(weapon.name): weapon for weapon in (*pack.weapons, *weapons)}
    return replace(
        pack,
        houses=tuple(houses.values()),
        ships=tuple(all_ships.values()),
        weapons=tuple(all_weapons.values()),
    )


def remounted(mounts: Sequence[Mount], old: str, new: str) -> tuple[Mount, ...]:
    """The mounts after a weapon was renamed."""
    return tuple(replace(m, weapon=new) if name_key(m.weapon) == name_key(old) else m for m in mounts)
