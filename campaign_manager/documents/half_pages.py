"""Two forms to a page, with a line to cut along."""

from collections.abc import Sequence
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.platypus import Flowable, KeepInFrame, Table

from campaign_manager.documents.fonts import font_of
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, MUTED
from campaign_manager.documents.tables import height_of

_CLEAR = 9  # on each side of the cut
_MOST_SHRINKING = 0.85  # any smaller, and a box has no room for a pencil


def fits_half(sheet: Sheet, form: Sequence[Flowable]) -> bool:
    return height_of(form, sheet.width) * _MOST_SHRINKING <= _room(sheet)


def add_halves(sheet: Sheet, forms: Sequence[Sequence[Flowable]]) -> None:
    """Adds forms two to a page. Each must pass `fits_half`."""
    cells = ((0, 0), (-1, -1))
    style: list[Any] = [
        ("FONT", *cells, font_of(BODY.face), 1, 1),
        ("VALIGN", *cells, "TOP"),
        *((f"{side}PADDING", *cells, 0) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
        ("TOPPADDING", (0, 1), (0, 1), _CLEAR),
        ("LINEBELOW", (0, 0), (0, 0), 0.5, HexColor(MUTED), "butt", (4, 4)),
    ]
    for first in range(0, len(forms), 2):
        pair = [KeepInFrame(sheet.width, _room(sheet), list(form)) for form in forms[first : first + 2]]
        rows: list[list[Any]] = [[pair[0]], [pair[1] if pair[1:] else ""]]
        sheet.new_page()
        sheet.add(Table(rows, [sheet.width], [_room(sheet) + _CLEAR] * 2, style=style))


def _room(sheet: Sheet) -> float:
    return sheet.height / 2 - _CLEAR - 1
