"""A card for each resource that a player holds, to lay beside the map."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.documents.cards import POKER, SAFE_MARGIN, add_cards, draw_frame
from campaign_manager.documents.drawing import outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, BODY, LABEL, NOTE, RULE, STRONG, WHITE, Style
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.pack import TIERS
from campaign_manager.games.silent_death.rules.draws import tier_below
from campaign_manager.games.silent_death.rules.resources import keep_price
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.resources import Held, held_by, invented_note

_LEFT, _RIGHT = SAFE_MARGIN + 8, POKER.width - SAFE_MARGIN - 8
_WIDTH = _RIGHT - _LEFT


def build(sheet: Sheet, league: League, only: str) -> None:
    """Prints the resource cards, or those of the player whose name or id is `only`."""
    players = [lookup.player(league, only)] if only else league.active_players()
    cards = [partial(_paint, sheet, league, held) for player in players for held in held_by(league, player)]
    add_cards(sheet, cards)
    if not cards:
        sheet.notice("No resource is held yet. Each gets a card here, starting with those chosen on joining.")


def _paint(sheet: Sheet, league: League, held: Held, canvas: Canvas) -> None:
    draw, top = sheet.typesetter.draw, POKER.height - SAFE_MARGIN
    row = league.holdings[held.holding_id].resource
    draw_frame(canvas, 24)
    draw(canvas, _LEFT, top - 16, row.tier.upper(), Style("display", 11, WHITE))
    for pip in range(TIERS.index(row.tier) + 1):
        x, y = _RIGHT - 5 - 12 * pip, top - 12
        outline(canvas, [(x - 5, y), (x, y + 6), (x + 5, y), (x, y - 6)], fill=WHITE)
    _fit(sheet, canvas, row.name, Style("display", 15), top - 31, 36)
    draw(canvas, _LEFT, top - 76, " · ".join(filter(None, (row.duration, row.kind))).upper(), LABEL)
    rule(canvas, (_LEFT, top - 81), (_RIGHT, top - 81), RULE, 0.5)
    _fit(sheet, canvas, row.effect, BODY.sized(10), top - 87, 72)
    draw(canvas, _LEFT, 70, held.pays, Style("display", 11, ACCENT), within=_WIDTH)
    notes = ["" if held.active else "Outranked: only one of a name works."]
    if row.duration == "temporary":
        after = f"becomes a {below} draw" if (below := tier_below(row.tier)) else "is lost"
        notes.append(f"Once used it {after}, unless kept for {keep_price(league.settings, row.tier)} CP.")
    notes.append(f"Shared with {held.shared_with}." if held.shared_with else "")
    _fit(sheet, canvas, " ".join(filter(None, notes)), NOTE.sized(7), 65, 29)
    rule(canvas, (_LEFT, 35), (_RIGHT, 35), RULE, 0.5)
    draw(canvas, _LEFT, 24, held.player, STRONG, within=_WIDTH)
    draw(canvas, _LEFT, 15, invented_note(league.pack), NOTE.sized(5.5), within=_WIDTH)


def _fit(sheet: Sheet, canvas: Canvas, words: str, style: Style, top: float, room: float) -> None:
    """Wrapped text that shrinks to stay in its room, and only then loses its end."""
    while True:
        paragraph = sheet.typesetter.paragraph(words, style)
        if (height := paragraph.wrap(_WIDTH, room)[1]) <= room:
            paragraph.drawOn(canvas, _LEFT, top - height)
            return
        if style.size > 5:
            style = style.sized(style.size - 0.5)
        else:
            words = f"{words[: len(words) * 9 // 10 - 1]}…"
