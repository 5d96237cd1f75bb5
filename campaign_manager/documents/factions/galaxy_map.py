"""The galaxy, grid by grid, with an index of its systems. Factions are told apart by their numbers."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import (
    ACCENT,
    INK,
    LABEL,
    MUTED,
    NOTE,
    QUIET,
    RULE,
    STRONG,
    WHITE,
    Style,
)
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.labels import Site, place_labels
from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.grids import column_name, grid_name
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.systems import Look, Mark, goods_in_words, marks, systems

_EDGE = 14
_MOST_GRIDS = 6  # each way on a page, which keeps names legible
_NAME, _NUMBER = Style(size=7), Style("bold", 7, WHITE)
_KEY = (
    ("Control", Look(controller=(0, ""))),
    ("Outpost", Look(outposts=(0,))),
    ("Fleet", Look(deep_space=True, fleets=(0,))),
    ("Garrison", Look(garrison=True)),
    ("Blockade", Look(besieger=0)),
    ("Subjugated", Look(besieger=0, subjugated=True)),
    ("Dropped goods", Look(deep_space=True, goods=True)),
)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    found = marks(galaxy)
    if not found:
        sheet.notice("No system has been charted yet.")
        return
    left, top = min(round(m.x) for m in found), min(round(m.y) for m in found)
    pages: dict[tuple[int, int], list[Mark]] = {}
    for mark in found:
        pages.setdefault(
            ((round(mark.y) - top) // _MOST_GRIDS, (round(mark.x) - left) // _MOST_GRIDS), []
        ).append(mark)
    for _, part in sorted(pages.items()):
        sheet.begin_page()
        sheet.add(_chart(sheet, part), _key(sheet))
        sheet.paragraph(
            " · ".join(f"{_number(f.colour)}: {f.name}" for f in galaxy.factions.values()), STRONG
        )
    _index(sheet, galaxy)


def _number(colour: int) -> str:
    return str(colour + 1)


def _chart(sheet: Sheet, part: list[Mark]) -> Picture:
    columns, rows = (
        range(min(v), max(v) + 1) for v in ([round(m.x) for m in part], [round(m.y) for m in part])
    )
    side = min((sheet.width - _EDGE) / len(columns), (sheet.height - 190) / len(rows), 150)
    width, height, setter = side * len(columns), side * len(rows), sheet.typesetter
    at = {m.id: (_EDGE + (m.x - columns[0] + 0.5) * side, (m.y - rows[0] + 0.5) * side) for m in part}
    sites = [
        Site(
            m.id,
            at[m.id],
            (min(setter.width(m.name, _NAME), side * 0.55) + 1, 8),
            [(-9, -9, 9 + 9 * len(m.look.fleets[:3]), 9)],
        )
        for m in part
    ]
    labels = place_labels(sites, 0.5)

    def paint(canvas: Canvas) -> None:
        for n in range(len(columns) + 1):
            rule(canvas, (_EDGE + n * side, 0), (_EDGE + n * side, height), RULE, 0.5)
        for n in range(len(rows) + 1):
            rule(canvas, (_EDGE, n * side), (_EDGE + width, n * side), RULE, 0.5)
        for n, column in enumerate(columns):
            setter.draw(canvas, _EDGE + (n + 0.5) * side, height + 4, column_name(column), LABEL, "centre")
        for n, row in enumerate(rows):
            setter.draw(canvas, _EDGE - 4, height - (n + 0.5) * side - 3, str(row), LABEL, "right")
        for mark in part:
            x, y = at[mark.id][0], height - at[mark.id][1]
            _glyph(sheet, canvas, x, y, mark.look)
            if box := labels.get(mark.id):
                setter.draw(canvas, x + box[0], y - box[3] + 1.5, mark.name, _NAME, within=box[2] - box[0])

    return Picture(sheet.width, height + _EDGE, paint)


def _glyph(sheet: Sheet, canvas: Canvas, x: float, y: float, look: Look) -> None:
    draw = sheet.typesetter.draw
    canvas.setStrokeColor(HexColor(INK))
    if look.besieger is not None:
        canvas.setLineWidth(1.8 if look.subjugated else 0.9)
        canvas.setDash([] if look.subjugated else [2, 1.5])
        canvas.circle(x, y, 8.5)
        canvas.setDash([])
    if not look.deep_space:
        canvas.setLineWidth(0.75)
        canvas.setFillColor(HexColor(ACCENT if look.controller else WHITE))
        canvas.circle(x, y, 6 if look.controller else 3.5, fill=1)
    if look.controller:
        draw(canvas, x, y - 2.5, _number(look.controller[0]), _NUMBER, "centre")
    for n, colour in enumerate(look.outposts[:3]):
        left = x - 16 - 8 * n
        outline(
            canvas,
            [(left, y), (left + 7, y), (left + 7, y + 7), (left, y + 7)],
            stroke=INK,
            fill=WHITE,
            weight=0.5,
        )
        draw(canvas, left + 3.5, y + 1.5, _number(colour), Style("bold", 5.5), "centre")
    if look.garrison:
        outline(
            canvas,
            [(x - 15, y - 2), (x - 9, y - 2), (x - 9, y - 6), (x - 12, y - 9), (x - 15, y - 6)],
            fill=MUTED,
        )
    for n, colour in enumerate(look.fleets[:3]):
        left = x + (-4 if look.deep_space else 9) + 10 * n
        outline(canvas, [(left, y), (left + 10, y), (left + 5, y + 11)], fill=INK)
        draw(canvas, left + 5, y + 1, _number(colour), _NUMBER.sized(5.5), "centre")
    if look.goods:
        left, low = (x - 3, y - 4) if look.deep_space else (x + 10, y - 5)
        outline(
            canvas,
            [(left, low), (left + 3, low + 3), (left + 6, low), (left + 3, low - 3)],
            stroke=INK,
            fill=RULE,
        )


def _key(sheet: Sheet) -> Picture:
    step = (sheet.width - 16) / len(_KEY)

    def paint(canvas: Canvas) -> None:
        for n, (words, look) in enumerate(_KEY):
            _glyph(sheet, canvas, n * step + 16, 16, look)
            sheet.typesetter.draw(canvas, n * step + 28, 13.5, words, NOTE, within=step - 12)

    return Picture(sheet.width, 34, paint)


def _index(sheet: Sheet, galaxy: Galaxy) -> None:
    rows = []
    for line in systems(galaxy):
        more = ([f"Outpost: {listed(line.outposts)}"] if line.outposts else []) + (
            [line.siege] if line.siege else []
        )
        more += [f"Garrison: {each}" for each in line.garrisons] + (
            [f"Dropped: {line.unclaimed}"] if line.unclaimed else []
        )
        rows.append((line.grid, line.system, line.controller, listed(line.fleets), ". ".join(more)))
    for grid in sorted({*galaxy.adrift, *(fleet.grid for fleet in galaxy.fleets.values())}):
        fleets = listed(f.name for f in galaxy.fleets.values() if (f.grid, f.system) == (grid, ""))
        if (goods := goods_in_words(galaxy, galaxy.adrift.get(grid))) or fleets:
            rows.append((grid_name(grid), "Deep space", "", fleets, goods and f"Dropped: {goods}"))
    sheet.heading("Systems")
    columns = Column("Grid", style=QUIET), Column("System", style=STRONG), Column("Control"), Column("Fleets")
    sheet.table((*columns, Column("Also", grows=True)), rows)
