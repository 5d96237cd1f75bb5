"""Tables that always fit the page's width, and repeat their header on each page."""

from collections.abc import Sequence
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.platypus import Flowable, LongTable

from campaign_manager.documents.fonts import font_of
from campaign_manager.documents.styles import ACCENT, BODY, LABEL, RULE, WASH, Align, Style, Text, spans_of
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.journal.records import Record

Cell = Text | Flowable

_PADDING = 5


class Column(Record):
    title: str
    align: Align = "left"
    style: Style = BODY
    grows: bool = False  # takes a share of the spare width


def fitted(natural: Sequence[float], grows: Sequence[bool], available: float) -> list[float]:
    """Widths that add up to `available`. When short of room, only the widest columns give way."""
    spare = available - sum(natural)
    if spare >= 0:
        takers = grows if any(grows) else [True] * len(natural)
        return [width + spare * takes / sum(takers) for width, takes in zip(natural, takers, strict=True)]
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
    padding: float = 3.5,
) -> LongTable:
    """`caption` is a line above the header that repeats with it. `shaded` holds indexes into `rows`."""
    header = [Column(column.title, column.align, LABEL) for column in columns]
    styled = [(header, [column.title for column in columns]), *((columns, row) for row in rows)]
    needs = [
        [_natural_width(typesetter, cell, column.style) for column, cell in zip(kinds, row, strict=True)]
        for kinds, row in styled
    ]
    natural = [max(column) for column in zip(*needs, strict=True)]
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
    # A row is split between pages only as a last resort, when it would not fit otherwise.
    return LongTable(data, widths, style=commands, repeatRows=top + 1, splitInRow=1, spaceAfter=4)


def _natural_width(typesetter: Typesetter, cell: Cell, style: Style) -> float:
    content = cell.minWidth() if isinstance(cell, Flowable) else typesetter.width(cell, style)
    return content + 2 * _PADDING + 0.5


def _ruling(columns: Sequence[Column], top: int, padding: float) -> list[Any]:
    everywhere = ((0, 0), (-1, -1))
    return [
        ("FONT", *everywhere, font_of(BODY.face), BODY.size, BODY.leading),
        ("TEXTCOLOR", *everywhere, HexColor(BODY.colour)),
        ("VALIGN", *everywhere, "TOP"),
        ("LEFTPADDING", *everywhere, _PADDING),
        ("RIGHTPADDING", *everywhere, _PADDING),
        ("TOPPADDING", *everywhere, padding),
        ("BOTTOMPADDING", *everywhere, padding - 1),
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
