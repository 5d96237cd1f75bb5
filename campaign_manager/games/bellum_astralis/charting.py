"""Making a map by the dice, naming its worlds, and finding room for one more world or for a home."""

import math
from collections.abc import Collection
from itertools import count

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.decision import DieSource

Place = tuple[int, int]

SPACING = 100
MOST_ROUTES = 6
_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # the six lines drawn from a world
_WOBBLE = 15
_STARTS = "Al Ar Bel Cal Cor Del El Fen Gal Hal Jor Kes Lum Mar Nev Or Pel Ras Sol Tal Ul Ver Wyn Xan Zel"
_MIDDLES = ("", "", "", "ar", "en", "id", "on")
_ENDS = "a is on us ia ex eth or um ae ith ara ion os une ax"


def seeded(seed: int) -> DieSource:
    """Makes dice for decoration from one seed, so that the history holds one roll and not hundreds."""

    def die(sides: int) -> int:
        nonlocal seed
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        return (seed >> 33) % sides + 1

    return die


def draw_map(worlds: int, d6: DieSource, chance: DieSource) -> tuple[list[Place], list[tuple[int, int]]]:
    """The worlds' places, and the routes between them by index.

    Worlds grow outwards on a honeycomb, each from one already there. So the map is connected, no world has
    over six routes, and no routes cross. `d6` gives each world's number of routes.
    """
    cells, index = [(0, 0)], {(0, 0): 0}
    routes: set[tuple[int, int]] = set()
    degree = [0] * worlds

    def sides(n: int) -> list[Place]:
        return [(cells[n][0] + q, cells[n][1] + r) for q, r in _SIDES]

    def join(n: int, cell: Place) -> None:
        if cell not in index:
            index[cell] = len(cells)
            cells.append(cell)
        routes.add((min(n, index[cell]), max(n, index[cell])))
        degree[n] += 1
        degree[index[cell]] += 1

    for n in range(worlds):
        if n == len(cells):  # every line so far has ended, so the map goes on from its innermost edge
            edge = [(m, cell) for m in range(n) for cell in sides(m) if cell not in index]
            join(*min(edge, key=lambda pair: _remoteness(pair[1])))
        wanted = d6(6)
        # New worlds before old ones, and inner before outer, keeps the map as compact as a sheet of paper.
        for cell in sorted(sides(n), key=lambda c: _remoteness(c) + chance(260) + (120 if c in index else 0)):
            other = index.get(cell)
            is_open = len(cells) < worlds if other is None else (min(n, other), max(n, other)) not in routes
            if degree[n] < wanted and is_open:
                join(n, cell)

    def wobbled(value: float) -> int:
        return round(value) + chance(2 * _WOBBLE + 1) - _WOBBLE - 1

    # Screens and sheets are wider than they are tall, so turn the map to lie along them.
    turned = ([complex(*_centre(cell)) * 1j ** (step / 6) for cell in cells] for step in range(12))
    return [(wobbled(at.real), wobbled(at.imag)) for at in min(turned, key=_bulk)], sorted(routes)


def _bulk(places: list[complex]) -> float:
    xs, ys = [place.real for place in places], [place.imag for place in places]
    return max((max(xs) - min(xs)) / 1.4, max(ys) - min(ys))


def _centre(cell: Place) -> tuple[float, float]:
    return (cell[0] + cell[1] / 2) * SPACING * 1.08, cell[1] * SPACING * 0.9


def _remoteness(cell: Place) -> float:
    x, y = _centre(cell)
    return math.hypot(x, 1.3 * y)


def world_name(taken: Collection[str], chance: DieSource) -> str:
    """An invented name that is not among the normalised names taken."""
    lists = (_STARTS.split(), _MIDDLES, _ENDS.split())
    for attempt in count(31 if len(taken) > 40 else 0):
        name = "".join(parts[chance(len(parts)) - 1] for parts in lists) + (
            f" {attempt}" if attempt > 90 else ""
        )
        # While it can, it starts each name differently, so that no two are easily confused.
        if normalised(name) not in taken and (
            attempt > 30 or not any(t[:3] == normalised(name)[:3] for t in taken)
        ):
            break
    return name


def unused_name(galaxy: Galaxy) -> str:
    return world_name(
        {normalised(world.name) for world in galaxy.worlds.values()}, seeded(len(galaxy.worlds) + 1)
    )


def free_place(galaxy: Galaxy, beside: str) -> Place:
    """A place near that world, clear of the others and their routes, crossing the fewest."""
    parent = complex(galaxy.worlds[beside].x, galaxy.worlds[beside].y)
    at = {world.id: complex(world.x, world.y) for world in galaxy.worlds.values()}
    for ring in count():
        reach = SPACING * (3.2 + 2 * ring)
        others = [place for world, place in at.items() if world != beside and abs(place - parent) < reach]
        lines = [(at[a], at[b]) for a, b in galaxy.links() if abs(at[a] - parent) < reach]
        options = []
        for distance in (0.62, 0.8, 1, 1.4, 1.8, 2.2):
            for step in range(24):
                place = parent + (distance + 2 * ring) * SPACING * 1j ** (step / 6)
                room = min(abs(place - other) for other in (parent, *others))
                if room < 0.52 * SPACING:
                    continue
                clear = min(
                    [40, *(_off(place, *line) for line in lines), *(_off(o, parent, place) for o in others)]
                )
                crossed = sum(_cross(parent, place, *line) for line in lines)
                merit = min(room, 95) + 3 * clear - 30 * crossed - 22 * abs(distance - 1)
                options.append((merit, round(place.real), round(place.imag)))
        if options:
            break
    return max(options)[1:]


def best_home(galaxy: Galaxy, empire: str, die: DieSource) -> str:
    """The world farthest from the other homes that has room to grow."""
    held = [world for world in galaxy.worlds.values() if world.owner not in ("", empire)]
    merits = {
        world.id: min([300, *(abs(complex(world.x - other.x, world.y - other.y)) for other in held)])
        + 12 * len(galaxy.routes[world.id])
        + die(40)
        for world in galaxy.worlds.values()
        if world.owner == empire or not forces.defenders(world)
    }
    return max(merits, key=merits.__getitem__, default="")


def _off(point: complex, start: complex, end: complex) -> float:
    """How far a point is from a line."""
    along = ((point - start) / ((end - start) or 1)).real
    return abs(point - start - min(1, max(0, along)) * (end - start))


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    def side(start: complex, end: complex, point: complex) -> float:
        return ((end - start).conjugate() * (point - start)).imag

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
