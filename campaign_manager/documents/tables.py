"""Tables that always fit the page's width, and repeat their header on each page."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.platypus import Flowable, LongTable, Table

from campaign_manager.documents.fonts import font_of
from campaign_manager.documents.styles import (
    ACCENT,
    BODY,
    LABEL,
    RULE,
    STRONG,
    WASH,
    WHITE,
    Align,
    Style,
    Text,
    spans_of,
)
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.journal.records import Record

Cell = Text | Flowable

_PADDING = 5
_ROW_PADDING = 3.5
MOST_TIGHTENING = 4  # of a row of the usual padding, in points
_NARROW = 80
_TALLEST_WHOLE_ROW = 300
_ENDLESS = 1e9
_ALL = ((0, 0), (-1, -1))


class Column(Record):
    title: str
    align: Align = "left"
    style: Style = BODY
    grows: bool = False  # takes a share of the spare width


class _Table(LongTable):
    """Moves a row whole to the next page, unless it is so tall that it might not fit there either."""

    def split(self, availWidth: float, availHeight: float) -> list[Flowable]:
        self.splitInRow = int(availHeight > _TALLEST_WHOLE_ROW)
        return super().split(availWidth, availHeight)


RANK = Column("Rank", "right", STRONG)


def fitted(natural: Sequence[float], grows: Sequence[bool], available: float) -> list[float]:
    """Widths that add up to `available`. When short of room, only the widest columns give way."""
    spare = available - sum(natural)
    if spare >= 0:
        takers = grows if any(grows) else [True] * len(natural)
        return [
            width + (spare if takes else 0) / sum(takers)
            for width, takes in zip(natural, takers, strict=True)
        ]
    cap = available
    for narrower, width in enumerate(sorted(natural)):
        cap = available / (len(natural) - narrower)
        if width > cap:
            break
        available -= width
    return [min(width, cap) for width in natural]


def table(
    typesetter: Typesetter,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Cell]],
    width: float,
    *,
    caption: Text = "",
    shaded: Sequence[int] = (),
    padding: float = _ROW_PADDING,
) -> LongTable:
    """Makes a table. `caption` repeats above its header, and `shaded` holds indexes into `rows`."""
    header = [Column(column.title, column.align, LABEL) for column in columns]
    styled = [(header, [column.title for column in columns]), *((columns, row) for row in rows)]
    needs = [
        [_natural_width(typesetter, cell, column.style) for column, cell in zip(kinds, row, strict=True)]
        for kinds, row in styled
    ]
    natural = [max(column) for column in zip(*needs, strict=True)]
    if sum(natural) > width:
        natural = [_usual_width(column) for column in zip(*needs, strict=True)]
    widths = fitted(natural, [column.grows for column in columns], width)

    top = 1 if caption else 0
    commands = _ruling(columns, top, padding)
    commands += [("BACKGROUND", (0, top + 1 + row), (-1, top + 1 + row), HexColor(WASH)) for row in shaded]
    data: list[list[Any]] = []
    if caption:
        data.append([typesetter.paragraph(caption), *[""] * (len(columns) - 1)])
        commands += [("SPAN", (0, 0), (-1, 0)), ("LEFTPADDING", (0, 0), (-1, 0), 0)]
    for (kinds, row), need in zip(styled, needs, strict=True):
        data.append([])
        for x, (column, cell) in enumerate(zip(kinds, row, strict=True)):
            content, extra = _set(typesetter, cell, column, need[x] <= widths[x], (x, len(data) - 1))
            data[-1].append(content)
            commands += extra
    return _Table(data, widths, style=commands, repeatRows=top + 1, spaceAfter=4)


def tighten(rows: Table, by: float) -> None:
    """Take that much from the height of each row of a table with the usual padding."""
    padding = _ROW_PADDING - by / 2
    rows.setStyle([("TOPPADDING", *_ALL, padding), ("BOTTOMPADDING", *_ALL, padding - 1)])


def height_of(parts: Sequence[Flowable], width: float) -> float:
    return sum(part.wrap(width, _ENDLESS)[1] + part.getSpaceBefore() + part.getSpaceAfter() for part in parts)


def tile_row(typesetter: Typesetter, tiles: Sequence[tuple[str, Text]], width: float) -> Table:
    cells = [[typesetter.paragraph(label, LABEL), typesetter.paragraph(text)] for label, text in tiles]
    commands: list[Any] = [
        ("FONT", *_ALL, font_of(BODY.face)),
        ("VALIGN", *_ALL, "TOP"),
        ("BACKGROUND", *_ALL, HexColor(WASH)),
        ("LINEBEFORE", (1, 0), (-1, 0), 6, HexColor(WHITE), "butt"),
        *((f"{side}PADDING", *_ALL, 7) for side in ("TOP", "BOTTOM", "RIGHT")),
        ("LEFTPADDING", *_ALL, 11),
    ]
    return Table([cells], width / len(tiles), style=commands, spaceAfter=8)


def two_columns(blocks: Sequence[Sequence[Flowable]], width: float, gutter: float) -> Table:
    """Whole blocks, in order, divided so that the columns are as even as they can be."""
    heights = [height_of(block, width) for block in blocks]
    above = [0.0, *accumulate(heights)]
    # Of two even cuts the later is taken, so that a lone block stands on the left.
    cut = min(reversed(range(len(above))), key=lambda at: abs(2 * above[at] - above[-1]))
    left, right = ([part for block in side for part in block] for side in (blocks[:cut], blocks[cut:]))
    commands: list[Any] = [
        ("FONT", *_ALL, font_of(BODY.face)),
        ("VALIGN", *_ALL, "TOP"),
        *((f"{side}PADDING", *_ALL, 0) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
    ]
    return Table([[left or "", "", right or ""]], [width, gutter, width], style=commands)


def _natural_width(typesetter: Typesetter, cell: Cell, style: Style) -> float:
    content = cell.minWidth() if isinstance(cell, Flowable) else typesetter.width(cell, style)
    return content + 2 * _PADDING + 0.5


def _usual_width(needs: Sequence[float]) -> float:
    """A width for nine cells in ten, so that one long name does not squeeze the other columns."""
    return max(sorted(needs)[len(needs) * 9 // 10], min(max(needs), _NARROW))


def _ruling(columns: Sequence[Column], top: int, padding: float) -> list[Any]:
    return [
        ("FONT", *_ALL, font_of(BODY.face), BODY.size, BODY.leading),
        ("TEXTCOLOR", *_ALL, HexColor(BODY.colour)),
        ("VALIGN", *_ALL, "TOP"),
        ("LEFTPADDING", *_ALL, _PADDING),
        ("RIGHTPADDING", *_ALL, _PADDING),
        ("TOPPADDING", *_ALL, padding),
        ("BOTTOMPADDING", *_ALL, padding - 1),
        ("LINEBELOW", (0, top + 1), (-1, -1), 0.3, HexColor(RULE)),
        ("LINEBELOW", (0, top), (-1, top), 0.9, HexColor(ACCENT)),
        *(("ALIGN", (x, 0), (x, -1), column.align.upper()) for x, column in enumerate(columns)),
    ]


def _set(
    typesetter: Typesetter, cell: Cell, column: Column, fits: bool, at: tuple[int, int]
) -> tuple[str | Flowable, list[Any]]:
    """A cell's content and its style commands. A plain string is four times faster than a paragraph."""
    if isinstance(cell, Flowable):
        return cell, []
    spans = spans_of(cell, column.style)
    if fits and len(spans) == 1 and "\n" not in spans[0].words:
        style = spans[0].style
        runs = typesetter.runs(spans[0].words, style)
        if len(runs) == 1:
            font, words = runs[0]
            if style == BODY and font == font_of(BODY.face):
                return words, []
            return words, [
                ("FONT", at, at, font, style.size, style.leading),
                ("TEXTCOLOR", at, at, HexColor(style.colour)),
            ]
    return typesetter.paragraph(cell, column.style, column.align), []
