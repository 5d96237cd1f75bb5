"""A person's rating after each game, in a band that shows how sure it is."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from campaign_manager.club.views.games import day
from campaign_manager.club.views.ratings import Point, scale, year_marks
from ui import theme
from ui.theme import GAP
from ui.widgets.text import tooltip_text

_ALIGN = Qt.AlignmentFlag


class RatingChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[Point] = []
        self._ticks = range(2)
        self.setAccessibleName("Rating, game by game")
        self.setMouseTracking(True)
        self.setMinimumSize(200, 96)

    def set_points(self, points: list[Point]) -> None:
        self.points, self._ticks = points, scale(points) if points else range(2)
        self.setAccessibleDescription(f"From {points[0].rating} to {points[-1].rating}" if points else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour("muted"))
            if not self.points:
                painter.drawText(self.rect(), _ALIGN.AlignCenter, "No rated game yet.")
                return
            self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink, band = theme.colour("accent"), QColor(theme.colour("accent"))
            band.setAlpha(36)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(band)
            painter.drawPolygon(self._line(1) + self._line(-1)[::-1])
            painter.setPen(QPen(ink, 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(line := self._line(0))
            painter.setBrush(ink)
            painter.drawEllipse(line[-1], 2.5, 2.5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.points:
            plot, last = self._plot(), len(self.points) - 1
            game = min(max(round((event.position().x() - plot.left()) / plot.width() * last), 0), last)
            point = self.points[game]
            when = f"After game {game}, on {day(point.at)}" if game else "Before the first game"
            words = f"{when}: {point.rating} ± {point.margin}"
            QToolTip.showText(event.globalPosition().toPoint(), tooltip_text(words), self)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(5 * GAP, GAP, -GAP, -2.5 * GAP)

    def _at(self, game: int, rating: int) -> QPointF:
        plot, low, high = self._plot(), self._ticks[0], self._ticks[-1]
        x = plot.left() + plot.width() * game / (len(self.points) - 1)
        return QPointF(x, plot.bottom() - plot.height() * (rating - low) / (high - low))

    def _line(self, margins: int) -> list[QPointF]:
        return [self._at(game, each.rating + margins * each.margin) for game, each in enumerate(self.points)]

    def _paint_axes(self, painter: QPainter) -> None:
        plot = self._plot()
        painter.setFont(theme.font(11))
        crowded = plot.height() / len(self._ticks) < 2 * GAP
        for tick in self._ticks[:: 2 if crowded else 1]:
            y = round(self._at(0, tick).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.colour("line"))
            box = QRectF(0, y - GAP, plot.left() - GAP, 2 * GAP)
            painter.drawText(box, _ALIGN.AlignRight | _ALIGN.AlignVCenter, str(tick))
        free = 0
        for game, year in year_marks(self.points):
            if (x := round(self._at(game, self._ticks[0]).x())) < free:
                continue
            free = x + 5 * GAP
            painter.fillRect(QRectF(x, plot.top(), 1, plot.height() + GAP), theme.colour("line"))
            box = QRectF(min(x + 4, self.width() - 4 * GAP), plot.bottom() + 2, 5 * GAP, 2 * GAP)
            painter.drawText(box, _ALIGN.AlignVCenter, str(year))
