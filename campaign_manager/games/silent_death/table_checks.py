"""What can be wrong with a Silent Death table although each of its cells is sound."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaign_manager.games.common.cells import closest, name_key, quoted
from campaign_manager.games.common.dice import parse_dice
from campaign_manager.games.common.tables import TableProblem, Tables
from campaign_manager.games.silent_death.pack import TIERS, Resource, Ship

EVERY_HOUSE = ("all", "any", "allhouses", "anyhouse", "*")
_MOST_COMPARED = 100  # looking for slips compares every name with every other


def check_houses(rows: Sequence[Any], pack: Tables) -> Iterator[TableProblem]:
    listed = {name_key(row.name) for row in rows}
    named = [house for ship in pack.get("ships", ()) for house in ship.houses]
    named += (house for row in pack.get("resources", ()) for house in row.preferred + row.reroll)
    for house in list(dict.fromkeys(named))[:_MOST_COMPARED]:
        if rows and name_key(house) not in listed:
            message = f"{quoted(house)} is named in another table, so it is a house too."
            yield TableProblem(message, warning=True)


def check_ships(ships: Sequence[Ship], pack: Tables) -> Iterator[TableProblem]:
    yield from _doubtful_houses(
        ((house, index, "houses") for index, ship in enumerate(ships) for house in ship.houses), pack
    )
    known = [weapon.name for weapon in pack.get("weapons", ())]
    mounted: dict[str, int] = {}
    for index, ship in enumerate(ships):
        for mount in ship.weapons:
            mounted.setdefault(mount.weapon, index)
    keys = set(map(name_key, known))
    unknown = [weapon for weapon in mounted if known and name_key(weapon) not in keys]
    for weapon in unknown[:_MOST_COMPARED]:
        message = f"{quoted(weapon)} is not in the weapons table."
        index, meant = mounted[weapon], closest(weapon, known)
        yield TableProblem(message, index, suggestion=meant, warning=True, field="weapons", slip=weapon)


def check_resources(rows: Sequence[Resource], pack: Tables) -> Iterator[TableProblem]:
    for tier in TIERS:
        indices = [index for index, row in enumerate(rows) if row.tier == tier]
        rerolls = [set(map(name_key, rows[index].reroll)) for index in indices]
        for house in rows[indices[-1]].reroll if indices else ():
            if all(name_key(house) in reroll for reroll in rerolls):
                message = f"{house} must reroll every {tier} resource, so it has no legal row."
                yield TableProblem(message, indices[-1], field="reroll")
    named = []
    for index, row in enumerate(rows):
        named += [(house, index, "preferred") for house in row.preferred]
        named += [(house, index, "reroll") for house in row.reroll]
        pieces = parse_dice(row.pieces)
        if row.kind == "terrain" and not pieces.count and pieces.plus % 2:
            message = f"Each player places half the pieces, so {pieces} should be an even number."
            yield TableProblem(message, index, warning=True, field="pieces")
    yield from _doubtful_houses(named, pack)


def _doubtful_houses(named: Iterable[tuple[str, int, str]], pack: Tables) -> Iterator[TableProblem]:
    """Finds houses that look misspelt, since any name in a table founds a house."""
    known = {row.name for row in pack.get("houses", ())}
    known.update(house for ship in pack.get("ships", ()) for house in ship.houses)
    keys = set(map(name_key, known))
    uses: Counter[str] = Counter()
    places: dict[str, tuple[int, str]] = {}
    for house, index, field in named:
        uses[house] += 1
        places.setdefault(house, (index, field))
    for house, _ in uses.most_common(_MOST_COMPARED):
        if (key := name_key(house)) in keys:
            continue
        index, field = places[house]
        if key in EVERY_HOUSE:
            message = f"{quoted(house)} is read as the name of a house. List the houses instead."
            yield TableProblem(message, index, warning=True, field=field)
        elif meant := closest(house, sorted(known), 0.82):
            message = f"{quoted(house)} is read as a house of its own."
            yield TableProblem(message, index, suggestion=meant, warning=True, field=field, slip=house)
        known.add(house)
        keys.add(key)
