"""What Fleet Commander's documents have in common."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.cards import POKER, SAFE_MARGIN, draw_frame
from campaign_manager.documents.drawing import outline
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, WASH, WHITE, Style, Text
from campaign_manager.games.common.words import normalised
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.commanders import Commander
from campaign_manager.games.fleet_commander.fleets import Hull
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.silhouettes import outline_of
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Record

CARD_LEFT = SAFE_MARGIN + 2 * mm
CARD_WIDTH = POKER.width - 2 * CARD_LEFT


class Muster(Record):
    """A fleet as it is printed, whether it is on a board or in the library."""

    title: str
    faction: str
    leader: Commander
    occasion: str
    hulls: tuple[Hull, ...]


def battles_for(season: Season, only: str) -> list[Battle]:
    """The battles of the game or the player named, or with no name those being played."""
    if not only:
        return season.running()
    wanted = normalised(only)
    found = [
        battle
        for battle in season.battles.values()
        if wanted in (normalised(battle.code), *(normalised(side.name) for side in battle.sides))
    ]
    if not found:
        raise UserError(f"No board has been set up for a game or a player called “{only}”.")
    return found


def musters(battle: Battle) -> list[Muster]:
    return [
        Muster(
            " · ".join(filter(None, (side.name, side.fleet))),
            side.faction,
            side.leader,
            f"{battle.code}, {SCENARIOS[battle.scenario].title}",
            tuple(Hull(unit.name, unit.ship, unit.weapon) for unit in battle.ships(seat)),
        )
        for seat, side in enumerate(battle.sides)
    ]


def draw_ship(canvas: Canvas, x: float, y: float, length: float, ship: Ship, *, hollow: bool = False) -> None:
    """Draws a ship centred on a point. A hollow one points down, and is the second player's."""
    bow = -1 if hollow else 1
    points = [(x + out * length, y + (0.5 - aft) * length * bow) for out, aft in outline_of(ship)]
    outline(canvas, points, stroke=ACCENT, fill=WASH if hollow else ACCENT, weight=0.6)


def draw_card_head(canvas: Canvas, sheet: Sheet, name: str, below: str) -> None:
    top = POKER.height - SAFE_MARGIN
    draw_frame(canvas, 34)
    sheet.typesetter.draw(canvas, CARD_LEFT, top - 17, name, Style("display", 14, WHITE), within=CARD_WIDTH)
    sheet.typesetter.draw(canvas, CARD_LEFT, top - 28, below, Style(size=7, colour=WHITE), within=CARD_WIDTH)


def draw_card_text(canvas: Canvas, sheet: Sheet, top: float, text: Text, style: Style) -> float:
    """Writes a paragraph on a card, and returns the height of its lower edge."""
    paragraph = sheet.typesetter.paragraph(text, style)
    bottom: float = top - paragraph.wrap(CARD_WIDTH, POKER.height)[1]
    paragraph.drawOn(canvas, CARD_LEFT, bottom)
    return bottom
