"""A sheet for each battle on a board, as it stands, and then a blank one for every scenario and size."""

from collections import Counter
from functools import partial

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, chamfered, outline, pencil_box, tick_boxes
from campaign_manager.documents.fleet_commander.parts import battles_for, draw_ship
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import (
    ACCENT,
    INK,
    LABEL,
    MUTED,
    NOTE,
    RULE,
    STRONG,
    WASH,
    WHITE,
    Span,
    Style,
)
from campaign_manager.documents.tables import Cell, Column
from campaign_manager.games.common.words import counted
from campaign_manager.games.fleet_commander.battle import Battle, Side
from campaign_manager.games.fleet_commander.commanders import AMYCLES, PHOEBE
from campaign_manager.games.fleet_commander.grid import place
from campaign_manager.games.fleet_commander.odds import MARKERS
from campaign_manager.games.fleet_commander.rules.deployment import station_depths
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board
from campaign_manager.games.fleet_commander.views.silhouettes import tag_of

_HEIGHT, _RIM, _ZONE_GAP = 106 * mm, 14, 12
_TINY = Style(size=6, colour=MUTED)
_BLANK_LINES = 5


def build(sheet: Sheet, season: Season, only: str) -> None:
    nobody = Side("", PHOEBE), Side("", AMYCLES)
    blanks = [Battle("", "", key, size, nobody) for key, each in SCENARIOS.items() for size in each.sizes]
    for battle in battles_for(season, only) + ([] if only else blanks):
        scenario = SCENARIOS[battle.scenario]
        sheet.begin_page("Battle sheet")
        sheet.heading(
            f"{battle.code} · {battle.title}" if battle.id else f"{scenario.title} · {battle.grid.title}"
        )
        now = f" {board.status(battle)}." if battle.id else ""
        sheet.paragraph((f"{scenario.set_up} ", Span(scenario.victory, STRONG), now))
        sheet.add(Picture(sheet.width, _HEIGHT, partial(_draw_board, sheet, battle, season.settings)))
        _add_fleets(sheet, battle)
        boxes = [
            pencil_box(sheet.typesetter, label, sheet.width / 3 - 12)
            for label in ("Winner", "Turns", "Signed")
        ]
        sheet.space(4)
        sheet.add(Picture(sheet.width, boxes[0].height, partial(_side_by_side, boxes, sheet.width / 3)))


def _side_by_side(pictures: list[Picture], step: float, canvas: Canvas) -> None:
    for number, picture in enumerate(pictures):
        picture.drawOn(canvas, number * step, 0)


def _add_fleets(sheet: Sheet, battle: Battle) -> None:
    columns, lists = [], []
    for seat, side in enumerate(battle.sides):
        who = " · ".join(filter(None, (side.name, side.faction, side.commander)))
        blank = (
            side.faction
            if battle.scenario == "planet-attack"
            else f"Player at row {battle.grid.home_row(seat)}"
        )
        columns += [Column(who if battle.id else blank, grows=True), Column("Hull left")]
        lines: list[tuple[Cell, Cell]] = [
            (
                (Span(unit.name, STRONG), Span(f"  {board.whereabouts(battle, unit)}", NOTE)),
                _track(0 if unit.fate else unit.hull),
            )
            for unit in battle.ships(seat)
        ]
        lists.append(lines or [("", _track(30))] * _BLANK_LINES)
    longest = max(map(len, lists))
    first, second = (lines + [("", "")] * (longest - len(lines)) for lines in lists)
    sheet.table(columns, [(*left, *right) for left, right in zip(first, second, strict=True)])


def _track(points: int) -> Cell:
    return tick_boxes(points, side=3 * mm) if points else ""


def _draw_board(sheet: Sheet, battle: Battle, settings: Settings, canvas: Canvas) -> None:
    grid, draw = battle.grid, sheet.typesetter.draw
    gaps = _ZONE_GAP * (grid.zones - 1)
    size = min((_HEIGHT - 2 * _RIM) / grid.rows, (sheet.width - 2 * _RIM - gaps) / grid.columns)
    left, bottom = (sheet.width - size * grid.columns - gaps) / 2, (_HEIGHT - size * grid.rows) / 2 + 4
    for square in grid.squares:
        column, row = place(square)
        x, y = left + column * size + _ZONE_GAP * grid.zone(square), bottom + row * size
        home = row in (0, grid.rows - 1)
        outline(canvas, chamfered(x, y, size, size, 0), stroke=ACCENT, fill=WASH if home else "", weight=0.6)
        if not row:
            draw(canvas, x + size / 2, y - 10, square[0], LABEL, "centre")
        if not column:
            draw(canvas, x - 8, y + size / 2 - 3, square[1:], LABEL, "centre")
        if note := _note(battle, square, settings) or "Deploy" * (home and not battle.turn.number):
            draw(canvas, x + size / 2, y + size - 8, note, _TINY, "centre", size - 4)
        _draw_square(sheet, canvas, battle, square, (x, y, size))


def _note(battle: Battle, square: str, settings: Settings) -> str:
    if special := battle.specials.get(square):
        markers = f" {special.markers}/{MARKERS}" if special.kind == "black-hole" else ""
        return "Disabled station" if special.disabled else special.title + markers
    if battle.scenario == "planet-attack" and not battle.turn.number:
        depth = battle.grid.depth(battle.side_of(PHOEBE), square)
        return "Station zone" if depth in station_depths(battle.grid.rows, settings) else ""
    return ""


def _draw_square(
    sheet: Sheet, canvas: Canvas, battle: Battle, square: str, cell: tuple[float, float, float]
) -> None:
    (x, y, size), draw = cell, sheet.typesetter.draw
    if special := battle.specials.get(square):
        hole = special.kind == "black-hole"
        canvas.setStrokeColor(HexColor(INK if hole else RULE))
        canvas.setFillColor(HexColor(INK if hole else WHITE))
        canvas.setLineWidth(2)
        canvas.circle(x + size / 2, y + size * 0.47, size * (0.18 if hole else 0.32), fill=1)
    units = sorted(battle.at(square), key=lambda unit: unit.signal)
    ships = [unit for unit in units if not unit.squadron]
    for number, unit in enumerate(ships):
        room = size / len(ships)
        centre = x + room * (number + 0.5)
        if unit.signal:
            draw(canvas, centre, y + size * 0.45, f"?{unit.signal}", STRONG, "centre", room)
        else:
            draw_ship(
                canvas,
                centre,
                y + size * 0.56,
                min(size * 0.42, room * 1.2),
                unit.ship,
                hollow=bool(unit.side),
            )
            draw(canvas, centre, y + size * 0.21, tag_of(unit.name), Style("bold", 6.5), "centre", room)
    small = Counter(token.kind for token in battle.tokens.values() if token.square == square)
    words = [counted(n, kind) for kind, n in (*small.items(), ("squadron", len(units) - len(ships))) if n]
    draw(canvas, x + size / 2, y + 3, ", ".join(words), Style("bold", 6), "centre", size - 4)
