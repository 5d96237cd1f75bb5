"""A line chart that reads without colour: each line has its own dash and marker, and its name at its end."""

import math
from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, Point, outline, rule
from campaign_manager.documents.styles import MUTED, NOTE, RULE, WHITE, Style
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.common.axes import ticks
from campaign_manager.games.common.words import number
from campaign_manager.journal.records import Record


class Series(Record):
    label: str
    values: tuple[int | None, ...]  # one for each step along the axis; None where there is none


class _Pen(Record):
    colour: str
    dash: tuple[float, ...]
    corners: int
    turn: float  # degrees
    filled: bool


_PENS = (
    _Pen("#14213d", (), 20, 0, True),
    _Pen("#a63d12", (6, 2), 4, 45, True),
    _Pen("#0b6b57", (1, 2), 3, 90, True),
    _Pen("#6a3d9a", (7, 2, 1, 2), 4, 0, True),
    _Pen("#1565a8", (3, 2), 20, 0, False),
    _Pen("#7a5c00", (11, 3), 4, 45, False),
    _Pen("#a11d5b", (5, 2, 1, 2, 1, 2), 3, 270, False),
    _Pen("#444b55", (2, 4), 4, 0, False),
)
MOST_NAMED = len(_PENS)

_NAME = Style(size=8)
_LEFT, _BOTTOM, _TOP = 28, 18, 8
_KEY = 44  # between a line's end and its name: a leader, then a sample of the pen


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Move rising positions until they are `gap` apart, within the bounds."""
    places = range(len(wanted))
    upward = [max(low, *(y + gap * (at - i) for i, y in enumerate(wanted[: at + 1]))) for at in places]
    downward = [min(y - gap * i for i, y in enumerate(wanted[at:])) for at in places]
    middle = [(up + down) / 2 for up, down in zip(upward, downward, strict=True)]
    last = len(wanted) - 1
    return [min(max(y, low + gap * at), high - gap * (last - at)) for at, y in enumerate(middle)]


def line_chart(
    typesetter: Typesetter, steps: Sequence[str], series: Sequence[Series], width: float, height: float
) -> Picture:
    """Draws a chart that names the first `MOST_NAMED` series, with the others faint behind them."""
    series = [line for line in series if any(value is not None for value in line.values)]
    values = [value for line in series for value in line.values if value is not None]
    scale = ticks(min(values, default=0), max(values, default=0))
    longest = max((typesetter.width(line.label, _NAME) for line in series[:MOST_NAMED]), default=0)
    name_room = min(longest + 1, width / 4)
    right = width - name_room - _KEY

    def x_of(step: int) -> float:
        return _LEFT + (right - _LEFT) * step / max(len(steps) - 1, 1)

    def y_of(value: int) -> float:
        return _BOTTOM + (height - _BOTTOM - _TOP) * (value - scale[0]) / (scale[-1] - scale[0])

    lines = [[(x_of(i), y_of(v)) for i, v in enumerate(line.values) if v is not None] for line in series]

    def paint_axes(canvas: Canvas) -> None:
        for tick in scale:
            colour, weight = (MUTED, 0.7) if tick == 0 else (RULE, 0.3)
            rule(canvas, (_LEFT, y_of(tick)), (right, y_of(tick)), colour, weight)
            typesetter.draw(canvas, _LEFT - 7, y_of(tick) - 2.6, number(tick), NOTE, "right", _LEFT)
        widest = max((typesetter.width(step, NOTE) for step in steps), default=0) + 8
        every = max(1, math.ceil(widest * (len(steps) - 1) / (right - _LEFT)))
        for step in range(len(steps) - 1, -1, -every):
            typesetter.draw(canvas, x_of(step), 4, steps[step], NOTE, "centre")

    def paint_names(canvas: Canvas) -> None:
        rising = sorted(range(len(lines[:MOST_NAMED])), key=lambda index: (lines[index][-1][1], -index))
        heights = spread([lines[index][-1][1] for index in rising], 11, _BOTTOM, height - _TOP)
        for index, y in zip(rising, heights, strict=True):
            end_x, end_y = lines[index][-1]
            rule(canvas, (end_x + 4, end_y), (right + 15, y), RULE, 0.4)
            _stroke(canvas, [(right + 17, y), (right + _KEY - 4, y)], _PENS[index])
            _mark(canvas, (right + 28.5, y), _PENS[index])
            name = series[index].label
            typesetter.draw(canvas, right + _KEY, y - 2.8, name, _NAME, within=name_room)

    def paint(canvas: Canvas) -> None:
        paint_axes(canvas)
        for points in lines[MOST_NAMED:]:
            outline(canvas, points, stroke=RULE, weight=0.5, closed=False)
        for points, pen in reversed(list(zip(lines, _PENS, strict=False))):
            _stroke(canvas, points, pen)
            for point in points:
                _mark(canvas, point, pen)
        paint_names(canvas)

    return Picture(width, height, paint)


def _stroke(canvas: Canvas, points: Sequence[Point], pen: _Pen) -> None:
    canvas.setDash(list(pen.dash))
    outline(canvas, points, stroke=pen.colour, weight=1.1, closed=False)
    canvas.setDash([])


def _mark(canvas: Canvas, at: Point, pen: _Pen) -> None:
    radius = 2.3 if pen.corners > 4 else 2.9
    angles = (math.radians(pen.turn + 360 * corner / pen.corners) for corner in range(pen.corners))
    corners = [(at[0] + radius * math.cos(angle), at[1] + radius * math.sin(angle)) for angle in angles]
    outline(canvas, corners, stroke=pen.colour, fill=pen.colour if pen.filled else WHITE, weight=0.8)
