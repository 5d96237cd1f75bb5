"""The still part of a map at one zoom, painted in tiles, so that panning only copies pixels."""

import math
import random
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QRadialGradient

from campaign_manager.games.common.labels import Box, Point, Site, around, place_labels
from ui import theme
from ui.starmap.marks import SPACING, Glyph, Lane, Star

TILE = 256
SIDE_MARGIN = 65  # in pixels, beyond the outermost stars of a fitted map
_MOST_TILES = 160
_WIDEST_LABEL = 120
_CROWDED = 0.4  # below this zoom, only weighty stars are named
_BLEED = 10  # a glyph may shine this far beyond its boxes


def sky() -> QColor:
    return QColor("#0a0d18" if theme.is_dark() else "#fbfbfe")


class Chart:
    """Paints the map at one zoom. Its coordinates are pixels: map units times `zoom`."""

    def __init__(
        self,
        stars: Sequence[Star],
        lanes: Sequence[Lane],
        glyph: Glyph,
        zoom: float,
        ratio: float,
        grid: float,
    ) -> None:
        self.zoom, self.dark, self.ratio = zoom, theme.is_dark(), ratio
        self.size = round(min(1.3, max(0.2, zoom * 1.3)) * 10) / 10  # of the glyphs
        self.at = {star.id: (star.x * zoom, star.y * zoom) for star in stars}
        self._glyph, self._grid = glyph, grid * zoom
        self._stars = sorted(stars, key=lambda star: -star.weight)
        self._lanes = [
            (lane, *self.at[lane.start], *self.at[lane.end])
            for lane in lanes
            if lane.start in self.at and lane.end in self.at
        ]
        self._tiles: dict[tuple[int, int], QPixmap] = {}
        self._text = 12 if zoom > 0.75 else 11 if zoom > 0.55 else 10
        self.labels = self._place_labels()

    def tile(self, column: int, row: int) -> QPixmap:
        if (column, row) not in self._tiles:
            if len(self._tiles) > _MOST_TILES:
                del self._tiles[next(iter(self._tiles))]
            tile = self._tiles[column, row] = _blank(TILE, TILE, self.ratio, sky())
            with QPainter(tile) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.drawPixmap(0, 0, _dust((column * 3 + row * 5) % 7, self.dark, self.ratio))
                painter.translate(-column * TILE, -row * TILE)
                self._paint(painter, (column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
        return self._tiles[column, row]

    def paint_stretched(self, painter: QPainter, origin: QPoint, zoom: float) -> None:
        """The tiles that there already are, as they would look at another zoom: blurred, but at once."""
        painter.translate(origin)
        painter.scale(zoom / self.zoom, zoom / self.zoom)
        for (column, row), tile in self._tiles.items():
            painter.drawPixmap(column * TILE, row * TILE, tile)

    def _paint(self, painter: QPainter, area: Box) -> None:
        left, top, right, bottom = area
        halo = min(150, round(SPACING * 0.07 * self.zoom + 0.5) * 10)
        reach = max(halo, 100 * self.size + (_WIDEST_LABEL if self.labels else 0))
        near = [
            (star, x, y)
            for star in self._stars
            for x, y in [self.at[star.id]]
            if left - reach < x < right + reach and top - reach < y < bottom + reach
        ]
        if self._grid >= 8:
            self._paint_grid(painter, area)
        for star, x, y in near:
            if star.glow:
                painter.drawPixmap(round(x) - halo, round(y) - halo, _halo(star.glow, halo, self.dark))
        self._paint_lanes(painter, area)
        for star, x, y in near:
            sprite, dx, dy = _sprite(self._glyph, star.look, star.boxes, self.size, self.dark, self.ratio)
            painter.drawPixmap(round(x) + dx, round(y) + dy, sprite)
            if box := self.labels.get(star.id):
                label = _label(star.name, self._text, star.weight > 0, self.dark, self.ratio)
                painter.drawPixmap(round(x + box[0]), round(y + box[1]), label)

    def _paint_grid(self, painter: QPainter, area: Box) -> None:
        """Whole multiples of the grid are the middles of its squares."""
        left, top, right, bottom = area
        step = self._grid

        def edges(low: float, high: float) -> list[float]:
            return [(n + 0.5) * step // 1 + 0.5 for n in range(int(low // step) - 1, int(high // step) + 1)]

        painter.setPen(QPen(QColor("#1b2134" if self.dark else "#e6e8f1"), 1))
        painter.drawLines([QLineF(x, top, x, bottom) for x in edges(left, right)])
        painter.drawLines([QLineF(left, y, right, y) for y in edges(top, bottom)])

    def _paint_lanes(self, painter: QPainter, area: Box) -> None:
        left, top, right, bottom = area[0] - 24, area[1] - 24, area[2] + 24, area[3] + 24
        plain = QPen(QColor("#39425f" if self.dark else "#c3c8da"), 1.3 if self.zoom > _CROWDED else 1)
        for lane, x1, y1, x2, y2 in self._lanes:
            if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
                continue
            length = math.hypot(x2 - x1, y2 - y1) or 1
            ux, uy = (x2 - x1) / length, (y2 - y1) / length
            clear, side = min(length / 3, (19 if lane.arrow else 13) * self.size), lane.offset * self.size
            start = QPointF(x1 + ux * clear - uy * side, y1 + uy * clear + ux * side)
            end = QPointF(x2 - ux * clear - uy * side, y2 - uy * clear + ux * side)
            pen = QPen(QColor(lane.colour), max(1, lane.width * self.size)) if lane.colour else plain
            if lane.colour:
                pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                pen.setDashPattern(list(lane.dash))
            painter.setPen(pen)
            painter.drawLine(start, end)
            if lane.arrow:
                along, across = QPointF(ux, uy) * 9 * self.size, QPointF(-uy, ux) * 4.5 * self.size
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(pen.color())
                painter.drawPolygon([end + along / 3, end - along + across, end - along - across])

    def _place_labels(self) -> dict[str, Box]:
        lines: defaultdict[str, list[Point]] = defaultdict(list)
        for lane, x1, y1, x2, y2 in self._lanes:
            lines[lane.start].append((x2 - x1, y2 - y1))
            lines[lane.end].append((x1 - x2, y1 - y2))
        everyone = self.zoom >= _CROWDED or len(self._stars) < 60
        if not everyone and not self._stars[0].weight:
            return {}
        sites, xs = [], [x for x, _ in self.at.values()] or [0]
        left, right = min(xs) - SIDE_MARGIN, max(xs) + SIDE_MARGIN
        for star in self._stars:
            named = star.name and (everyone or star.weight)
            size = _measured(star.name, self._text, star.weight > 0)[1] if named else (0, 0)
            at, boxes = self.at[star.id], scaled(star.boxes, self.size)
            # A name that would run off a fitted map keeps clear of that side, as it would of a lane.
            reach = size[0] + boxes[0][2]
            lines[star.id] += [(way, 0) for way in (-reach, reach) if not left < at[0] + way < right]
            sites.append(Site(star.id, at, size, boxes, lines[star.id]))
        return place_labels(sites, 1)


@lru_cache(512)
def scaled(boxes: tuple[Box, ...], size: float) -> list[Box]:
    return [(a * size, b * size, c * size, d * size) for a, b, c, d in boxes]


def _blank(width: float, height: float, ratio: float, fill: QColor | None = None) -> QPixmap:
    made = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    made.setDevicePixelRatio(ratio)
    made.fill(fill or Qt.GlobalColor.transparent)
    return made


@lru_cache(1024)
def _sprite(
    glyph: Glyph, look: Hashable, boxes: tuple[Box, ...], size: float, dark: bool, ratio: float
) -> tuple[QPixmap, int, int]:
    left, top, right, bottom = around(scaled(boxes, size))
    dx, dy = math.floor(left - _BLEED * size), math.floor(top - _BLEED * size)
    made = _blank(right + _BLEED * size - dx, bottom + _BLEED * size - dy, ratio)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-dx, -dy)
        painter.scale(size, size)
        glyph(painter, look)
    return made, dx, dy


@lru_cache(4096)
def _measured(name: str, size: int, bold: bool) -> tuple[str, Point]:
    metrics = QFontMetricsF(theme.font(size, bold=bold))
    shown = metrics.elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_LABEL - 6)
    return shown, (math.ceil(metrics.horizontalAdvance(shown)) + 6, size + 4)


@lru_cache(2048)
def _label(name: str, size: int, bold: bool, dark: bool, ratio: float) -> QPixmap:
    shown, (width, height) = _measured(name, size, bold)
    made, backing, box = _blank(width, height, ratio), sky(), QRectF(0, 0, width, height)
    backing.setAlpha(150)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(backing)
        painter.drawRoundedRect(box, 5, 5)
        painter.setFont(theme.font(size, bold=bold))
        painter.setPen(theme.colour("text" if bold else "muted"))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)
    return made


