"""Where each square is drawn, and all that lies under the ships: space, special squares and tokens."""

import random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from campaign_manager.games.fleet_commander.battle import Battle, Special
from campaign_manager.games.fleet_commander.commanders import PHOEBE
from campaign_manager.games.fleet_commander.grid import Grid, place, square_at
from campaign_manager.games.fleet_commander.odds import MARKERS
from campaign_manager.games.fleet_commander.rules.squadrons import STATION_SQUADRONS
from ui import theme
from ui.fleet_commander import art
from ui.fleet_commander.art import DIM, GOLD, NO_BRUSH, NO_PEN, STARLIGHT, VOID, Colours, faded, pen

_RIM, _ZONE_GAP, _STARS = 20, 14, 260
_NEBULAS = ((0.2, 0.3, 0.6, "#3b2a86"), (0.85, 0.7, 0.55, "#0f5570"), (0.6, 0.1, 0.35, "#6b2459"))


def lay_out(grid: Grid, size: QSizeF) -> dict[str, QRectF]:
    gaps = _ZONE_GAP * (grid.zones - 1)
    side = int(min((size.width() - 2 * _RIM - gaps) / grid.columns, (size.height() - 2 * _RIM) / grid.rows))
    left, bottom = (size.width() - side * grid.columns - gaps) // 2, (size.height() + side * grid.rows) // 2
    cells = {}
    for square in grid.squares:
        column, row = place(square)
        x = left + column * side + _ZONE_GAP * grid.zone(square)
        cells[square] = QRectF(x, bottom - (row + 1) * side, side, side)
    return cells


def paint_space(
    painter: QPainter, box: QRectF, battle: Battle, cells: dict[str, QRectF], colours: Colours
) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(box, 10, 10)
    painter.fillPath(frame, VOID)
    painter.setClipPath(frame)
    for x, y, reach, tint in _NEBULAS:
        art.glow(painter, QPointF(x * box.width(), y * box.height()), reach * box.width(), QColor(tint), 105)
    sky = random.Random(5)
    for _ in range(_STARS):
        radius = 0.35 + sky.random() ** 5
        painter.setBrush(faded(STARLIGHT, sky.randint(40, 200)))
        painter.drawEllipse(QPointF(sky.random() * box.width(), sky.random() * box.height()), radius, radius)
    if battle.scenario == "planet-attack":
        _paint_planet(painter, box, top=bool(battle.side_of(PHOEBE)))
    grid = battle.grid
    for square, cell in cells.items():
        home = next((colours[side] for side in (0, 1) if not grid.depth(side, square)), None)
        painter.setPen(pen(faded(home, 110) if home else faded(DIM, 60)))
        painter.setBrush(faded(home, 24) if home else faded(STARLIGHT, 6))
        painter.drawRoundedRect(cell.adjusted(1.5, 1.5, -1.5, -1.5), 6, 6)
    for column in range(grid.columns):
        cell = cells[square := square_at(column, 0)]
        art.write(
            painter, QRectF(cell.left(), cell.bottom(), cell.width(), _RIM - 2), square[0], 11, STARLIGHT
        )
    for row in range(grid.rows):
        cell = cells[square_at(0, row)]
        art.write(
            painter, QRectF(cell.left() - _RIM, cell.top(), _RIM, cell.height()), str(row + 1), 11, STARLIGHT
        )


def _paint_planet(painter: QPainter, box: QRectF, *, top: bool) -> None:
    radius = box.width() * 1.1
    beyond = radius - box.height() * 0.11
    centre = QPointF(box.center().x(), -beyond if top else box.height() + beyond)
    air = QRadialGradient(centre, radius * 1.06)
    for stop, tint, alpha in ((0.8, "#081426", 255), (0.925, "#123c66", 255), (0.943, "#5fb4ee", 190)):
        air.setColorAt(stop, faded(QColor(tint), alpha))
    air.setColorAt(0.953, faded(QColor("#3f8fdc"), 70))
    air.setColorAt(1, faded(QColor("#3f8fdc"), 0))
    painter.setBrush(air)
    painter.drawEllipse(centre, radius * 1.06, radius * 1.06)


def paint_special(
    painter: QPainter, cell: QRectF, battle: Battle, special: Special, note: str, own: QColor
) -> None:
    """`note` is a station's weapon, where it may be shown."""
    size = cell.width()
    if special.kind == "black-hole":
        _paint_hole(painter, cell)
        _paint_pips(painter, cell, special.markers, MARKERS, GOLD)
        return
    if special.kind == "other":
        rocks = random.Random(special.square)
        painter.setPen(pen(faded(DIM, 150)))
        painter.setBrush(faded(DIM, 70))
        for number in range(9):
            centre = art.around(cell.center(), size * rocks.uniform(0.1, 0.36), number * 80)
            radius = size * rocks.uniform(0.03, 0.07)
            painter.drawPolygon(art.star(centre, radius, radius * 0.8, 3 + number % 2))
        note = special.name
    else:
        _paint_station(
            painter, cell, DIM.darker(160) if special.disabled else own if special.defence else DIM
        )
        if special.defence and not special.disabled:
            inside = STATION_SQUADRONS - len(battle.squadrons(special.square))
            _paint_pips(painter, cell, inside, STATION_SQUADRONS, own)
            return
        note = "Disabled" if special.disabled else note or "Weapon ?"
    caption = QRectF(cell.left() + 4, cell.top() + 3, size - 8, size * 0.15)
    painter.setFont(theme.font(max(8, round(size * 0.105)), bold=True))
    shown = painter.fontMetrics().elidedText(note, Qt.TextElideMode.ElideRight, int(caption.width()))
    art.write(painter, caption, shown, size * 0.105, art.DANGER if special.disabled else GOLD)


