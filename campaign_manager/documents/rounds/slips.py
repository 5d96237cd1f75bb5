"""A slip for each table, on which its players write the result."""

from functools import partial
from urllib.parse import quote

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, chamfered, outline, rule
from campaign_manager.documents.qr_codes import draw_qr_code
from campaign_manager.documents.rounds.pairings import NO_ROUND, round_named
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, INK, MUTED, NOTE, QUIET, STRONG, Style
from campaign_manager.games.common.fixtures import fixture_rows
from campaign_manager.games.common.fixtures.state import Club, HasClub
from campaign_manager.games.common.names import short_name

_TO_A_PAGE = 5
_BOX, _ROW, _CODE = 19 * mm, 11 * mm, 24 * mm


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    club = state.club
    round_ = round_named(sheet, club, only)
    if not (games := [row for row in fixture_rows.pairings(club, round_) if round_ and row.game]):
        sheet.notice("That round has no games." if round_ else NO_ROUND)
    height = (sheet.height - 1) / _TO_A_PAGE
    sheet.add(*(Picture(sheet.width, height, partial(_paint, sheet, club, game, height)) for game in games))


def _paint_code(sheet: Sheet, game: fixture_rows.PairingRow, bottom: float, canvas: Canvas) -> None:
    draw_qr_code(canvas, f"{sheet.address}/game/{quote(game.game_id)}", sheet.width - _CODE, bottom, _CODE)
    wifi = (
        []
        if sheet.address.startswith("https:")
        else ["Join the Wi-Fi", f"“{sheet.network}”" if sheet.network else "of the organiser"]
    )
    for place, words in enumerate([*wifi, "Scan to report"], 1):
        middle = sheet.width - _CODE / 2
        sheet.typesetter.draw(canvas, middle, bottom - 4 - 9 * place, words, NOTE, "centre", _CODE + 12)


def _paint(sheet: Sheet, club: Club, game: fixture_rows.PairingRow, height: float, canvas: Canvas) -> None:
    draw, top, right = sheet.typesetter.draw, height - 26, sheet.width
    if sheet.address:
        _paint_code(sheet, game, top + 14 - _CODE, canvas)
        right -= _CODE + 8 * mm
    draw(canvas, 0, top, f"Table {game.table}", Style("display", 20, ACCENT))
    about = " · ".join((sheet.moment, game.game, sheet.owner))
    draw(canvas, 105, top, about, QUIET, within=right - 105)
    boxes = [*filter(None, [club.format.heading]), *club.settings.further_scores, "Won", "Initials"]
    width = min(_BOX, right * 0.55 / len(boxes))
    left = right - width * len(boxes)
    for place, title in enumerate(boxes):
        draw(canvas, left + place * width, top - 18, title, NOTE, within=width - 4)
    for side, name in enumerate(game.players):
        bottom = top - 22 - (side + 1) * _ROW
        draw(
            canvas,
            0,
            bottom + 13,
            short_name(name) if name[48:] else name,
            STRONG.sized(12),
            within=left - 10,
        )
        for place in range(len(boxes)):
            outline(canvas, chamfered(left + place * width, bottom + 3, width - 4, _ROW - 4, 2), stroke=INK)
    drawn = (
        "A knockout game cannot be drawn."
        if club.fixtures[game.game_id].slot
        else "For a draw, tick neither."
    )
    draw(canvas, 0, top - 34 - 2 * _ROW, f"Tick who won. {drawn} Both initial it, and hand it in.", NOTE)
    canvas.setDash(4, 4)
    rule(canvas, (0, 0), (sheet.width, 0), MUTED, 0.5)