@lru_cache(64)
def _halo(colour: str, radius: int, dark: bool) -> QPixmap:
    made = _blank(2 * radius, 2 * radius, 1)
    fade = QRadialGradient(radius, radius, radius)
    tint = QColor(colour)
    for place, strength in ((0, 1), (0.3, 0.66), (0.6, 0.26), (0.85, 0.05), (1, 0)):
        tint.setAlphaF(strength * (0.36 if dark else 0.28))
        fade.setColorAt(place, tint)
    with QPainter(made) as painter:
        painter.fillRect(made.rect(), fade)
    return made


@lru_cache(16)
def _dust(seed: int, dark: bool, ratio: float) -> QPixmap:
    """Distant stars, too faint to be mistaken for places."""
    made, chance = _blank(TILE, TILE, ratio), random.Random(seed)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for _ in range(34):
            ink = QColor(chance.choice(("#ffffff", "#b9c6ff", "#ffe2bd")) if dark else "#59639b")
            ink.setAlphaF(chance.uniform(0.08, 0.5 if dark else 0.25))
            painter.setBrush(ink)
            radius = 0.45 + chance.random() ** 4 * 0.7
            painter.drawEllipse(
                QPointF(chance.uniform(2, TILE - 2), chance.uniform(2, TILE - 2)), radius, radius
            )
    return made
