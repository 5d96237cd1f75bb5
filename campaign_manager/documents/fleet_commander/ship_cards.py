"""A card for each ship on a board, with its hull boxes. Without a battle, one for each kind of ship."""

from collections.abc import Iterable
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.cards import POKER, Card, add_cards
from campaign_manager.documents.drawing import chamfered, outline
from campaign_manager.documents.fleet_commander import parts
from campaign_manager.documents.fleet_commander.parts import CARD_LEFT, CARD_WIDTH, Muster
from campaign_manager.documents.fleet_commander.rosters import ability_of
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import INK, LABEL, MUTED, RULE, WASH, Style
from campaign_manager.games.fleet_commander.commanders import NOBODY
from campaign_manager.games.fleet_commander.fleets import Hull
from campaign_manager.games.fleet_commander.pack import TOP_CLASS
from campaign_manager.games.fleet_commander.state import Season

_TRACK_TOP, _TRACK_HEIGHT = 33 * mm, 27 * mm


def build(sheet: Sheet, season: Season, only: str) -> None:
    fleets = [muster for battle in parts.battles_for(season, only) for muster in parts.musters(battle)]
    if not fleets and not season.pack.ships:
        sheet.notice("The club's table has no ships, and so no cards.")
    catalogue = Muster("", "", NOBODY, "", tuple(Hull(ship.name, ship) for ship in season.pack.ships))
    add_cards(sheet, ship_cards(sheet, fleets or [catalogue]))


def ship_cards(sheet: Sheet, fleets: Iterable[Muster]) -> list[Card]:
    return [partial(_draw, sheet, muster, hull) for muster in fleets for hull in muster.hulls]


def _draw(sheet: Sheet, muster: Muster, hull: Hull, canvas: Canvas) -> None:
    ship, draw, top = hull.ship, sheet.typesetter.draw, POKER.height - 47
    below = " · ".join(filter(None, (muster.faction or ship.faction or "Either faction", muster.title)))
    parts.draw_card_head(canvas, sheet, hull.name, below)
    outline(canvas, chamfered(CARD_LEFT, top - 58, CARD_WIDTH, 58, 4), fill=WASH)
    parts.draw_ship(canvas, CARD_LEFT + 36, top - 29, 27 + 5 * ship.ship_class, ship)
    for line, (label, figure) in enumerate(
        (("Class", ship.ship_class), ("Firepower", ship.firepower), ("Hull", ship.hull))
    ):
        draw(canvas, CARD_LEFT + 78, top - 16 - 17 * line, label, LABEL)
        draw(
            canvas,
            CARD_LEFT + CARD_WIDTH - 8,
            top - 17 - 17 * line,
            str(figure),
            Style("display", 14),
            "right",
        )
    ability, effect = ability_of(hull)
    draw(canvas, CARD_LEFT, top - 70, ability, Style("bold", 8.5), within=CARD_WIDTH)
    parts.draw_card_text(canvas, sheet, top - 73, effect, Style(size=7, colour=MUTED))
    _draw_track(sheet, canvas, hull)


def _draw_track(sheet: Sheet, canvas: Canvas, hull: Hull) -> None:
    """Draws the hull boxes, counting down. A class-5 ship's halfway box is marked, for a Duel."""
    points = hull.ship.hull
    across = next(n for n in (8, 10, 12) if -(-points // n) * CARD_WIDTH / n <= _TRACK_HEIGHT)
    step = CARD_WIDTH / across

    def corner(box: int) -> tuple[float, float]:
        return CARD_LEFT + box % across * step, _TRACK_TOP - (box // across + 1) * step

    x, y = corner(points)
    if hull.ship.ship_class == TOP_CLASS and points % across < across - 1 and y >= _TRACK_TOP - _TRACK_HEIGHT:
        sheet.typesetter.draw(canvas, x + 2, y + step / 2 - 2, "Shaded: half", Style(size=5.5, colour=MUTED))
    for box in range(points):
        x, y = corner(box)
        halfway = hull.ship.ship_class == TOP_CLASS and box + 1 == -(-points // 2)
        corners = chamfered(x + 0.8, y + 0.8, step - 1.6, step - 1.6, 1.5)
        outline(canvas, corners, stroke=INK, fill=RULE if halfway else "", weight=1.4 if halfway else 0.6)
        sheet.typesetter.draw(
            canvas, x + step / 2, y + step / 2 - 2, str(points - box), Style(size=6, colour=MUTED), "centre"
        )
