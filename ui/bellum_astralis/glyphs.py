"""How a world looks on the screen: the rulebook's symbol, with its garrison, bugs and fleets beside it."""

import cmath
import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from campaign_manager.games.bellum_astralis.state import Kind
from campaign_manager.games.bellum_astralis.views.counters import Spots, box_at, chit_middle
from campaign_manager.games.common.labels import Box
from campaign_manager.journal.records import Record
from ui import theme
from ui.starmap.chart import sky

BUG = "#e5484d"
NEUTRAL = -1  # the seat of an empire that has dropped out
_HEIGHT = 14


class Counter(Record):
    seat: int
    words: str


class Look(Record):
    kind: Kind | None
    garrison: Counter | None = None
    bugs: int = 0
    fleets: tuple[Counter, ...] = ()
    is_home: bool = False
    spots: Spots = Spots()


def ink_of(seat: int) -> QColor:
    return QColor("#8b91a3" if seat == NEUTRAL else theme.player_colour(seat))


def boxes_of(look: Look) -> tuple[Box, ...]:
    boxes: list[Box] = [(-14, -14, 14, 14)]
    if look.garrison:
        boxes.append(_garrison_box(look.garrison, look))
    if look.bugs:
        boxes.append(_bug_box(look))
    return (*boxes, *(_chit_box(chit, n, look) for n, chit in enumerate(look.fleets)))


def paint(painter: QPainter, look: Look) -> None:
    if look.kind:
        _paint_world(painter, look)
    if look.garrison:
        ink, box = ink_of(look.garrison.seat), _rect(_garrison_box(look.garrison, look))
        painter.setPen(QPen(ink, 1.2))
        painter.setBrush(sky())
        painter.drawRoundedRect(box, _HEIGHT / 2, _HEIGHT / 2)
        _write(painter, box, look.garrison.words, theme.colour("text"))
    if look.bugs:
        burst = _rect(_bug_box(look))
        centre = complex(burst.center().x(), burst.center().y())
        spikes = [centre + cmath.rect(7.6 if n % 2 else 11, n * math.pi / 9) for n in range(18)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BUG).darker(112))
        painter.drawPolygon([QPointF(spike.real, spike.imag) for spike in spikes])
        _write(painter, burst, str(look.bugs), QColor("white"))
    for n, chit in enumerate(look.fleets):
        left, top, right, bottom = _chit_box(chit, n, look)
        middle = (top + bottom) / 2
        hull = (
            (left, top),
            (right - 6, top),
            (right, middle),
            (right - 6, bottom),
            (left, bottom),
            (left + 3, middle),
        )
        painter.setPen(QPen(sky(), 1))
        painter.setBrush(ink_of(chit.seat))
        painter.drawPolygon([QPointF(*corner) for corner in hull])
        _write(painter, _rect((left, top, right - 2, bottom)), chit.words, theme.ink_on(ink_of(chit.seat)))


def _paint_world(painter: QPainter, look: Look) -> None:
    free = QColor("#c9d1ec" if theme.is_dark() else "#59617d")
    ink = ink_of(look.garrison.seat) if look.garrison else QColor(BUG) if look.bugs else free
    centre, radius = QPointF(0, 0), 10.5 if look.kind == "core" else 4.6
    shine, tint = QRadialGradient(centre, radius + 11), QColor(ink)
    for place, alpha in ((0.3, 120 if theme.is_dark() else 50), (1, 0)):
        tint.setAlpha(alpha)
        shine.setColorAt(place, tint)
    body = QRadialGradient(QPointF(-radius / 3, -radius / 3), radius * 1.5)
    for place, shade in ((0, ink.lighter(150)), (0.5, ink), (1, ink.darker(150))):
        body.setColorAt(place, shade)
    painter.setPen(Qt.PenStyle.NoPen)
    for brush, reach in ((shine, radius + 11), (body, radius)):
        painter.setBrush(brush)
        painter.drawEllipse(centre, reach, reach)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if look.kind == "industrial":
        painter.setPen(QPen(ink, 1.7))
        painter.drawEllipse(centre, 9.6, 9.6)
    if look.is_home:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("warning"))
        corner = complex(-10, -10)
        rays = [corner + cmath.rect(2 if n % 2 else 4.8, (n - 2.5) * math.pi / 5) for n in range(10)]
        painter.drawPolygon([QPointF(ray.real, ray.imag) for ray in rays])


def _width(words: str) -> float:
    return 9 + sum(6 if letter.isascii() else 9 for letter in words)


def _bug_box(look: Look) -> Box:
    return box_at(look.spots.bugs, (22, 22))


def _garrison_box(garrison: Counter, look: Look) -> Box:
    return box_at(look.spots.garrison, (_width(garrison.words), _HEIGHT))


def _chit_box(chit: Counter, place: int, look: Look) -> Box:
    return box_at(chit_middle(look.spots, place, len(look.fleets)), (3 + _width(chit.words), _HEIGHT))


def _rect(box: Box) -> QRectF:
    return QRectF(box[0], box[1], box[2] - box[0], box[3] - box[1])


def _write(painter: QPainter, box: QRectF, words: str, ink: QColor) -> None:
    painter.setFont(theme.font(10, bold=True))
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
