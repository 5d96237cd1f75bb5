"""A line for each player across the weeks or turns."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from campaign_manager.journal.records import Record
from ui import theme
from ui.theme import GAP
from ui.widgets.text import tooltip_text

_LABEL_HEIGHT = 16
_LABEL_WIDTH = 96
_REACH = 24  # how near the pointer must come to a point
_ALIGN = Qt.AlignmentFlag


class Series(Record):
    name: str
    index: int  # of the player's colour
    values: tuple[int | None, ...]  # None where the player was not in the game


class LineChart(QWidget):
    """A line for each player. If names do not fit, only the leaders' show, and the other lines fade."""

    def __init__(self, name: str, unit: str = "", empty: str = "Nothing to chart yet.") -> None:
        super().__init__()
        self._unit, self._empty = unit, empty
        self._steps: Sequence[str] = ()
        self._series: list[Series] = []
        self._ticks = range(2)
        self._chosen: int | None = None
        self._pointed: Series | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 160)

    def set_series(self, steps: Sequence[str], series: Sequence[Series]) -> None:
        """`steps` names the places along the bottom."""
        self._steps, self._pointed = steps, None
        self._series = sorted((s for s in series if _known(s)), key=lambda s: -_known(s)[-1][1])
        self._ticks = _ticks([value for s in self._series for _, value in _known(s)])
        self.setAccessibleDescription(", ".join(f"{s.name} {_known(s)[-1][1]}" for s in self._series))
        self.update()

    def highlight(self, index: int | None) -> None:
        """Bring one player's line forward, by colour index."""
        self._chosen = index
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self._series:
                painter.setPen(theme.colour("muted"))
                painter.drawText(self.rect(), _ALIGN.AlignCenter, self._empty)
                return
            painter.setFont(theme.font(11))
            self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            front = self._pointed or next((s for s in self._series if s.index == self._chosen), None)
            named = self._series[: max(1, min(12, int(self._plot().height() // _LABEL_HEIGHT)))]
            if front and front not in named:
                named = [*named[:-1], front]
            for series in sorted(self._series, key=lambda s: (s is front, s in named)):
                strong = series is front if front else series in named
                self._paint_line(painter, series, strong=strong)
            self._paint_names(painter, named, front)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        here = event.position()
        near = [
            ((self._point(step, value) - here).manhattanLength(), step, value, series)
            for series in self._series
            for step, value in _known(series)
        ]
        best = min(near, key=lambda found: found[0], default=None)
        if best is None or best[0] > _REACH:
            self._pointed = None
            QToolTip.hideText()
        else:
            _, step, value, self._pointed = best
            names = [s.name for _, n, v, s in near if (n, v) == (step, value)]
            words = "\n".join([f"{self._steps[step]}: {value} {self._unit}".strip(), *names[:8]])
            QToolTip.showText(event.globalPosition().toPoint(), tooltip_text(words), self)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def _label_width(self) -> int:
        return max(_LABEL_WIDTH, self.width() // 7)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(5 * GAP, GAP, -self._label_width() - GAP, -3 * GAP)

    def _point(self, step: int, value: int) -> QPointF:
        plot, low, high = self._plot(), self._ticks[0], self._ticks[-1]
        x = plot.left() + plot.width() * step / max(1, len(self._steps) - 1)
        return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

    def _paint_axes(self, painter: QPainter) -> None:
        plot = self._plot()
        painter.setPen(theme.colour("muted"))
        for value in self._ticks:
            y = round(self._point(0, value).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.colour("line"))
            box = QRectF(0, y - GAP, plot.left() - GAP, 2 * GAP)
            painter.drawText(box, _ALIGN.AlignRight | _ALIGN.AlignVCenter, str(value))
        widest = max(map(painter.fontMetrics().horizontalAdvance, self._steps), default=0) + 2 * GAP
        every = max(1, math.ceil(widest * (len(self._steps) - 1) / plot.width()))
        for step in range(0, len(self._steps), every):
            box = QRectF(self._point(step, 0).x() - widest / 2, plot.bottom() + GAP, widest, 2 * GAP)
            painter.drawText(box, _ALIGN.AlignCenter, self._steps[step])

    def _paint_line(self, painter: QPainter, series: Series, *, strong: bool) -> None:
        ink = QColor(theme.player_colour(series.index))
        ink.setAlpha(255 if strong else 60)
        points = [self._point(step, value) for step, value in _known(series)]
        painter.setPen(QPen(ink, 2 if strong else 1.25))
        painter.drawPolyline(points)
        if strong:
            painter.setBrush(ink)
            for point in points if len(points) <= 16 else points[-1:]:
                painter.drawEllipse(point, 2, 2)

    def _paint_names(self, painter: QPainter, named: list[Series], front: Series | None) -> None:
        plot = self._plot()
        heights = _spread([self._point(*_known(s)[-1]).y() for s in named], plot.bottom())
        for series, y in zip(named, heights, strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.player_colour(series.index))
            painter.drawRoundedRect(QRectF(plot.right() + GAP, y - 1.5, GAP + 2, 3), 1.5, 1.5)
            painter.setPen(theme.colour("text" if front in (None, series) else "faint"))
            box = QRectF(plot.right() + 3 * GAP, y - GAP, self._label_width() - 2 * GAP, 2 * GAP)
            name = painter.fontMetrics().elidedText(
                series.name, Qt.TextElideMode.ElideMiddle, int(box.width())
            )
            painter.drawText(box, _ALIGN.AlignVCenter, name)


def _known(series: Series) -> list[tuple[int, int]]:
    return [(step, value) for step, value in enumerate(series.values) if value is not None]


def _ticks(values: Sequence[int]) -> range:
    """A few round numbers that take in zero and every value."""
    low, high = min([0, *values]), max([1, *values])
    rough = max(1.0, (high - low) / 5)
    power = 10 ** int(math.log10(rough))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= rough)
    return range(low // step * step, high + step, step)


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Move labels apart, keeping their order and staying above the bottom."""
    for n in range(1, len(heights)):
        heights[n] = max(heights[n], heights[n - 1] + _LABEL_HEIGHT)
    for n in reversed(range(len(heights))):
        heights[n] = min(heights[n], bottom)
        bottom = heights[n] - _LABEL_HEIGHT
    return heights
