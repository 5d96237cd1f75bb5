"""Where everything goes in the web page's chart and map."""

import math
from collections.abc import Sequence

from campaign_manager.games.common.axes import ticks
from campaign_manager.games.common.bulletin import Chart, Chit, Map, Spot
from campaign_manager.games.common.labels import Box, Site, around, place_labels, shifted
from campaign_manager.games.common.words import number, shortened
from campaign_manager.journal.records import Record

Point = tuple[float, float]

_CHART = 380, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 14, 10, 24
_MOST_STEPS_NAMED = 10
_MARGIN, _LETTER, _LINE = 14, 7.4, 15
_SQUARE = 112
_LONGEST_LABEL = 18


class Tick(Record):
    text: str
    at: float


class Curve(Record):
    name: str
    seat: int
    points: Sequence[Point]
    last: str


class DrawnChart(Record):
    title: str
    size: Point
    plot: tuple[float, float, float]  # left, right and bottom
    across: Sequence[Tick]
    up: Sequence[Tick]
    curves: Sequence[Curve]


class DrawnSpot(Record):
    spot: Spot
    at: Point
    radius: float
    label: str = ""
    label_at: Point = (0, 0)

    @property
    def chits(self) -> list[tuple[Chit, Box]]:
        return [(chit, shifted(chit_box(chit), self.at)) for chit in self.spot.chits]


class DrawnMap(Record):
    title: str
    frame: tuple[float, float, float, float]  # left, top, width and height
    spots: Sequence[DrawnSpot]
    routes: Sequence[tuple[Point, Point]]
    holders: Sequence[tuple[str, int]]
    key: str
    squares: Sequence[tuple[str, Point, float]]  # name, top left corner and side

    @property
    def least_zoom(self) -> float:
        """A narrower screen pans it. Counters are smaller than names, so they can shrink less."""
        return 0.8 if any(each.spot.chits for each in self.spots) else 0.5


def draw_chart(chart: Chart) -> DrawnChart:
    values = [value for series in chart.series for value in series.values if value is not None] or [0]
    scale, (width, height) = ticks(min(values), max(values)), _CHART

    def x(step: int) -> float:
        return round(_LEFT + (width - _LEFT - _RIGHT) * step / max(len(chart.steps) - 1, 1), 1)

    def y(value: int) -> float:
        return round(_TOP + (height - _TOP - _BOTTOM) * (scale[-1] - value) / (scale[-1] - scale[0]), 1)

    curves = []
    for series in chart.series:
        if known := [(step, value) for step, value in enumerate(series.values) if value is not None]:
            points = [(x(step), y(value)) for step, value in known]
            curves.append(Curve(series.name, series.seat, points, number(known[-1][1])))
    every = math.ceil(len(chart.steps) / _MOST_STEPS_NAMED) or 1
    across = [Tick(text, x(step)) for step, text in enumerate(chart.steps)][::every]
    up = [Tick(number(value), y(value)) for value in scale]
    return DrawnChart(chart.title, _CHART, (_LEFT, width - _RIGHT, height - _BOTTOM), across, up, curves)


def draw_map(plan: Map) -> DrawnMap:
    """It grows with the number of places, so that their names keep their room."""
    corners = [(x + off, y + off) for _, (x, y) in plan.squares for off in (-0.5, 0.5)]
    xs, ys = zip(*(spot.at for spot in plan.spots), *corners, strict=True)
    west, north = min(xs), min(ys)
    span = max(max(xs) - west, max(ys) - north) or 1
    scale = _SQUARE if corners else plan.scale or max(300, 80 * math.sqrt(len(xs))) / span

    def placed(x: float, y: float) -> Point:
        return round((x - west) * scale, 1), round((y - north) * scale, 1)

    places = [placed(*spot.at) for spot in plan.spots]
    ends: list[list[Point]] = [[] for _ in places]
    for one, other in (*plan.routes, *(route[::-1] for route in plan.routes)):
        ends[one].append((places[other][0] - places[one][0], places[other][1] - places[one][1]))
    spots = [
        DrawnSpot(s, at, 11 if s.major else 8, shortened(s.name, _LONGEST_LABEL))
        for s, at in zip(plan.spots, places, strict=True)
    ]
    sites = [
        Site(
            str(n),
            s.at,
            (len(s.label) * _LETTER, _LINE),
            [(-s.radius, -s.radius, s.radius, s.radius), *map(chit_box, s.spot.chits)],
            ends[n],
        )
        for n, s in sorted(enumerate(spots), key=lambda pair: not pair[1].spot.major)
    ]
    boxes = place_labels(sites)
    for n, s in enumerate(spots):
        left, _, right, bottom = boxes.get(str(n), (0, 0, 0, 0))
        label_at = round(s.at[0] + (left + right) / 2, 1), round(s.at[1] + bottom - 3, 1)
        spots[n] = DrawnSpot(s.spot, s.at, s.radius, s.label if str(n) in boxes else "", label_at)
    inked = [shifted(boxes[site.id], site.at) for site in sites if site.id in boxes]
    inked += [shifted(chit_box(chit), s.at) for s in spots for chit in s.spot.chits]
    frame = _frame([*inked, (*placed(west, north), *placed(max(xs), max(ys)))], 4 if corners else _MARGIN)
    squares = [(name, placed(x - 0.5, y - 0.5), _SQUARE) for name, (x, y) in plan.squares]
    holders = list(dict.fromkeys((spot.holder, spot.seat) for spot in plan.spots if spot.holder))
    routes = [(places[one], places[other]) for one, other in plan.routes]
    return DrawnMap(
        plan.title, frame, spots, routes, sorted(holders, key=lambda holder: holder[1]), plan.key, squares
    )


def chit_box(chit: Chit) -> Box:
    (x, y), half = chit.at, 4 + 3 * len(chit.words)
    return x - half, y - 7, x + half, y + 7


def _frame(boxes: Sequence[Box], margin: int) -> tuple[float, float, float, float]:
    left, top, right, bottom = map(round, around(boxes))
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
