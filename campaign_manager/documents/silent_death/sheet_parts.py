"""The head and the foot of a battle sheet: its code, how the table is laid out, and the result."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Spacer

from campaign_manager.documents.drawing import Picture, chamfered, outline, rule
from campaign_manager.documents.qr_codes import draw_qr_code
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import (
    ACCENT,
    BODY,
    HEADING,
    INK,
    LABEL,
    NOTE,
    QUIET,
    STRONG,
    WHITE,
    Span,
    Style,
)
from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death.nights import slot_of, slot_words
from campaign_manager.games.silent_death.settings import band_table
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.reference import OPTIONAL_RULES
from campaign_manager.games.silent_death.views.terrain import setting_up, terrain_of, terrain_step

TICK, _BOX = 9.5, 22
TOPIC = HEADING.sized(11)
_BLANK_PLAYERS = 2
_QR_CODE = 46  # points a side
# Each box of a player's line in the result, with its share of the width.
_RESULT = (("Closing TPV", 52), ("Pilots killed", 48), ("Boost CP", 40), ("d100 rolls", 74))


def tick(sheet: Sheet, canvas: Canvas, x: float, y: float, words: str = "", *, done: bool = False) -> float:
    """A box to tick, and its words. Returns where the next one may start."""
    outline(canvas, chamfered(x, y, TICK, TICK, 0), stroke=INK, weight=0.6)
    if done:
        outline(
            canvas, [(x + 2, y + 5), (x + 4, y + 2), (x + 8, y + 8)], stroke=INK, weight=1.3, closed=False
        )
    sheet.typesetter.draw(canvas, x + TICK + 3, y + 2, words, NOTE)
    return x + TICK + 12 + sheet.typesetter.width(words, NOTE)


def _boxes(sheet: Sheet, canvas: Canvas, x: float, y: float, boxes: Sequence[tuple[str, float]]) -> float:
    for label, width in boxes:
        outline(canvas, chamfered(x, y, width, _BOX, 2), stroke=INK, weight=0.6)
        sheet.typesetter.draw(canvas, x, y + _BOX + 2.5, label, NOTE, within=width + 3)
        x += width + 5
    return x


def byline(sheet: Sheet) -> Flowable:
    """A line that stands in for the masthead and the foot, which half a page loses when it is cut."""
    draw, width = sheet.typesetter.draw, sheet.width

    def paint(canvas: Canvas) -> None:
        draw(canvas, 0, 7, f"Battle sheet · {sheet.owner}", LABEL, within=width - 110)
        draw(canvas, width, 7, sheet.moment, LABEL, "right", 100)
        rule(canvas, (0, 3), (width, 3), ACCENT, 1)

    return Picture(width, 16, paint)


def billing(sheet: Sheet, league: League, battle: Battle | None) -> Flowable:
    draw = sheet.typesetter.draw
    link = f"{sheet.address}/result/{battle.id}" if sheet.address and battle else ""
    width = sheet.width - (_QR_CODE + 8 if link else 0)

    def paint(canvas: Canvas) -> None:
        if link:
            draw_qr_code(canvas, link, sheet.width - _QR_CODE, 0, _QR_CODE)
            draw(
                canvas,
                width,
                _QR_CODE - 6,
                "On the club's Wi-Fi, scan to report" if link.startswith("http:") else "Scan to report",
                NOTE,
                "right",
            )
        if battle is None:
            boxes = ("Code, once entered", 70), ("Date", 70), ("Challenger, or first to pay", 125)
            x = _boxes(sheet, canvas, 0, 2, (*boxes, ("Defender", 125)))
            tick(sheet, canvas, x + 4, 24, "Challenge")
            tick(sheet, canvas, x + 4, 13, f"Paid: {league.settings.paid_battle_fee} CP each")
            tick(sheet, canvas, x + 4, 2, "Multiplayer")
            return
        outline(canvas, chamfered(0, 2, 70, 34, 5), fill=ACCENT)
        draw(canvas, 35, 12, battle.code, Style("display", 20, WHITE), "centre", 62)
        draw(canvas, 80, 21, league.in_brief(battle), Style("display", 16), within=width - 160)
        kind = (
            "Paid battle" if battle.paid else "Multiplayer challenge" if battle.multiplayer else "Challenge"
        )
        notes = f"{kind} of week {battle.week}", "Not yet accepted" if battle.status == "issued" else ""
        booking = slot_words(league, slot_of(league, battle))
        words = " · ".join(
            filter(
                None,
                (booking, *notes, battle.postponed, "" if booking else "Type the code to enter this sheet"),
            )
        )
        draw(canvas, 80, 6, words, QUIET.sized(8), within=width - 160)
        _boxes(sheet, canvas, width - 70, 2, [("Date played", 70)])

    return Picture(sheet.width, _QR_CODE + 3 if link else 38, paint)


def before_the_battle(sheet: Sheet, league: League, battle: Battle | None, *, brief: bool = False) -> None:
    sheet.add(Spacer(0, 4) if brief else sheet.typesetter.heading("Before the battle", TOPIC))
    rows = terrain_of(league, battle) if battle else []
    for row in rows:
        by = f" (played by {row.played_by})" if row.played_by else ""
        pieces = f", {row.pieces} to place" if row.pieces else ""
        sheet.paragraph((Span(f"{row.terrain}{by}{pieces}. ", STRONG), f"{row.placing} {row.rules}"))
    unrolled = battle is None or terrain_step(league, battle) or any(row.pieces is None for row in rows)
    edges = battle.edges if battle else ""

    def paint(canvas: Canvas) -> None:
        terrain = ("Terrain", sheet.width - 270)
        x = (
            _boxes(sheet, canvas, 0, 2, (("Terrain d100", 80), terrain, ("Pieces", 60))) + 6
            if unrolled
            else 0
        )
        tick(sheet, canvas, x, 15 if unrolled else 2, "Enter on the long sides", done=edges == "long")
        short = (x, 2) if unrolled else (120, 2)
        tick(sheet, canvas, *short, "Enter on the short sides", done=edges == "short")

    sheet.add(Picture(sheet.width, 36 if unrolled else 14, paint))
    if brief:
        return
    if battle:
        steps = f"{terrain_step(league, battle)} {setting_up(league, battle)}".strip()
    else:
        steps = (
            "The challenger rolls for terrain and sets up first. The defender picks the sides to enter on."
        )
    halves = " Each places half the terrain, the defender first and any odd piece." if unrolled else ""
    sheet.space(2)
    sheet.paragraph(f"{steps}{halves} Optional rules: {listed(OPTIONAL_RULES)}.", NOTE)


def after_the_battle(sheet: Sheet, league: League, battle: Battle | None, *, brief: bool = False) -> None:
    names = [league.name_of(player) for player in battle.players] if battle else [""] * _BLANK_PLAYERS
    if battle and battle.multiplayer and len(names) < 4:  # allies may yet be recruited
        names += [""] * (4 - len(names))
    lines = [_result_line(sheet, name, first=not place) for place, name in enumerate(names)]
    code = f" of {battle.code}" if battle else ""
    sheet.add(CondPageBreak(min(sum(line.height for line in lines) + 100, sheet.height / 2)))
    sheet.add(sheet.typesetter.heading(f"The result{code}", TOPIC), *lines, _bands(sheet, league))
    if brief:
        return
    settings = league.settings
    sheet.paragraph(
        "Closing TPV: ships that survived or left by the far edge. FTPV: the winner's, less the losers' "
        f"average. The winner draws a minor free or a major for {settings.major_reward_price} CP, and each "
        f"{settings.boost_price} CP of boost adds {settings.boost_bonus}. The loser may draw a minor for "
        f"{settings.loser_reward_price} CP. Count only enemy pilots. Tick no winner for a draw. To sign is "
        "to witness the other side's rolls.",
        NOTE,
    )


def _result_line(sheet: Sheet, name: str, *, first: bool) -> Picture:
    draw = sheet.typesetter.draw

    def boxes(canvas: Canvas, x: float, wanted: Sequence[tuple[str, float]]) -> float:
        return _boxes(sheet, canvas, x, 3, [(label if first else "", width) for label, width in wanted])

    def paint(canvas: Canvas) -> None:
        if name:
            draw(canvas, 0, 17, name, STRONG, within=70)
        else:
            rule(canvas, (0, 16), (68, 16), INK, 0.4)
        tick(sheet, canvas, 0, 3, "Won")
        x = boxes(canvas, 74, _RESULT[:2])
        draw(canvas, x, _BOX + 5.5, "Reward" if first else "", NOTE)
        tick(sheet, canvas, x, 15.5, "Minor")
        tick(sheet, canvas, x, 3, "Major")
        x = boxes(canvas, x + 39, _RESULT[2:])
        rest = (sheet.width - x - 5) / 2
        boxes(canvas, x, (("Resource gained", rest), ("Signature", rest)))

    return Picture(sheet.width, _BOX + 5 + (9 if first else 0), paint)


def _bands(sheet: Sheet, league: League) -> Flowable:
    bands, draw = band_table(league.settings)[::-1], sheet.typesetter.draw
    step = (sheet.width - 74) / len(bands)

    def paint(canvas: Canvas) -> None:
        draw(canvas, 0, 19, "FTPV", LABEL)
        draw(canvas, 0, 7, "Winner's award", LABEL)
        rule(canvas, (0, 15.5), (sheet.width, 15.5), ACCENT, 0.6)
        for place, (span, cp) in enumerate(bands):
            middle = 74 + (place + 0.5) * step
            draw(canvas, middle, 19, span, BODY.sized(8), "centre", step - 4)
            draw(canvas, middle, 6, f"{cp} CP", STRONG, "centre", step - 4)

    return Picture(sheet.width, 31, paint)
