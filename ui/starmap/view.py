"""The map itself: pan, zoom, fit, hover, pick and drag, by mouse or by keyboard."""

import math
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QToolTip

from campaign_manager.games.common.labels import overlap, shifted
from campaign_manager.games.common.words import unaccented
from ui import theme
from ui.starmap.chart import SIDE_MARGIN, TILE, Chart, scaled, sky
from ui.starmap.marks import SPACING, Glyph, Lane, Star
from ui.widgets.layout import own_viewport
from ui.widgets.text import tooltip_text
from ui.widgets.timers import timer

_KEY = Qt.Key
_ARROWS = {_KEY.Key_Left: (-1, 0), _KEY.Key_Right: (1, 0), _KEY.Key_Up: (0, -1), _KEY.Key_Down: (0, 1)}
_LEAST_ZOOM, _MOST_ZOOM, _MOST_FITTED = 0.02, 4.0, 1.6
_EXTENT = 200_000
_MANY_STARS, _SETTLING_MS = 120, 140  # a larger map is painted sharp only once a zoom pauses
KEYS = "Arrows step between places and Enter picks one. Shift and arrows pan, + and − zoom, 0 shows it all."


class StarMap(QGraphicsView):
    """`describe` gives a star's details, for hovering. With a `grid`, squares are drawn and drops snap."""

    picked = Signal(str)  # by a click or Enter; "" for empty space or Escape
    activated = Signal(str)  # by a double click
    space_picked = Signal(float, float)  # a click on empty space, after `picked`
    space_activated = Signal(float, float)  # a double click there
    dropped = Signal(str, float, float)  # while `draggable`, by the mouse or Ctrl and an arrow
    menu_wanted = Signal(str, QPoint)  # the star or "", and the place on the screen

    def __init__(
        self, name: str, glyph: Glyph, describe: Callable[[str], str] = lambda star: "", grid: float = 0
    ) -> None:
        super().__init__()
        self.stars: dict[str, Star] = {}
        self.lit: Mapping[str, str] = {}
        self.selected, self.draggable, self.empty, self.zoom = "", False, "", 1.0
        self._glyph, self._describe, self._grid = glyph, describe, grid
        self._lanes: Sequence[Lane] = ()
        self._chart: Chart | None = None
        self._hovered, self._fitted, self._dragging = "", True, False
        self._press: tuple[QPoint, Star | None] | None = None
        self._settling = timer(self, _SETTLING_MS, once=True)
        self._settling.timeout.connect(self._sharpen)
        own_viewport(self).setMouseTracking(True)
        self.setScene(QGraphicsScene(-_EXTENT, -_EXTENT, 2 * _EXTENT, 2 * _EXTENT, self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setResizeAnchor(self.ViewportAnchor.AnchorViewCenter)
        self.setAccessibleName(name)
        self.setAccessibleDescription(KEYS)

    @property
    def chart(self) -> Chart:
        chart, now = self._chart, (self.zoom, theme.is_dark(), self.devicePixelRatioF())
        if chart is None or (chart.zoom, chart.dark, chart.ratio) != now:
            chart = Chart(list(self.stars.values()), self._lanes, self._glyph, self.zoom, now[2], self._grid)
            self._chart = chart
        return chart

    def set_map(self, stars: Sequence[Star], lanes: Sequence[Lane] = ()) -> None:
        """The view keeps the whole map in sight until the user pans, zooms or drags."""
        by_id = {star.id: star for star in stars}
        if (by_id, lanes) != (self.stars, self._lanes):
            self.stars, self._lanes, self._chart = by_id, lanes, None
            self.selected = self.selected if self.selected in by_id else ""
            if self._fitted:
                self.fit()
            self.viewport().update()

    def light(self, stars: Mapping[str, str]) -> None:
        """Ring these stars, each in one of the theme's named colours. A "bad" ring is also broken."""
        self.lit = stars
        self.viewport().update()

    def select(self, star: str, *, reveal: bool = False) -> None:
        self.selected = star if star in self.stars else ""
        if self.selected:
            self.setAccessibleDescription(self._describe(star))
            if reveal and not self.viewport().rect().adjusted(24, 24, -24, -24).contains(self.point_of(star)):
                self.centerOn(self.stars[star].x, self.stars[star].y)
        self.viewport().update()

    def show_star(self, star: str) -> None:
        """Select it, close enough to read its name."""
        if star in self.stars and self.zoom < 0.6:
            self.zoom_by(0.9 / self.zoom)
            self.centerOn(self.stars[star].x, self.stars[star].y)
        self.select(star, reveal=True)

    def matches(self, text: str) -> list[str]:
        """The stars that have the text, those whose names start with it first."""
        wanted = unaccented(text)
        found = [s for s in self.stars.values() if wanted and wanted in unaccented(f"{s.name}\0{s.words}")]
        return [
            s.id for s in sorted(found, key=lambda s: (not unaccented(s.name).startswith(wanted), s.name))
        ]

    def fit(self) -> None:
        xs, ys = [s.x for s in self.stars.values()] or [0], [s.y for s in self.stars.values()] or [0]
        across = max(1, self.viewport().width() - 2 * SIDE_MARGIN) / max(1, max(xs) - min(xs))
        down = max(1, self.viewport().height() - 100) / max(1, max(ys) - min(ys))
        self._set_zoom(min(across, down, _MOST_FITTED if len(xs) > 1 else 1))
        self.centerOn((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
        self._fitted = True

    def hold_still(self) -> None:
        """Stop following the map as it grows, as when it is being drawn by hand."""
        self._fitted = False

    def zoom_by(self, factor: float, about: QPoint | None = None) -> None:
        about = self.viewport().rect().center() if about is None else about
        held = self.mapToScene(about)
        self._set_zoom(self.zoom * factor)
        if len(self.stars) > _MANY_STARS:
            self._settling.start()
        self.pan(about - self.mapFromScene(held))

    def pan(self, by: QPoint) -> None:
        self._fitted = False
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() - step)

    def point_of(self, star: str) -> QPoint:
        return self.mapFromScene(self.stars[star].x, self.stars[star].y)

    def star_at(self, point: QPoint) -> str:
        """The nearest star whose glyph or name is under the point."""
        chart, place = self.chart, self.mapToScene(point) * self.zoom
        x, y = place.x(), place.y()
        near = sorted((math.dist(at, (x, y)), s) for s, at in chart.at.items() if abs(at[1] - y) < 90)
        for _, star in near[:8]:
            boxes = [*scaled(self.stars[star].boxes, chart.size), *filter(None, [chart.labels.get(star)])]
            if any(overlap(shifted(box, chart.at[star]), (x - 4, y - 4, x + 4, y + 4)) for box in boxes):
                return star
        return ""

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        chart, origin, area = self._in_sight(), self.mapFromScene(0, 0), self.viewport().rect()
        painter.save()
        painter.resetTransform()
        if chart.zoom == self.zoom:
            for column in range(-origin.x() // TILE, (area.width() - origin.x()) // TILE + 1):
                for row in range(-origin.y() // TILE, (area.height() - origin.y()) // TILE + 1):
                    painter.drawPixmap(origin + QPoint(column * TILE, row * TILE), chart.tile(column, row))
        else:
            painter.fillRect(area, sky())
            chart.paint_stretched(painter, origin, self.zoom)
        if not self.stars:
            painter.setPen(theme.colour("muted"))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.empty)
        painter.restore()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for star, tone in self.lit.items():
            self._ring(painter, star, tone)
        self._bracket(painter, self._hovered, "faint")
        self._bracket(painter, self.selected, "text")
        if self.hasFocus():
            painter.setPen(QPen(theme.colour("accent"), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(self.viewport().rect()).adjusted(0.5, 0.5, -0.5, -0.5))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y(), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position().toPoint()
            self._press, self._dragging = (point, self.stars.get(self.star_at(point))), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._press is None:
            if not self._settling.isActive() and (star := self.star_at(point)) != self._hovered:
                self._hovered = star
                self.setCursor(Qt.CursorShape.PointingHandCursor if star else Qt.CursorShape.ArrowCursor)
                self.viewport().update()
            return
        last, held = self._press
        self._dragging |= (point - last).manhattanLength() > 5
        if self._dragging and held and self.draggable:
            by, self._fitted = QPointF(point - last) / self.zoom, False
            moved = replace(held, x=held.x + by.x(), y=held.y + by.y())
            self.set_map(list({**self.stars, held.id: moved}.values()), self._lanes)
        elif self._dragging:
            self.pan(point - last)
            self._press = point, None

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = ""
        self.viewport().update()

    def forget(self) -> None:
        """Leave no sign of where anyone has pointed or looked."""
        self._hovered = ""
        self.select("")
        self.setAccessibleDescription(KEYS)
        self.fit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        (point, held), self._press = self._press, None
        if not self._dragging:
            self._pick(held.id if held else "")
            if not held:
                self.space_picked.emit(*self._snapped(self.mapToScene(point)))
        elif held and held.id in self.stars:
            # It goes back first, so that a drop which the game refuses leaves no trace.
            there = self.stars[held.id]
            self.set_map(list({**self.stars, held.id: held}.values()), self._lanes)
            self.dropped.emit(held.id, *self._snapped(QPointF(there.x, there.y)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if star := self.star_at(point):
            self.activated.emit(star)
        else:
            self.space_activated.emit(*self._snapped(self.mapToScene(point)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.menu_wanted.emit(self.star_at(event.pos()) if by_mouse else self.selected, event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            star = self.star_at(event.pos())
            QToolTip.showText(event.globalPos(), tooltip_text(self._describe(star)) if star else "", self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = _KEY(event.key()), event.modifiers()
        if key in _ARROWS:
            dx, dy = _ARROWS[key]
            if held & Qt.KeyboardModifier.ShiftModifier:
                self.pan(QPoint(-80 * dx, -80 * dy))
            elif held & Qt.KeyboardModifier.ControlModifier and self.draggable and self.selected:
                star, step = self.stars[self.selected], self._grid or SPACING / 5
                self.dropped.emit(star.id, star.x + dx * step, star.y + dy * step)
            else:
                self.select(self._towards(dx, dy), reveal=True)
        elif key in (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Space, _KEY.Key_Escape):
            self._pick("" if key == _KEY.Key_Escape else self.selected)
        elif key in (_KEY.Key_Plus, _KEY.Key_Equal, _KEY.Key_Minus):
            self.zoom_by(0.8 if key == _KEY.Key_Minus else 1.25)
        elif key in (_KEY.Key_0, _KEY.Key_Home):
            self.fit()
        else:
            event.ignore()

    def _in_sight(self) -> Chart:
        return self._chart if self._chart and self._settling.isActive() else self.chart

    def _sharpen(self) -> None:
        self.viewport().update()

    def _pick(self, star: str) -> None:
        self.select(star)
        self.picked.emit(star)

    def _towards(self, dx: int, dy: int) -> str:
        """The nearest star that way, or the one nearest the middle if none is selected."""
        if not self.selected:
            middle = self.mapToScene(self.viewport().rect().center())
            here = middle.x(), middle.y()
            return min(
                self.stars, key=lambda s: math.dist((self.stars[s].x, self.stars[s].y), here), default=""
            )
        start, ahead = self.stars[self.selected], []
        for star in self.stars.values():
            x, y = star.x - start.x, star.y - start.y
            if (along := x * dx + y * dy) > 0:
                ahead.append((along + 2 * abs(x * dy - y * dx), star.id))
        return min(ahead)[1] if ahead else self.selected

    def _snapped(self, place: QPointF) -> tuple[float, float]:
        step = self._grid or 1
        return round(place.x() / step) * step, round(place.y() / step) * step

    def _set_zoom(self, zoom: float) -> None:
        self.zoom = min(_MOST_ZOOM, max(_LEAST_ZOOM, zoom))
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))

    def _ring(self, painter: QPainter, star: str, tone: str) -> None:
        if star in self.stars:
            ink, radius = theme.colour(tone), 14.5 * max(0.35, self._in_sight().size)
            pen = QPen(ink, 2.4 if tone == "bad" else 1.4)
            pen.setDashPattern([3.0, 2.0] if tone == "bad" else [])
            ink.setAlpha(30)
            painter.setPen(pen)
            painter.setBrush(ink)
            painter.drawEllipse(QPointF(self.point_of(star)), radius, radius)

    def _bracket(self, painter: QPainter, star: str, tone: str) -> None:
        """Mark a star with four corners, since another circle could pass for part of its symbol."""
        if star in self.stars:
            centre, reach = QPointF(self.point_of(star)), 14 * max(0.5, self._in_sight().size)
            painter.setPen(QPen(theme.colour(tone), 1.4))
            for x, y in ((reach, reach), (reach, -reach), (-reach, reach), (-reach, -reach)):
                corner = ((x * 0.6, y), (x, y), (x, y * 0.6))
                painter.drawPolyline([centre + QPointF(*point) for point in corner])