def _paint_hole(painter: QPainter, cell: QRectF) -> None:
    size = cell.width()
    art.glow(painter, cell.center(), size * 0.52, QColor("#a64dff"), 150)
    painter.save()
    painter.translate(cell.center() + QPointF(0, size * 0.03))
    painter.rotate(-22)
    art.glow(painter, QPointF(), size * 0.3, QColor("#ff9a3d"), 255)
    painter.setBrush(QColor("black"))
    painter.setPen(pen(QColor("#ffe2b0"), 1.4))
    painter.drawEllipse(QPointF(), size * 0.16, size * 0.16)
    painter.setBrush(NO_BRUSH)
    for reach, alpha in ((0.26, 255), (0.31, 190), (0.36, 120), (0.42, 60)):
        painter.setPen(pen(faded(QColor("#ffbf70"), alpha), size * 0.018))
        disc = QRectF(-reach * size, -reach * size * 0.3, 2 * reach * size, reach * size * 0.6)
        gap = round(3.0 / reach**1.7 + 10)  # the degrees that pass behind the hole
        painter.drawArc(disc, (90 + gap) * 16, (360 - 2 * gap) * 16)
    painter.restore()


def _paint_station(painter: QPainter, cell: QRectF, colour: QColor) -> None:
    size, centre = cell.width(), cell.center() + QPointF(0, cell.width() * 0.05)
    art.glow(painter, centre, size * 0.45, colour, 55)
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(faded(colour, 120), size * 0.05))
    painter.drawEllipse(centre, size * 0.29, size * 0.29)
    for angle in range(30, 390, 60):
        painter.setPen(pen(faded(colour, 120), size * 0.018))
        painter.drawLine(art.around(centre, size * 0.11, angle), art.around(centre, size * 0.27, angle))
        painter.setPen(pen(colour, size * 0.055))
        painter.drawLine(art.around(centre, size * 0.28, angle), art.around(centre, size * 0.33, angle))
    painter.setPen(pen(colour, 1.2))
    painter.setBrush(faded(colour, 90))
    painter.drawPolygon(art.star(centre, size * 0.11, size * 0.11, 3))


def _paint_pips(painter: QPainter, cell: QRectF, lit: int, count: int, colour: QColor) -> None:
    step = cell.width() * 0.115
    painter.setPen(pen(faded(colour, 200)))
    for number in range(count):
        painter.setBrush(colour if number < lit else faded(VOID, 160))
        centre = QPointF(cell.center().x() + (number - (count - 1) / 2) * step, cell.top() + step)
        painter.drawEllipse(centre, step * 0.32, step * 0.32)


def paint_shelters(painter: QPainter, battle: Battle, cells: dict[str, QRectF]) -> None:
    for token in battle.tokens_of("sanctuary"):
        area = cells[token.square]
        for square in battle.grid.neighbours(token.square):
            area = area.united(cells[square])
        painter.setPen(pen(art.SHELTER, 1.5, dashed=True))
        painter.setBrush(faded(art.SHELTER, 30))
        painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 14, 14)


def paint_tokens(painter: QPainter, battle: Battle, cells: dict[str, QRectF], colours: Colours) -> None:
    """In the middle of an empty square, and otherwise down its right edge."""
    tokens = [token for token in battle.tokens.values() if token.kind != "sanctuary"]
    for square in dict.fromkeys(token.square for token in tokens):
        cell, here = cells[square], [token for token in tokens if token.square == square]
        size, roomy = cell.width(), len(here) < 4 and not battle.at(square) and square not in battle.specials
        radius = size * (0.12 if roomy else 0.08)
        for number, token in enumerate(here):
            centre = cell.topRight() + QPointF(-1.6, 1.6 + 2.1 * number) * radius
            if roomy:
                centre = cell.center() + QPointF((number - (len(here) - 1) / 2) * radius * 2.5, 0)
            own, bomb = colours[token.side], token.kind == "bomb"
            art.glow(painter, centre, radius * 2.2, QColor("#b6ff4d") if bomb else own, 120)
            painter.setPen(pen(own.lighter(130), 1.3))
            painter.setBrush(VOID if bomb else own.darker(170))
            if bomb:
                painter.drawEllipse(centre, radius, radius)
                painter.setPen(NO_PEN)
                painter.setBrush(QColor("#c9ff6b"))
                inner = QRectF(centre - QPointF(0.8, 0.8) * radius, centre + QPointF(0.8, 0.8) * radius)
                for angle in (0, 120, 240):
                    painter.drawPie(inner, angle * 16, 60 * 16)
            else:
                painter.drawPolygon(art.star(centre, radius, radius * 0.58, 8))
                art.glow(painter, centre, radius * 0.5, art.DANGER, 255)
