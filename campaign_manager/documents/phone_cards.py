"""A card for each player, whose code lets their phone in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents import Paper, write_pages
from campaign_manager.documents.cards import POKER, SAFE_MARGIN, add_cards, draw_frame
from campaign_manager.documents.qr_codes import draw_qr_code
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, NOTE, STRONG, WHITE, Style
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

_CODE = 112  # points


class Invitation(Record):
    player: str
    link: str


def write_phone_cards(
    invitations: Sequence[Invitation], campaign: str, address: str, network: str, path: Path, paper: Paper
) -> list[str]:
    if not invitations:
        raise BadInput("Nobody has joined yet, so there is no card to print.")
    first = f"Join the Wi-Fi “{network}”" if network else "Join the scorekeeper's Wi-Fi"
    steps = ["Scan this with your camera"]
    if not address.startswith("https:"):  # such an address works from anywhere
        steps = [f"1. {first}", f"2. {steps[0]}"]

    def paint(sheet: Sheet, invitation: Invitation, canvas: Canvas) -> None:
        def line(y: float, words: str, style: Style) -> None:
            sheet.typesetter.draw(canvas, POKER.width / 2, y, words, style, "centre", POKER.width - 30)

        top = POKER.height - SAFE_MARGIN
        draw_frame(canvas, 26)
        line(top - 18, invitation.player, Style("display", 14, WHITE))
        line(top - 40, campaign, STRONG)
        for place, step in enumerate(steps):
            line(top - 55 - 12 * place, step, BODY.sized(8.5))
        draw_qr_code(canvas, invitation.link, (POKER.width - _CODE) / 2, 49, _CODE)
        line(28, address, NOTE)
        line(17, "Keep it safe: it plays as you.", NOTE)

    def fill(sheet: Sheet) -> None:
        add_cards(sheet, [partial(paint, sheet, each) for each in invitations])

    return write_pages(fill, path, paper, title="Phone cards", owner=campaign)
