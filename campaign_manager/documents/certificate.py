"""A framed certificate that fills a landscape page."""

import math
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.drawing import Picture, Point, chamfered, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, INK, MUTED, NOTE, WHITE, Style
from campaign_manager.games.common.days import long_date
from campaign_manager.journal.records import Record

GOLD = "#a67c1f"
_CROWN = ((-15, -7), (-19, 12), (-8.5, 3), (0, 18), (8.5, 3), (19, 12), (15, -7))
_CROWN_BAND = ((-15, -10), (15, -10), (15, -14), (-15, -14))
_DESIGN_HEIGHT = 490  # heights below are measured on a frame this tall, and centred in the real one


class Certificate(Record):
    emblem: Literal["crown", "star"]
    preamble: str
    name: str
    link: str  # the words between the name and the honour
    honour: str
    citation: str
    signer: str
    affiliation: str = ""
    proviso: str = ""  # stamped on the frame, such as "Provisional"


def add_certificate(sheet: Sheet, certificate: Certificate) -> None:
    width, height = sheet.width, sheet.height - 1

    def paint(canvas: Canvas) -> None:
        paint_frame(canvas, width, height)
        if certificate.proviso:
            _stamp(sheet, canvas, certificate.proviso.upper())
        canvas.translate(width / 2, (height - _DESIGN_HEIGHT) / 2)
        _wording(sheet, canvas, certificate)
        _signatures(sheet, canvas, certificate.signer)
        canvas.translate(0, 412)
        paint_emblem(canvas, certificate.emblem)

    sheet.new_page()
    sheet.add(Picture(width, height, paint))


def paint_frame(canvas: Canvas, width: float, height: float) -> None:
    for inset, cut, colour, weight in ((2, 30, ACCENT, 4), (9, 26, GOLD, 1), (13, 23.7, GOLD, 0.4)):
        corners = chamfered(inset, inset, width - 2 * inset, height - 2 * inset, cut)
        outline(canvas, corners, stroke=colour, weight=weight)
    for x, inward in ((0.0, 22), (width, -22)):
        for y, upward in ((0.0, 22), (height, -22)):
            outline(canvas, [(x, y), (x + inward, y), (x, y + upward)], fill=GOLD)


def _stamp(sheet: Sheet, canvas: Canvas, words: str) -> None:
    style, middle = Style("display", 11, WHITE), sheet.width / 2
    half = sheet.typesetter.width(words, style) / 2 + 14
    corners = [(middle - half - 20, 2), (middle + half + 20, 2), (middle + half, 27), (middle - half, 27)]
    outline(canvas, corners, fill=ACCENT)
    sheet.typesetter.draw(canvas, middle, 10, words, style, "centre")


def _wording(sheet: Sheet, canvas: Canvas, certificate: Certificate) -> None:
    typesetter, room = sheet.typesetter, sheet.width - 120

    def line(y: float, words: str, style: Style) -> None:
        """Writes one line if that stays legible, or else two smaller ones about the same baseline."""
        single = typesetter.shrunk(words, style, room, max(9, style.size / 2))
        if typesetter.width(words, single) <= room:
            typesetter.draw(canvas, 0, y, words, single, "centre")
            return
        small = typesetter.shrunk(words, single, room * 1.6, 4)
        paragraph = typesetter.paragraph(words, small, "centre")
        paragraph.drawOn(canvas, -room / 2, y + style.size / 3 - paragraph.wrap(room, sheet.height)[1] / 2)

    prose = Style(size=12, colour=MUTED)
    line(342, sheet.owner, Style("display", 17, ACCENT))
    line(308, certificate.preamble, prose)
    line(260, certificate.name, Style("display", 44))
    line(233, certificate.affiliation, Style("bold", 13, MUTED))
    line(205, certificate.link, prose)
    line(166, certificate.honour.upper(), Style("display", 32, ACCENT))
    for side in (-1, 1):
        rule(canvas, (side * 10, 148), (side * 130, 148), GOLD)
    outline(canvas, _star(0, 148, 5.5, 2, points=4), fill=GOLD)
    line(124, certificate.citation, Style(size=11))


def _signatures(sheet: Sheet, canvas: Canvas, signer: str) -> None:
    draw = sheet.typesetter.draw
    for middle, label in ((-200, "Date"), (200, signer)):
        rule(canvas, (middle - 85, 62), (middle + 85, 62), INK, 0.5)
        draw(canvas, middle, 50, label, NOTE.sized(8.5), "centre")
    draw(canvas, -200, 68, long_date(sheet.today), Style(size=11), "centre")


def paint_emblem(canvas: Canvas, emblem: str) -> None:
    """A winged medallion about the origin."""
    for side in (-1, 1):
        for y, reach in ((12, 150), (0, 122), (-12, 94)):
            feather = [(46, y + 4), (reach, y + 4), (reach - 12, y - 3), (46, y - 3)]
            outline(canvas, [(side * x, height) for x, height in feather], fill=GOLD)
    outline(canvas, _star(0, 0, 42, 37.5, points=32), fill=GOLD)
    canvas.setFillColor(HexColor(ACCENT))
    canvas.setStrokeColor(HexColor(WHITE))
    canvas.setLineWidth(1.5)
    canvas.circle(0, 0, 33, stroke=1, fill=1)
    for shape in (_CROWN, _CROWN_BAND) if emblem == "crown" else (_star(0, 0, 23, 9.2, points=5),):
        outline(canvas, shape, fill=WHITE)


def _star(x: float, y: float, outer: float, inner: float, points: int) -> list[Point]:
    corners = ((inner if turn % 2 else outer, math.pi * turn / points) for turn in range(2 * points))
    return [(x + radius * math.sin(angle), y + radius * math.cos(angle)) for radius, angle in corners]
