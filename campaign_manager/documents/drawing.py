"""Things that are drawn, not typeset."""

from collections.abc import Callable, Sequence

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from campaign_manager.documents.styles import INK, NOTE
from campaign_manager.documents.typesetter import Typesetter

Point = tuple[float, float]


class Picture(Flowable):
    """A box that is never split. `paint` draws in it, from an origin at its lower left."""

    def __init__(self, width: float, height: float, paint: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.width, self.height, self._paint = width, height, paint

    def draw(self) -> None:
        self._paint(self.canv)


def outline(
    canvas: Canvas,
    points: Sequence[Point],
    *,
    stroke: str = "",
    fill: str = "",
    weight: float = 0.75,
    closed: bool = True,
) -> None:
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    if closed:
        path.close()
    canvas.setLineWidth(weight)
    if stroke:
        canvas.setStrokeColor(HexColor(stroke))
    if fill:
        canvas.setFillColor(HexColor(fill))
    canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))


def rule(canvas: Canvas, start: Point, end: Point, colour: str = INK, weight: float = 0.75) -> None:
    outline(canvas, (start, end), stroke=colour, weight=weight, closed=False)


def chamfered(x: float, y: float, width: float, height: float, cut: float) -> list[Point]:
    """The corners of a box whose own corners are cut off."""
    right, top = x + width, y + height
    lower = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return [*lower, (right, top - cut), (right - cut, top), (x + cut, top), (x, top - cut)]


def tick_boxes(count: int = 1, per_row: int = 10, side: float = 4 * mm, crossed: int = 0) -> Picture:
    """Squares to tick, with a wider gap after each five. The first `crossed` are struck out."""
    step, gap = side + 2, 3

    def left(place: int) -> float:
        return place * step + place // 5 * gap

    height = -(-count // per_row) * step

    def paint(canvas: Canvas) -> None:
        for box in range(count):
            row, place = divmod(box, per_row)
            x, y = left(place), height - row * step - side
            outline(canvas, chamfered(x, y, side, side, 0), stroke=INK)
            if box < crossed:
                rule(canvas, (x + 2, y + 2), (x + side - 2, y + side - 2), weight=1.3)
                rule(canvas, (x + 2, y + side - 2), (x + side - 2, y + 2), weight=1.3)

    return Picture(left(min(count, per_row) - 1) + side if count else 0, height, paint)


def pencil_box(typesetter: Typesetter, label: str = "", width: float = 20 * mm) -> Picture:
    """A box with room for handwriting, under its label."""
    writing = 9 * mm

    def paint(canvas: Canvas) -> None:
        outline(canvas, chamfered(0, 0, width, writing, 2), stroke=INK)
        typesetter.draw(canvas, 0, writing + 3, label, NOTE, within=width)

    return Picture(width, writing + (NOTE.leading if label else 0), paint)
