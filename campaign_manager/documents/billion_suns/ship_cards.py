"""A poker-sized card for each ship class."""

from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.billion_suns.parts import paint_arc, paint_hull
from campaign_manager.documents.cards import POKER, SAFE_MARGIN, add_cards, draw_frame
from campaign_manager.documents.drawing import chamfered, outline, rule, tick_boxes
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import (
    ACCENT,
    FIGURE,
    LABEL,
    MUTED,
    NOTE,
    RULE,
    STRONG,
    WASH,
    WHITE,
    Style,
)
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.billion_suns.classes import ARCS, ShipClass, inches
from campaign_manager.games.billion_suns.state import Season

_LEFT, _RIGHT, _TOP = SAFE_MARGIN + 3, POKER.width - SAFE_MARGIN - 3, POKER.height - SAFE_MARGIN
_WIDTH = _RIGHT - _LEFT
_SMALL = Style(size=5.5, colour=MUTED)


def build(sheet: Sheet, season: Season, only: str) -> None:
    if not season.classes:
        sheet.notice("The ship table is empty. Add a class to it, and its card appears here.")
        return
    copies = max(1, POKER.across * POKER.down // len(season.classes))  # a short table fills its page
    add_cards(
        sheet, [partial(_card, sheet.typesetter, kind) for kind in season.classes for _ in range(copies)]
    )


def _card(typesetter: Typesetter, kind: ShipClass, canvas: Canvas) -> None:
    draw, middle = partial(typesetter.draw, canvas), POKER.width / 2
    draw_frame(canvas, 26)
    draw(_LEFT + 3, _TOP - 17.5, kind.name, Style("display", 12, WHITE), within=_WIDTH - 34)
    draw(_RIGHT - 13, _TOP - 15, str(kind.cost), Style("display", 14, WHITE), "centre")
    draw(_RIGHT - 13, _TOP - 22, "credits", Style(size=5.5, colour=WHITE), "centre")
    paint_hull(canvas, middle, _TOP - 49, 19, kind.mass, ACCENT)
    figures = {
        "Mass": kind.mass,
        "Thrust": inches(kind.thrust),
        "Silhouette": kind.silhouette,
        "Shields": kind.shields,
    }
    outline(canvas, chamfered(_LEFT, _TOP - 101, _WIDTH, 29, 2), fill=WASH)
    for place, (label, figure) in enumerate(figures.items()):
        x = _LEFT + (place + 0.5) * _WIDTH / len(figures)
        draw(x, _TOP - 88, str(figure), FIGURE, "centre")
        draw(x, _TOP - 97, label, LABEL.sized(6.3), "centre")
    for place, (mount, degrees) in enumerate(ARCS.items()):
        y, weapon = _TOP - 132 - place * 33, kind.weapons.get(mount)
        paint_arc(
            canvas, _LEFT + 15, y + 6, 14 if degrees > 90 else 19, degrees, RULE if weapon else WHITE, RULE
        )
        draw(_LEFT + 35, y + 21, f"{mount.capitalize()}, {degrees}°", LABEL.sized(6.3))
        draw(
            _LEFT + 35,
            y + 11.5,
            weapon.name if weapon else "None",
            STRONG if weapon else NOTE,
            within=_WIDTH - 37,
        )
        draw(_LEFT + 35, y + 2, weapon.figures if weapon else "", Style(size=8), within=_WIDTH - 37)
        rule(canvas, (_LEFT, y - 3), (_RIGHT, y - 3), RULE, 0.4)
    draw(_LEFT + 2, _TOP - 177, "Damage", LABEL.sized(6.3))
    boxes = tick_boxes(kind.silhouette)
    boxes.drawOn(canvas, _LEFT + 2, _TOP - 180 - boxes.height)
    source = typesetter.paragraph(kind.source[:150], _SMALL)
    if source.wrap(_WIDTH - 4, 9 * mm)[1] <= _TOP - 184 - boxes.height - SAFE_MARGIN:
        source.drawOn(canvas, _LEFT + 2, SAFE_MARGIN + 4)
