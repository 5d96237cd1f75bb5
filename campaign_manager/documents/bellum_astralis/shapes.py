"""A drawing as plain shapes, with y growing downwards, to be put on a page or written as SVG."""

from collections.abc import Iterable
from html import escape

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, Point, outline
from campaign_manager.documents.styles import Align, Style
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.journal.records import Record


class Disc(Record):
    at: Point
    radius: float
    fill: str = ""
    stroke: str = ""
    weight: float = 1


class Path(Record):
    points: tuple[Point, ...]  # closed if there are more than two
    fill: str = ""
    stroke: str = ""
    weight: float = 1
    dash: tuple[float, ...] = ()


class Words(Record):
    at: Point  # on the baseline
    words: str
    style: Style
    align: Align = "centre"
    within: float | None = None


Shape = Disc | Path | Words


def rectangle(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def picture(typesetter: Typesetter, shapes: Iterable[Shape], size: Point, corner: Point = (0, 0)) -> Picture:
    """The part of the drawing that has this size and top left corner."""
    width, height = size

    def on_page(point: Point) -> Point:
        return point[0] - corner[0], height - point[1] + corner[1]

    def paint(canvas: Canvas) -> None:
        window = canvas.beginPath()
        window.rect(-1, -1, width + 2, height + 2)
        canvas.clipPath(window, stroke=0)
        for shape in shapes:
            points = [on_page(point) for point in (shape.points if isinstance(shape, Path) else [shape.at])]
            xs, ys = zip(*points, strict=True)
            if max(xs) < -70 or min(xs) > width + 70 or max(ys) < -30 or min(ys) > height + 30:
                continue
            if isinstance(shape, Words):
                typesetter.draw(canvas, *points[0], shape.words, shape.style, shape.align, shape.within)
            elif isinstance(shape, Path):
                canvas.setDash(list(shape.dash))
                outline(
                    canvas,
                    points,
                    stroke=shape.stroke,
                    fill=shape.fill,
                    weight=shape.weight,
                    closed=len(points) > 2,
                )
                canvas.setDash([])
            else:
                canvas.setLineWidth(shape.weight)
                canvas.setFillColor(HexColor(shape.fill or shape.stroke))
                canvas.setStrokeColor(HexColor(shape.stroke or shape.fill))
                canvas.circle(*points[0], shape.radius, bool(shape.stroke), bool(shape.fill))

    return Picture(width, height, paint)


def svg(shapes: Iterable[Shape], size: Point, title: str, fonts: str) -> str:
    width, height = map(round, size)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{fonts}">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
    ]
    for shape in shapes:
        if isinstance(shape, Words):
            anchor = {"left": "start", "centre": "middle", "right": "end"}[shape.align]
            weight = "normal" if shape.style.face == "regular" else "bold"
            lines.append(
                f'<text x="{shape.at[0]:.1f}" y="{shape.at[1]:.1f}" font-size="{shape.style.size:.1f}" '
                f'font-weight="{weight}" text-anchor="{anchor}" fill="{shape.style.colour}">'
                f"{escape(shape.words)}</text>"
            )
            continue
        paint = f'fill="{shape.fill or "none"}" stroke="{shape.stroke or "none"}"'
        paint += f' stroke-width="{shape.weight:.2f}"'
        if isinstance(shape, Disc):
            lines.append(
                f'<circle cx="{shape.at[0]:.1f}" cy="{shape.at[1]:.1f}" r="{shape.radius:.1f}" {paint}/>'
            )
        else:
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
            dash = f' stroke-dasharray="{" ".join(f"{d:.1f}" for d in shape.dash)}"' if shape.dash else ""
            lines.append(
                f'<{"polygon" if len(shape.points) > 2 else "polyline"} points="{points}" {paint}{dash}/>'
            )
    return "\n".join([*lines, "</svg>\n"])
