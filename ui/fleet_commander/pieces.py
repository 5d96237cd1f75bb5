"""Ships, squadrons and signals: where each sits in its square, and how it is drawn."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.views.silhouettes import tag_of
from ui.fleet_commander import art
from ui.fleet_commander.art import NO_BRUSH, NO_PEN, STARLIGHT, VOID, faded, pen


def in_order(battle: Battle, square: str) -> list[Unit]:
    """A square's units in drawing order. Signals go by number, so that their places tell nothing."""
    return sorted(battle.at(square), key=lambda unit: (unit.squadron, unit.signal))


def arrange(battle: Battle, square: str, cell: QRectF) -> list[tuple[Unit, QRectF]]:
    """Ships share the square, over a strip for the squadrons. Its rim stays free, to be clicked."""
    units, size = in_order(battle, square), cell.width()
    ships, squadrons = [u for u in units if not u.squadron], [u for u in units if u.squadron]
    room = cell.adjusted(
        size * 0.06, size * (0.18 if square in battle.specials else 0.07), -size * 0.06, -size * 0.06
    )
    if not ships:
        return _share(
            squadrons, room, min(len(squadrons), max(3, math.ceil(len(squadrons) ** 0.5))), size * 0.28
        )
    strip = QRectF(room.left(), room.bottom() - size * 0.2, room.width(), size * 0.2)
    if squadrons:
        room.setBottom(strip.top())
    across = len(ships) if len(ships) <= 3 else math.ceil(len(ships) ** 0.5)
    return _share(ships, room, across, size * 0.58) + _share(squadrons, strip, len(squadrons), size * 0.2)


def _share(units: list[Unit], room: QRectF, across: int, widest: float) -> list[tuple[Unit, QRectF]]:
    if not units:
        return []
    down = math.ceil(len(units) / across)
    width = min(widest, room.width() / across)
    height = min(room.height() / down, width * (1 if units[0].squadron else 1.8))
    placed = []
    for number, unit in enumerate(units):
        row, column = divmod(number, across)
        in_row = min(across, len(units) - row * across)
        corner = room.center() + QPointF((column - in_row / 2) * width, (row - down / 2) * height)
        placed.append((unit, QRectF(corner.x(), corner.y(), width, height)))
    return placed


def health(unit: Unit) -> QColor:
    share = unit.hull / unit.ship.hull
    return art.GO if share > 0.5 else art.GOLD if share > 0.25 else art.DANGER


def paint_piece(
    painter: QPainter, box: QRectF, unit: Unit, colour: QColor, *, chosen: bool, peek: bool
) -> None:
    if chosen or unit.docked:
        painter.setPen(pen(STARLIGHT if chosen else art.GOLD, 1.5, dashed=not chosen))
        painter.setBrush(faded(STARLIGHT, 45) if chosen else NO_BRUSH)
        painter.drawRoundedRect(box, 6, 6)
    if unit.squadron:
        art.paint_ship(painter, box.center(), box.width() * 0.85, unit.ship, colour, down=bool(unit.side))
        return
    if unit.signal and (not peek or unit.decoy):
        _paint_signal(painter, box, "×" if peek else str(unit.signal), colour)
        return
    foot = min(16.0, box.height() * 0.3) if box.height() > 28 else 4
    above = box.adjusted(0, 2, 0, -foot - 1)
    length = min(above.height(), above.width() * 1.3) * (0.55 + 0.09 * unit.ship.ship_class)
    art.paint_ship(painter, above.center(), length, unit.ship, colour, down=bool(unit.side))
    width = min(box.width() - 6, 36)
    track = QRectF(box.center().x() - width / 2, box.bottom() - 4.5, width, 2.5)
    painter.setPen(NO_PEN)
    painter.setBrush(faded(VOID, 150))
    painter.drawRoundedRect(track.adjusted(-2, 4 - foot, 2, 1.5), 3, 3)
    painter.setBrush(faded(STARLIGHT, 60))
    painter.drawRoundedRect(track, 1, 1)
    painter.setBrush(health(unit))
    painter.drawRoundedRect(track.adjusted(0, 0, -width * unit.damage / unit.ship.hull, 0), 1, 1)
    if foot > 4:
        words = tag_of(unit.name) + (f" · {unit.hull}" if box.width() > 44 else "")
        art.write(
            painter,
            QRectF(box.left(), box.bottom() - foot, box.width(), foot - 5),
            words,
            foot * 0.6,
            STARLIGHT,
        )


def _paint_signal(painter: QPainter, box: QRectF, words: str, colour: QColor) -> None:
    radius = min(box.width(), box.height(), 44) * 0.45
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(faded(colour, 130), 1, dashed=True))
    painter.drawEllipse(box.center(), radius, radius)
    painter.setPen(pen(colour.lighter(130), 1.5))
    painter.setBrush(faded(VOID, 200))
    painter.drawEllipse(box.center(), radius * 0.7, radius * 0.7)
    art.write(painter, box, words, radius * 0.8, STARLIGHT)
