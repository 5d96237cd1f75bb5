"""Paper ships and beacons, and the two arc templates. All are drawn at true size."""

from collections import Counter
from functools import partial
from math import cos, radians, sin

from reportlab.lib.colors import HexColor
from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.billion_suns.parts import paint_arc, paint_hull
from campaign_manager.documents.drawing import Picture, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, HEADING, INK, MUTED, NOTE, RULE, WASH, WHITE, Style
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.billion_suns.classes import ARCS, inches
from campaign_manager.games.billion_suns.state import BEACONS, SEAT_LETTERS, Season

_TOKEN, _PITCH, _ACROSS = 27 * mm, 30 * mm, 6
_SHIPS_EACH = 12
_PRIMARY_INCHES, _AUXILIARY_INCHES = 6, 3  # the longest that fit on either paper


def build(sheet: Sheet, season: Season, only: str) -> None:
    typesetter = sheet.typesetter
    sheet.begin_page()
    sheet.paragraph(
        "Print at 100%, not fitted to the page. Cut along the outer lines, and measure from the centres.",
        NOTE,
    )
    sheet.heading("Beacons", room=_PITCH)
    sheet.add(Picture(sheet.width, _PITCH, partial(_beacons, typesetter, season)))
    seats = max((len(fixture.players) for fixture in season.club.unplayed()), default=2)
    bought = Counter(
        (battle.id, ship.owner) for battle in season.live_battles() for ship in battle.ships.values()
    )
    ships_each = max([_SHIPS_EACH, *bought.values()])
    for letter in SEAT_LETTERS[:seats]:
        sheet.heading(f"Player {letter}'s ships", room=_PITCH)
        for first in range(1, ships_each + 1, _ACROSS):
            sheet.add(Picture(sheet.width, _PITCH, partial(_ships, typesetter, letter, first)))
    sheet.new_page()
    sheet.paragraph("Put a template's point on the ship's centre, with the middle line over its bow.", NOTE)
    for name, reach in (("auxiliary", _AUXILIARY_INCHES), ("primary", _PRIMARY_INCHES)):
        sheet.add(
            Picture(
                sheet.width, reach * inch + 5, partial(_template, typesetter, sheet.width / 2, name, reach)
            )
        )


def _ships(typesetter: Typesetter, letter: str, first: int, canvas: Canvas) -> None:
    """Ship tokens with their arcs. Players alternate dark and pale hulls, for a mono printer."""
    radius, dark = _TOKEN / 2, SEAT_LETTERS.index(letter) % 2 == 0
    for place in range(_ACROSS):
        x, y = (place + 0.5) * _PITCH, _PITCH / 2
        paint_arc(canvas, x, y, radius, 360, WHITE, INK)
        paint_arc(canvas, x, y, radius, ARCS["auxiliary"], WASH, MUTED)
        paint_arc(canvas, x, y, radius, ARCS["primary"], RULE, MUTED)
        paint_hull(canvas, x, y + 4, 15, 0, ACCENT)
        if not dark:
            paint_hull(canvas, x, y + 3, 10, 0, WHITE)
        typesetter.draw(canvas, x, y - 18, f"{letter}{first + place}", Style("display", 11), "centre")
        rule(canvas, (x - 18, y - 30), (x + 18, y - 30), RULE, 0.5)


def _beacons(typesetter: Typesetter, season: Season, canvas: Canvas) -> None:
    for place, (beacon, sector) in enumerate(BEACONS.items()):
        x, y = (place + 0.5) * _PITCH, _PITCH / 2
        paint_arc(canvas, x, y, _TOKEN / 2, 360, WHITE, INK)
        outline(
            canvas,
            [(x + 19 * cos(radians(a)), y + 19 * sin(radians(a))) for a in range(0, 360, 60)],
            fill=ACCENT,
        )
        typesetter.draw(canvas, x, y - 6, str(beacon), Style("display", 18, WHITE), "centre")
        typesetter.draw(canvas, x, y + 22, f"Sector {sector}", NOTE, "centre")
        typesetter.draw(canvas, x, y - 27, f"Within {inches(season.settings.control_range)}", NOTE, "centre")


def _template(typesetter: Typesetter, x: float, name: str, reach: int, canvas: Canvas) -> None:
    degrees = ARCS["primary" if name == "primary" else "auxiliary"]
    paint_arc(canvas, x, 0, reach * inch, degrees, WASH, INK)
    canvas.setStrokeColor(HexColor(MUTED))
    for mark in range(1, reach + 1):
        radius = mark * inch
        canvas.arc(x - radius, -radius, x + radius, radius, 90 - degrees / 2, degrees)
        typesetter.draw(canvas, x + 3, radius - 11, inches(mark), Style("bold", 8))
    rule(canvas, (x, 0), (x, reach * inch), INK, 0.5)
    typesetter.draw(canvas, x - 6, (reach - 0.55) * inch, name.capitalize(), HEADING, "right")
    typesetter.draw(canvas, x + 6, (reach - 0.55) * inch, f"{degrees}°", HEADING)
