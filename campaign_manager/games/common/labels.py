"""Finding each name on a map a place where it covers nothing. The screen and the page both use it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaign_manager.journal.records import Record

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom; y grows downwards

_CELL = 64


class Site(Record):
    """Something to name. All but `at` is measured from `at`."""

    id: str
    at: Point
    size: Point  # of its label; (0, 0) if it is only in the way
    boxes: Sequence[Box]  # what is drawn there, its own symbol first
    lines: Sequence[Point] = ()  # the far ends of the lines that leave it


def place_labels(sites: Sequence[Site], gap: float = 2) -> dict[str, Box]:
    """Each label's box, measured from its site. Earlier sites choose first; one with no room is left out."""
    taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(box: Box) -> None:
        for cell in _cells(box):
            taken[cell].append(box)

    def is_free(box: Box) -> bool:
        left, top, right, bottom = box
        for cell in _cells(box):
            for other in taken[cell]:
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return True

    for site in sites:
        for box in site.boxes:
            take(shifted(box, site.at))
    placed = {}
    for site in sites:
        best, fewest = None, len(site.lines) + 2.0
        for remoteness, box in _candidates(site, gap) if site.size[0] else ():
            if remoteness >= fewest:
                break
            there = shifted(box, site.at)
            if not is_free(there):
                continue
            if (cost := remoteness + sum(_crosses(end, box) for end in site.lines)) < fewest:
                best, fewest = box, cost
        if best:
            placed[site.id] = best
            take(shifted(best, site.at))
    return placed


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def shifted(box: Box, by: Point) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2] + by[0], box[3] + by[1]


def around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _candidates(site: Site, gap: float) -> Iterator[tuple[float, Box]]:
    """Places for a label, best first. One past the counters is worst: it may seem a neighbour's."""
    width, height = site.size
    for is_far, (left, top, right, bottom) in enumerate(dict.fromkeys((site.boxes[0], around(site.boxes)))):
        below, above, before, after = bottom + gap, top - gap - height, left - gap - width, right + gap
        for x, y in (
            (-width / 2, below),
            (-width / 2, above),
            (before, -height / 2),
            (after, -height / 2),
            (gap, below),
            (-gap - width, below),
            (gap, above),
            (-gap - width, above),
        ):
            yield 1.5 * is_far, (x, y, x + width, y + height)


def _crosses(end: Point, box: Box) -> bool:
    """Whether the line from the origin to `end` passes through the box."""
    if (box[0] > 0 > end[0]) or (box[2] < 0 < end[0]) or (box[1] > 0 > end[1]) or (box[3] < 0 < end[1]):
        return False  # it points away, as most do
    first, last = 0.0, 1.0
    for reach, low, high in ((end[0], box[0], box[2]), (end[1], box[1], box[3])):
        enters, leaves = low / (reach or 1e-9), high / (reach or 1e-9)
        first, last = max(first, min(enters, leaves)), min(last, max(enters, leaves))
    return first < last


def _cells(box: Box) -> list[tuple[int, int]]:
    across = range(int(box[0] // _CELL), int(box[2] // _CELL) + 1)
    return [(x, y) for x in across for y in range(int(box[1] // _CELL), int(box[3] // _CELL) + 1)]
