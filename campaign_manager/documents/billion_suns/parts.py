"""What A Billion Suns' documents have in common."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import outline
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import INK, NOTE, STRONG, Span, Text
from campaign_manager.documents.tables import Column
from campaign_manager.games.billion_suns.classes import ShipClass, Weapon, inches
from campaign_manager.games.billion_suns.shapes import hull_outline

_CLASSES = (
    Column("Class", style=STRONG),
    *(Column(title, "right") for title in ("Cost", "Mass", "Thrust", "Sil.", "Shields")),
    Column("Primary, 45°", grows=True),
    Column("Auxiliary, 180°", grows=True),
)


def add_classes(sheet: Sheet, classes: tuple[ShipClass, ...]) -> None:
    rows = [
        (
            kind.name,
            *map(str, (kind.cost, kind.mass, inches(kind.thrust), kind.silhouette, kind.shields)),
            _weapon(kind.weapons.get("primary")),
            _weapon(kind.weapons.get("auxiliary")),
        )
        for kind in classes
    ]
    sheet.table(_CLASSES, rows)


def _weapon(weapon: Weapon | None) -> Text:
    return (f"{weapon.name}\n", Span(weapon.figures, NOTE)) if weapon else "–"


def paint_hull(canvas: Canvas, x: float, y: float, radius: float, mass: int, fill: str = INK) -> None:
    outline(canvas, [(x + across * radius, y + up * radius) for across, up in hull_outline(mass)], fill=fill)


def paint_arc(
    canvas: Canvas, x: float, y: float, radius: float, degrees: float, fill: str, stroke: str
) -> None:
    """A wedge that opens upwards."""
    canvas.setFillColor(HexColor(fill))
    canvas.setStrokeColor(HexColor(stroke))
    canvas.setLineWidth(0.6)
    box = x - radius, y - radius, x + radius, y + radius
    if degrees >= 360:
        canvas.circle(x, y, radius, fill=1)
    else:
        canvas.wedge(*box, 90 - degrees / 2, degrees, fill=1)
