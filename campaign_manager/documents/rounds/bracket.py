"""The knockout's bracket, with room to write in those who go through."""

from functools import partial
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, chamfered, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, BODY, INK, MUTED, NOTE, RULE, STRONG, Style
from campaign_manager.games.common.fixtures.drawing import trees
from campaign_manager.games.common.fixtures.state import HasClub
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.tree import BOX_WIDTH, LINE_HEIGHT, Tree

_MATCHES_A_PAGE, _BRANCH_SCALE = 8, 0.58
_LEAST_SCALE = 0.44  # any smaller cannot be read, so a tall bracket takes several pages


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    if not (drawn := trees(state.club)):
        sheet.notice("The bracket appears here once a knockout's first round is posted.")
    for tree in drawn:
        title = tree.title
        sheet.begin_page(title)
        room = sheet.room_left() - 2
        whole = room / tree.height
        scale = min(1, sheet.width / tree.width, whole if whole >= _LEAST_SCALE else _BRANCH_SCALE)
        top = 0.0
        while top < tree.height - 1:
            if top:
                sheet.begin_page(f"{title}, continued")
            bottom = _page_end(tree, top, room / scale)
            sheet.add(Picture(sheet.width, room, partial(_paint, sheet, tree, top, bottom, scale, room)))
            top = bottom


def _page_end(tree: Tree, top: float, room: float) -> float:
    """The foot of the tree if it fits, or else of one whole branch."""
    if tree.height - top <= room + 0.01:
        return tree.height
    ends = [box.y + 2 * LINE_HEIGHT + 2 for box in tree.boxes if not box.x and box.y > top]
    return ends[_MATCHES_A_PAGE - 1] if ends[_MATCHES_A_PAGE:] else tree.height


def _paint(
    sheet: Sheet, tree: Tree, top: float, bottom: float, scale: float, room: float, canvas: Canvas
) -> None:
    draw = sheet.typesetter.draw
    canvas.translate(0, room)
    canvas.scale(scale, scale)
    for x, heading in tree.headings:
        draw(canvas, x, -14, heading, Style("display", 15, ACCENT), within=BOX_WIDTH)
    shift = top - (2 * LINE_HEIGHT if top else 0)
    for link in tree.links:
        for ends in pairwise(link):
            if min(y for _, y in ends) < bottom and max(y for _, y in ends) >= top:
                start, end = ((x, shift - min(max(y, top), bottom)) for x, y in ends)
                rule(canvas, start, end, MUTED, 1)
    for box in (each for each in tree.boxes if top <= each.y + LINE_HEIGHT < bottom):
        y = shift - box.y
        corners = chamfered(box.x, y - 2 * LINE_HEIGHT, BOX_WIDTH, 2 * LINE_HEIGHT, 4)
        outline(canvas, corners, stroke=INK, fill="#ffffff", weight=1)
        rule(canvas, (box.x, y - LINE_HEIGHT), (box.x + BOX_WIDTH, y - LINE_HEIGHT), RULE)
        draw(canvas, box.x + 2, y + 4, box.caption, NOTE.sized(11))
        for side, line in enumerate(box.lines):
            style = (STRONG if line.won else BODY).sized(14) if line.is_player else NOTE.sized(10)
            base = y - side * LINE_HEIGHT - 17
            draw(
                canvas,
                box.x + 7,
                base,
                short_name(line.text),
                style,
                within=BOX_WIDTH - 20 - 9 * len(line.score),
            )
            draw(canvas, box.x + BOX_WIDTH - 7, base, line.score, style, "right")
