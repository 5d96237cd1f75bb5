"""A number for each table, on a page that folds into a tent."""

from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, INK, MUTED, Style
from campaign_manager.games.common.fixtures.state import HasClub

_DIGITS = Style("display", 210, INK)


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    club = state.club
    tables = {*range(1, max(len(club.active_players()) // 2, 1) + 1)}
    tables.update(game.table for game in club.fixtures.values())
    tables.update(player.table for player in club.active_players())
    for table in sorted(tables - {0}):
        sheet.new_page()
        sheet.add(Picture(sheet.width, sheet.height - 1, partial(_paint, sheet, table)))


def _paint(sheet: Sheet, table: int, canvas: Canvas) -> None:
    draw = sheet.typesetter.draw
    canvas.translate(sheet.width / 2, sheet.height / 2 - 3.5 * mm)  # the middle of the paper
    for _ in range(2):
        draw(canvas, 0, -70, "TABLE", Style("display", 24, ACCENT), "centre")
        draw(canvas, 0, -250, str(table), _DIGITS, "centre", sheet.width)
        draw(canvas, 0, -305, sheet.owner, Style("bold", 15, MUTED), "centre", sheet.width)
        canvas.rotate(180)
    canvas.setDash(4, 4)
    rule(canvas, (-sheet.width / 2, 0), (sheet.width / 2, 0), MUTED, 0.5)
