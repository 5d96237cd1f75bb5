"""The colours of space, and the small drawings that the board and the panels share."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QRadialGradient

from campaign_manager.games.common.fixtures.state import Club
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.energy import colour_of, face_of
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.games.fleet_commander.views.silhouettes import outline_of
from ui import theme

# The board is space in both themes.
VOID, STARLIGHT, DIM = QColor("#080b18"), QColor("#e9eeff"), QColor("#8792b8")
GO, DANGER, GOLD, SHELTER = QColor("#6fe3b0"), QColor("#ff6b72"), QColor("#ffc861"), QColor("#7fe0ff")
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
Colours = tuple[QColor, QColor]

_DICE = {"red": "#d6404a", "blue": "#2f72d6", "green": "#1e9160"}
_ARROWS = {"orthogonal": range(0, 360, 90), "diagonal": range(45, 360, 90), "multi": range(0, 360, 45)}
_LEAST_HUE_GAP = 30


def seats(club: Club, battle: Battle) -> tuple[int, int]:
    """The players' colour indexes, the second moved on if the two would look alike."""
    first, second = (club.players[side.player].seat for side in battle.sides)
    while abs(theme.player_colour(first).hue() - theme.player_colour(second).hue()) < _LEAST_HUE_GAP:
        second += 1
    return first, second


def faded(colour: QColor, alpha: int) -> QColor:
    made = QColor(colour)
    made.setAlpha(alpha)
    return made


def pen(colour: QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def around(centre: QPointF, radius: float, degrees: float) -> QPointF:
    return centre + QPointF(math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))) * radius


def star(centre: QPointF, outer: float, inner: float, points: int) -> QPolygonF:
    return QPolygonF([around(centre, inner if n % 2 else outer, n * 180 / points) for n in range(2 * points)])


def glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor, alpha: int) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, faded(colour, alpha))
    light.setColorAt(1, faded(colour, 0))
    painter.setPen(NO_PEN)
    painter.setBrush(light)
    painter.drawEllipse(centre, radius, radius)


def write(painter: QPainter, box: QRectF, text: str, size: float, colour: QColor) -> None:
    painter.setFont(theme.font(max(8, round(size)), bold=True))
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


@cache
def _hull(ship: Ship) -> QPolygonF:
    return QPolygonF([QPointF(x, y - 0.5) for x, y in outline_of(ship)])


def paint_ship(
    painter: QPainter, centre: QPointF, length: float, ship: Ship, colour: QColor, *, down: bool = False
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(length, -length if down else length)
    if ship.ship_class:
        glow(painter, QPointF(0, 0.5), 0.24, SHELTER, 150)
    plating = QLinearGradient(-0.4, 0, 0.4, 0)
    for stop, lightness in ((0, 105), (0.49, 140), (0.51, 88), (1, 60)):
        plating.setColorAt(stop, colour.lighter(lightness))
    painter.setBrush(plating)
    painter.setPen(pen(colour.lighter(150), 0.9 / length))
    painter.drawPolygon(_hull(ship))
    if ship.ship_class:
        painter.setPen(NO_PEN)
        painter.setBrush(faded(VOID, 170))
        painter.drawRoundedRect(QRectF(-0.035, 0.02, 0.07, 0.26), 0.03, 0.03)
    painter.restore()


def paint_die(painter: QPainter, box: QRectF, die: str) -> None:
    """Paint a die with its arrows or star, and its colour's initial for the colour-blind."""
    centre, size, face = box.center(), box.width(), face_of(die)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(_DICE.get(colour_of(die), "#596078")))
    painter.drawRoundedRect(box, size * 0.2, size * 0.2)
    painter.setBrush(QColor("white"))
    if face == "special":
        painter.drawPolygon(star(centre, size * 0.34, size * 0.14, 5))
    for angle in _ARROWS.get(face, ()):
        spread = 17 if face == "multi" else 30
        barbs = (around(centre, size * 0.23, angle + turn) for turn in (-spread, spread))
        painter.drawPolygon(QPolygonF([around(centre, size * 0.38, angle), *barbs]))
    if colour_of(die) in _DICE and (size >= 28 or not face):
        ink = QColor(_DICE[colour_of(die)]) if face == "special" else QColor("white")
        write(painter, box, die[0].upper(), size * (0.24 if face else 0.5), ink)
