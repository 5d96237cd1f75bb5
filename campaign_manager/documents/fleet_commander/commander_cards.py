"""A card for each commander: the dice pool, the Command Board and the skill."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.cards import POKER, Card, add_cards
from campaign_manager.documents.drawing import chamfered, outline
from campaign_manager.documents.fleet_commander import parts
from campaign_manager.documents.fleet_commander.parts import CARD_LEFT, CARD_WIDTH
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import INK, LABEL, MUTED, WASH, WHITE, Style
from campaign_manager.games.fleet_commander.commanders import COMMANDERS, FACTIONS, SLOTS, Commander
from campaign_manager.games.fleet_commander.energy import COLOURS, USES
from campaign_manager.games.fleet_commander.state import Season

_DICE = ("#b3262f", "#1f58ad", "#17714a")
_SMALL = Style(size=5.5, colour=MUTED)


def build(sheet: Sheet, season: Season, only: str) -> None:
    add_cards(sheet, [commander_card(sheet, commander) for commander in COMMANDERS])


def commander_card(sheet: Sheet, commander: Commander) -> Card:
    return partial(_draw, sheet, commander)


def _draw(sheet: Sheet, commander: Commander, canvas: Canvas) -> None:
    draw, top = sheet.typesetter.draw, POKER.height - 55
    parts.draw_card_head(canvas, sheet, commander.name, FACTIONS[commander.faction])
    draw(canvas, CARD_LEFT, top, "Dice pool", LABEL)
    for line, (colour, count, fill) in enumerate(zip(COLOURS, commander.pool, _DICE, strict=True)):
        y = top - 19 - 16 * line
        draw(canvas, CARD_LEFT, y + 4, f"{count} {colour}, to {USES[colour]}", Style(size=8))
        for die in range(count):
            x = CARD_LEFT + CARD_WIDTH - 62 + 16 * die
            outline(canvas, chamfered(x, y, 14, 14, 2.5), fill=fill)
            draw(canvas, x + 7, y + 4, colour[0].upper(), Style("bold", 8, WHITE), "centre")
    draw(canvas, CARD_LEFT, top - 64, "Command Board", LABEL)
    slots = [*["ordinary"] * SLOTS, *["special"] * SLOTS, commander.extra]
    step = CARD_WIDTH / len(slots)
    for number, holds in enumerate(slots):
        x, extra = CARD_LEFT + number * step, number == len(slots) - 1
        corners = chamfered(x + 1, top - 68 - step, step - 2, step - 2, 3)
        outline(canvas, corners, stroke=INK, fill=WASH if extra else "", weight=1.4 if extra else 0.6)
        draw(canvas, x + step / 2, top - 71 - step / 2, holds, _SMALL, "centre", step - 4)
    draw(canvas, CARD_LEFT, top - 81 - step, "Skill", LABEL)
    parts.draw_card_text(canvas, sheet, top - 84 - step, commander.skill, Style(size=7.5))
