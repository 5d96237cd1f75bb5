"""Where a world's counters go on a drawing: close by, and clear of routes, worlds and other counters.

Places are in the units of a world's symbol, whose radius is 14. The window, paper and phones all use them.
"""

import cmath
import math
from collections import Counter, defaultdict
from functools import lru_cache

from campaign_manager.games.bellum_astralis.state import Galaxy, World
from campaign_manager.games.common.labels import Box, Point, overlap
from campaign_manager.journal.records import Record

UNIT = 1.3  # of the map's units to one of a symbol's
MOST_CHITS = 3
CHIT_STEP = 15  # from one fleet's chit to the next
_GARRISON, _BUGS, _CHIT_WIDTH = (36, 14), (20, 20), 50
_WORLD: Box = (-12, -12, 12, 12)
_CELL = 150  # in the map's units. Nothing farther than this can be in a counter's way.
_Line = tuple[complex, complex]


class Spots(Record):
    """The middle of each counter, from the middle of its world. For fleets, that of the whole stack."""

    garrison: Point = (0, 0)
    fleets: Point = (0, 0)
    bugs: Point = (0, 0)


def bugs_at(galaxy: Galaxy, world: World) -> int:
    """The bugs on a world, or attacking it."""
    attack = galaxy.engagement
    return world.bugs or (attack.bugs if attack and attack.world == world.id else 0)


def spots(galaxy: Galaxy) -> dict[str, Spots]:
    cells, stacks = defaultdict[Point, list[World]](list), Counter(f.at for f in galaxy.fleets.values())
    for world in galaxy.worlds.values():
        cells[world.x // _CELL, world.y // _CELL].append(world)
    found, placed = dict.fromkeys(galaxy.worlds, Spots()), defaultdict[str, list[Box]](list)
    for world in galaxy.worlds.values():
        wanted = {
            "fleets": stacks[world.id] and (_CHIT_WIDTH, CHIT_STEP * min(MOST_CHITS, stacks[world.id])),
            "garrison": world.owner and _GARRISON,
            "bugs": bugs_at(galaxy, world) and _BUGS,
        }
        if not (sizes := {name: size for name, size in wanted.items() if isinstance(size, tuple)}):
            continue
        column, row = world.x // _CELL, world.y // _CELL
        around = (w for dx in (-1, 0, 1) for dy in (-1, 0, 1) for w in cells.get((column + dx, row + dy), ()))
        near = {w.id: at for w in around if abs(at := _seen_from(world, w)) < _CELL / UNIT}
        lines = tuple(
            (at, _seen_from(world, end))
            for key, at in near.items()
            for end in galaxy.neighbours(key)
            if end.id not in near or key < end.id
        )
        middles = {}
        for name, size in sizes.items():
            taken = tuple(_moved(box, at) for key, at in near.items() for box in (_WORLD, *placed[key]))
            middles[name] = _best_place(size, lines, taken)
            placed[world.id].append(box_at(middles[name], size))
        found[world.id] = Spots(**middles)
    return found


def box_at(middle: Point, size: Point) -> Box:
    (x, y), (width, height) = middle, size
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def chit_middle(spots: Spots, place: int, chits: int) -> Point:
    return spots.fleets[0], spots.fleets[1] + (place - (chits - 1) / 2) * CHIT_STEP


def crosses(line: _Line, box: Box) -> bool:
    start, end = line
    low, high = 0.0, 1.0
    for begins, step, least, most in (
        (start.real, end.real - start.real, box[0], box[2]),
        (start.imag, end.imag - start.imag, box[1], box[3]),
    ):
        enters, leaves = (least - begins) / (step or 1e-9), (most - begins) / (step or 1e-9)
        low, high = max(low, min(enters, leaves)), min(high, max(enters, leaves))
    return low <= high


@lru_cache(4096)
def _best_place(size: Point, lines: tuple[_Line, ...], taken: tuple[Box, ...]) -> Point:
    """The nearest clear place, or else the one that covers least. Another counter matters most."""
    best: tuple[int, Point] = (999, (0, 0))
    for middle, box in _places(size):
        cost = 3 * sum(bool(overlap(box, other)) for other in taken)
        if cost < best[0] and (cost := cost + sum(crosses(line, box) for line in lines)) < best[0]:
            best = cost, middle
            if not cost:
                break
    return best[1]


@lru_cache(16)
def _places(size: Point) -> list[tuple[Point, Box]]:
    """Places on rings around a world, the nearest first, and on each ring those at its sides."""
    found: list[tuple[Point, Box]] = []
    for gap in (1, 7, 13, 19, 26):
        for step in sorted(range(24), key=lambda step: min(step % 12, -step % 12)):
            way = cmath.rect(1, step * math.pi / 12)
            clear = [
                (half / 2 + _WORLD[2] + gap) / (abs(part) or 1e-9)
                for half, part in zip(size, (way.real, way.imag), strict=True)
            ]
            middle = round(way.real * min(clear)), round(way.imag * min(clear))
            found.append((middle, box_at(middle, size)))
    return found


def _seen_from(world: World, other: World) -> complex:
    return complex(other.x - world.x, other.y - world.y) / UNIT


def _moved(box: Box, by: complex) -> Box:
    return box[0] + by.real, box[1] + by.imag, box[2] + by.real, box[3] + by.imag
