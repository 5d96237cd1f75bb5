"""How a place looks on the map, and the map with its lettered grid."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.labels import Box
from campaign_manager.games.factions.grids import LAST, Grid, column_name
from campaign_manager.games.factions.views.systems import Look, Mark
from ui import theme
from ui.starmap.chart import sky
from ui.starmap.marks import Star
from ui.starmap.view import StarMap
from ui.widgets.badge import paint_badge

SIDE = 130  # of a grid, in map units
_MOST = 3  # fleets or outposts drawn at one place
_RULER = 18
KEY = {
    "Control": Look(controller=(0, "")),
    "Outpost": Look(outposts=(1,)),
    "Garrison": Look(garrison=True),
    "Blockade": Look(besieger=1),
    "Subjugated": Look(besieger=1, subjugated=True),
    "Fleet": Look(deep_space=True, fleets=(2,)),
    "Engaged": Look(deep_space=True, fleets=(2,), battle=True),
    "Dropped goods": Look(deep_space=True, goods=True),
}


def _radius(look: Look) -> int:
    return 14 if look.besieger is not None else 10 if look.controller else 6


def _boxes(look: Look) -> tuple[Box, ...]:
    r = _radius(look)
    right = (r, -12, r + max(11 * len(look.fleets[:_MOST]), 9 if look.goods else 0), 12)
    left = (-r - max(8 * len(look.outposts[:_MOST]), 10 if look.garrison else 0), -10, -r, 11)
    return (-r, -r, r, r), *(box for box in (right, left) if box[0] != box[2])


def star_of(mark: Mark) -> Star:
    look = mark.look
    glow = theme.player_colour(look.controller[0]).name() if look.controller else ""
    weight = 0 if look.deep_space else 2 if look.fleets else int(look.controller is not None)
    return Star(
        mark.id, mark.name, mark.x * SIDE, mark.y * SIDE, look, _boxes(look), weight, glow, mark.words
    )


def paint_place(painter: QPainter, look: Look) -> None:
    def shape(ink: QColor, *corners: tuple[float, float]) -> None:
        painter.setPen(QPen(sky(), 0.8))
        painter.setBrush(ink)
        painter.drawPolygon([QPointF(*corner) for corner in corners])

    r, origin = _radius(look), QPointF(0, 0)
    if look.besieger is not None:
        pen = QPen(theme.player_colour(look.besieger), 3 if look.subjugated else 2)
        pen.setDashPattern([] if look.subjugated else [1.5, 2.0])
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(origin, 13, 13)
    if look.controller:
        paint_badge(painter, QRectF(-10, -10, 20, 20), look.controller[1], look.controller[0])
    elif not look.deep_space:
        painter.setPen(QPen(theme.colour("muted"), 1.3))
        painter.setBrush(theme.colour("hover"))
        painter.drawEllipse(origin, 5, 5)
    for n, colour in enumerate(look.outposts[:_MOST]):
        x = -r - 8 * (n + 1)
        shape(theme.player_colour(colour), (x, -9), (x + 7, -9), (x + 7, -2), (x, -2))
    if look.garrison:
        shape(theme.colour("muted"), (-r - 10, 1), (-r - 1, 1), (-r - 1, 7), (-r - 5.5, 11), (-r - 10, 7))
    left = -5 if look.deep_space else r + 1
    for n, colour in enumerate(look.fleets[:_MOST]):
        x = left + 11 * n
        shape(theme.player_colour(colour), (x, 2), (x + 5.5, -12), (x + 11, 2), (x + 5.5, -1))
    if look.battle:
        painter.setPen(QPen(theme.colour("bad"), 2))
        painter.drawLine(QPointF(left, 4), QPointF(left + 11 * len(look.fleets[:_MOST]), 4))
    if look.goods:
        y = 10 if look.fleets else 0 if look.deep_space else 6
        shape(theme.colour("warning"), (left, y), (left + 5, y - 5), (left + 10, y), (left + 5, y + 5))


class Sample(QWidget):
    """One symbol of the key."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedSize(22, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                15 if self._look.outposts or self._look.garrison else 11, 13 if self._look.fleets else 11
            )
            painter.scale(0.72, 0.72)
            paint_place(painter, self._look)


class GalaxyMap(StarMap):
    """The star map, with its columns and rows named along its edges. It can tint some grids."""

    def __init__(self, describe: Callable[[str], str]) -> None:
        super().__init__("Galaxy map", paint_place, describe, SIDE)
        self._tinted: Collection[Grid] = ()
        self._tint = QColor()

    def tint(self, grids: Collection[Grid], colour: QColor) -> None:
        self._tinted, self._tint = grids, QColor(colour.red(), colour.green(), colour.blue(), 38)
        self.viewport().update()

    def fit(self) -> None:
        super().fit()
        if not self.stars:
            self.centerOn(3 * SIDE, 2.2 * SIDE)  # so that an empty map starts at A1

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        for column, line in self._tinted:
            painter.fillRect(QRectF((column - 0.5) * SIDE, (line - 0.5) * SIDE, SIDE, SIDE), self._tint)
        painter.save()
        painter.resetTransform()
        painter.setFont(theme.font(11, bold=True))
        painter.setPen(theme.colour("muted"))
        area, middle = self.viewport().rect(), Qt.AlignmentFlag.AlignCenter
        painter.fillRect(0, 0, area.width(), _RULER, theme.colour("surface"))
        painter.fillRect(0, 0, _RULER + 2, area.height(), theme.colour("surface"))
        for n in range(1, LAST + 1, int(20 / (SIDE * self.zoom)) + 1):
            at = self.mapFromScene(n * SIDE, n * SIDE)
            if _RULER < at.x() < area.width():
                painter.drawText(QRect(at.x() - 15, 0, 30, _RULER), middle, column_name(n))
            if _RULER < at.y() < area.height():
                painter.drawText(QRect(0, at.y() - 10, _RULER + 2, 20), middle, str(n))
        painter.restore()
        super().drawForeground(painter, rect)
