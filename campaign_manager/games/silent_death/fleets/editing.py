"""The changes that a builder makes. Each returns a new fleet, and lines are named by their indexes."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.editing import Renaming
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import (
    MOST_LINES,
    MOST_OF_A_LINE,
    USUAL_SKILL,
    Fleet,
    Line,
)
from campaign_manager.journal.errors import UserError


def with_skill(line: Line, seat: int, skill: int) -> Line:
    piloting, gunnery, *gunners = (skill if place == seat else old for place, old in enumerate(line.skills))
    return replace(line, piloting=piloting, gunnery=gunnery, gunners=tuple(gunners))


def with_seats_filled(line: Line, catalogue: Catalogue) -> Line:
    """The line with as many gunners as its ship has seats."""
    ship = catalogue.ship(line.ship)
    if ship is None:
        return line
    return replace(line, gunners=(line.gunners + (USUAL_SKILL,) * ship.gunners)[: ship.gunners])


def added(fleet: Fleet, new: Line) -> tuple[Fleet, int]:
    """Adds a ship, to a line just like it if there is one. Returns the fleet and that line."""
    for index, line in enumerate(fleet.ships):
        if replace(line, count=new.count, bpv=new.bpv) == new and line.count + new.count <= MOST_OF_A_LINE:
            return changed(fleet, [index], lambda old: replace(old, count=old.count + new.count)), index
    return _with_lines(fleet, [*fleet.ships, new]), len(fleet.ships)


def changed(fleet: Fleet, chosen: Collection[int], change: Callable[[Line], Line]) -> Fleet:
    return _each(fleet, chosen, lambda line: [change(line)])


def removed(fleet: Fleet, chosen: Collection[int]) -> Fleet:
    return _each(fleet, chosen, lambda line: [])


def duplicated(fleet: Fleet, chosen: Collection[int]) -> Fleet:
    return _each(fleet, chosen, lambda line: [line, replace(line, name="", pilot="")])


def split(fleet: Fleet, chosen: Collection[int]) -> Fleet:
    """Gives each ship a line, so that each can have its own name and crew."""

    def singles(line: Line) -> list[Line]:
        if line.count == 1:
            return [line]
        return [
            replace(line, count=1, name=line.name and f"{line.name} {n + 1}", pilot="" if n else line.pilot)
            for n in range(line.count)
        ]

    return _each(fleet, chosen, singles)


def moved(fleet: Fleet, chosen: Collection[int], to: int) -> Fleet:
    """Moves the chosen lines together, the first of them to that index."""
    staying = [line for index, line in enumerate(fleet.ships) if index not in chosen]
    to = max(to, 0)
    return _with_lines(fleet, [*staying[:to], *(fleet.ships[i] for i in sorted(chosen)), *staying[to:]])


def renamed(fleet: Fleet, renaming: Renaming) -> Fleet:
    """Follows a house, ship or weapon that was renamed in the fleet's pack."""

    def follow(table: str, name: str) -> str:
        return renaming.new if table == renaming.table and name_key(name) == name_key(renaming.old) else name

    lines = (
        replace(
            line,
            ship=follow("ships", line.ship),
            refit=line.refit and tuple(replace(m, weapon=follow("weapons", m.weapon)) for m in line.refit),
        )
        for line in fleet.ships
    )
    ships = (
        replace(
            ship,
            name=follow("ships", ship.name),
            miniature=follow("ships", ship.miniature),
            houses=tuple(follow("houses", house) for house in ship.houses),
            weapons=tuple(replace(m, weapon=follow("weapons", m.weapon)) for m in ship.weapons),
        )
        for ship in fleet.ship_figures
    )
    return replace(
        fleet,
        house=follow("houses", fleet.house),
        ships=tuple(lines),
        ship_figures=tuple(ships),
        weapon_figures=tuple(replace(w, name=follow("weapons", w.name)) for w in fleet.weapon_figures),
    )


def _each(fleet: Fleet, chosen: Collection[int], becomes: Callable[[Line], list[Line]]) -> Fleet:
    groups = (becomes(line) if index in chosen else [line] for index, line in enumerate(fleet.ships))
    return _with_lines(fleet, [line for group in groups for line in group])


def _with_lines(fleet: Fleet, lines: list[Line]) -> Fleet:
    if len(lines) > MOST_LINES:
        raise UserError(f"A fleet holds at most {MOST_LINES} lines. Put ships that are alike on one.")
    return replace(fleet, ships=tuple(lines))
