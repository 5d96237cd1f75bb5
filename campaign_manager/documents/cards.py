"""Cards to cut out: poker-sized, nine a page, with cut marks."""

from collections.abc import Callable, Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import chamfered, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, INK
from campaign_manager.journal.records import Record


class CardSize(Record):
    width: float
    height: float
    across: int
    down: int


# The same on A4 and Letter, so that they fit sleeves. Each fills the space of nine poker cards, or less.
POKER = CardSize(63 * mm, 88 * mm, 3, 3)
LARGE = CardSize(94.5 * mm, 132 * mm, 2, 2)
FULL_PAGE = CardSize(189 * mm, 264 * mm, 1, 1)
SAFE_MARGIN = 3 * mm  # scissors wander this far

# Draws one card, from an origin at its lower left. Whatever strays outside it is clipped.
Card = Callable[[Canvas], None]

_MARK_GAP, _MARK_END = 0.8 * mm, 3.3 * mm


def add_cards(sheet: Sheet, cards: Sequence[Card], size: CardSize = POKER) -> None:
    """Adds pages of cards, in reading order. Cards touch, so one cut serves two."""
    a_page = size.across * size.down
    for first in range(0, len(cards), a_page):
        sheet.whole_page(partial(_paint_page, cards[first : first + a_page], size, sheet.page_size))


def draw_frame(canvas: Canvas, band: float) -> None:
    """A poker card's border, and a dark band of that height at its top for the name."""
    width, top = POKER.width - 2 * SAFE_MARGIN, POKER.height - SAFE_MARGIN
    outline(canvas, chamfered(SAFE_MARGIN, SAFE_MARGIN, width, top - SAFE_MARGIN, 5), stroke=ACCENT)
    shoulders = chamfered(SAFE_MARGIN, top - band, width, band, 5)[4:]
    outline(canvas, [(SAFE_MARGIN, top - band), (SAFE_MARGIN + width, top - band), *shoulders], fill=ACCENT)


def _paint_page(cards: Sequence[Card], size: CardSize, page: tuple[float, float], canvas: Canvas) -> None:
    left = (page[0] - size.across * size.width) / 2
    top = (page[1] + size.down * size.height) / 2
    for index, card in enumerate(cards):
        row, column = divmod(index, size.across)
        canvas.saveState()
        canvas.translate(left + column * size.width, top - (row + 1) * size.height)
        edge = canvas.beginPath()
        edge.rect(0, 0, size.width, size.height)
        canvas.clipPath(edge, stroke=0, fill=0)
        card(canvas)
        canvas.restoreState()

    columns, rows = min(len(cards), size.across), -(-len(cards) // size.across)
    right, bottom = left + columns * size.width, top - rows * size.height
    for x in (left + column * size.width for column in range(columns + 1)):
        rule(canvas, (x, top + _MARK_GAP), (x, top + _MARK_END), INK, 0.4)
        rule(canvas, (x, bottom - _MARK_GAP), (x, bottom - _MARK_END), INK, 0.4)
    for y in (top - row * size.height for row in range(rows + 1)):
        rule(canvas, (left - _MARK_GAP, y), (left - _MARK_END, y), INK, 0.4)
        rule(canvas, (right + _MARK_GAP, y), (right + _MARK_END, y), INK, 0.4)
