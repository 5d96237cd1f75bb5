"""The middle of a battle sheet: the players side by side, with their resources and their ships."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, Table

from campaign_manager.documents.drawing import Picture, outline, rule
from campaign_manager.documents.fonts import font_of
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death.sheet_parts import TICK, tick
from campaign_manager.documents.styles import BODY, LABEL, NOTE, RULE, STRONG, WASH, Span, Style
from campaign_manager.games.common.words import number, shortened
from campaign_manager.games.silent_death.fleets.priced import FlownShip
from campaign_manager.games.silent_death.invented import invented_ships_note
from campaign_manager.games.silent_death.pack import Resource
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.fleets import FATES
from campaign_manager.games.silent_death.rules.resources import keep_price
from campaign_manager.games.silent_death.secrecy import visible_list
from campaign_manager.games.silent_death.state import Battle, FleetList, League, Player
from campaign_manager.games.silent_death.views.fleets import crew
from campaign_manager.games.silent_death.views.resources import invented_note

_LINE, _WRITING_LINE, _FATE = 13.5, 17, 28
_BLANK_SHIPS, _BLANK_RESOURCES = 8, 3
_SMALL, _TINY = BODY.sized(8), NOTE.sized(5.6)
_LONGEST_REMINDER = 400

Force = tuple[list[Flowable], list[Flowable], list[Flowable]]  # its heading, its resources and its ships


def forces(sheet: Sheet, league: League, battle: Battle | None, *, brief: bool = False) -> None:
    """Both sides' forces. `brief` leaves out the ships, and what the resources do."""
    if battle is None:
        _side_by_side(sheet, _blank(sheet, brief), _blank(sheet, brief))
        return
    lists = {player: None if brief else visible_list(league, battle, player) for player in battle.players}
    for pair in zip_longest(*battle.sides):
        line = _LINE if all(lists[player] for player in pair if player) else _WRITING_LINE
        left, right = (
            (
                *_holder(sheet, league, battle, league.players[p], brief),
                [] if brief else _ships(sheet, lists[p], line),
            )
            if p
            else ([], [], [])
            for p in pair
        )
        _side_by_side(sheet, left, right)
    flown = (line.ship for fleet in lists.values() if fleet for line in fleet.priced.lines)
    notes = [invented_note(league.pack), invented_ships_note(league.pack, flown)]
    sheet.space(3)
    sheet.paragraph(" ".join(notes).strip(), _TINY)


def _side_by_side(sheet: Sheet, left: Force, right: Force) -> None:
    rows: list[list[Any]] = [
        [one, "", other]
        for parts in zip(left, right, strict=True)
        for one, other in zip_longest(*parts, fillvalue="")
    ]
    width, cells = sheet.column_width, ((0, 0), (-1, -1))
    style: list[Any] = [("FONT", *cells, font_of(BODY.face), 1, 1), ("VALIGN", *cells, "TOP")]
    style += [(f"{side}PADDING", *cells, 0) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")]
    table = Table(rows, [width, sheet.width - 2 * width, width], style=style, repeatRows=1, hAlign="LEFT")
    sheet.add(CondPageBreak(min(table.wrap(sheet.width, sheet.height)[1] + 8, sheet.height / 2)))
    sheet.space(6)
    sheet.add(table)


def _holder(
    sheet: Sheet, league: League, battle: Battle, player: Player, brief: bool
) -> tuple[list[Flowable], list[Flowable]]:
    played = league.played_in(battle, player.id)
    budget = benefits.battle_budget(league, player, battle).total
    role = {battle.challenger: "Challenger", battle.defender: "Defender"}.get(player.id, "Ally")
    facts = f"{battle.code} · {role} · {player.house} · budget {budget}"
    rows = [each.resource for each in benefits.active(player)]
    held = (
        _names(sheet, league, rows, played) if brief else [_resource(sheet, league, r, played) for r in rows]
    )
    return [_heading(sheet, player.name, facts, f"{number(player.cp)} CP")], held


def _ships(sheet: Sheet, fleet: FleetList | None, line: float) -> list[Flowable]:
    if fleet is None:
        return _blank_ships(sheet)
    title = f"{fleet.priced.name}: {fleet.priced.total}{' (exception)' if fleet.faults else ''}"
    if fleet.priced.paper:  # its ships are copied in by hand
        return [_fates(sheet, title), *_blank_ships(sheet)[1:]]
    return [_fates(sheet, title), *(_ship(sheet, ship, line) for ship in fleet.priced.each_ship())]


def _blank(sheet: Sheet, brief: bool) -> Force:
    width = sheet.column_width

    def temporary(canvas: Canvas) -> None:
        rule(canvas, (0, 1), (width - 90, 1), RULE, 0.5)
        tick(sheet, canvas, tick(sheet, canvas, width - 84, 1, "Used"), 1, "Kept")

    held: list[Flowable] = [Picture(width, _WRITING_LINE, temporary) for _ in range(_BLANK_RESOURCES)]
    return (
        [_heading(sheet, "", "Player, and the temporaries they play", "")],
        held,
        [] if brief else _blank_ships(sheet, 11),
    )


def _heading(sheet: Sheet, name: str, facts: str, cp: str) -> Flowable:
    draw, width = sheet.typesetter.draw, sheet.column_width

    def paint(canvas: Canvas) -> None:
        outline(canvas, [(0, 3), (width, 3), (width, 33), (0, 33)], fill=WASH)
        draw(canvas, 6, 19, name, Style("display", 13), within=width - 70)
        draw(canvas, width - 6, 19, cp, Style("display", 13), "right", 55)
        draw(canvas, 6, 8, facts, NOTE, within=width - 12)

    return Picture(width, 33, paint)


def _resource(sheet: Sheet, league: League, row: Resource, played: Sequence[str]) -> Flowable:
    temporary, width = row.duration == "temporary", sheet.column_width
    effect = shortened(row.effect, _LONGEST_REMINDER)
    text = sheet.typesetter.paragraph((Span(row.name, STRONG.sized(7.5)), f" ({row.tier}) {effect}"), NOTE)
    height = (
        max(text.wrap(width - (58 if temporary else 0), sheet.height)[1], (2 * TICK + 2) if temporary else 0)
        + 3
    )

    def paint(canvas: Canvas) -> None:
        text.drawOn(canvas, 0, height - text.height)
        if temporary:
            tick(sheet, canvas, width - 54, height - TICK, "Used", done=row.name in played)
            kept = f"Kept: {keep_price(league.settings, row.tier)}"
            tick(sheet, canvas, width - 54, height - 2 * TICK - 1.5, kept)

    return Picture(width, height, paint)


def _names(sheet: Sheet, league: League, rows: Sequence[Resource], played: Sequence[str]) -> list[Flowable]:
    """Resources without their effects: a line for each temporary, and the others run together."""
    width = sheet.column_width

    def temporary(row: Resource, canvas: Canvas) -> None:
        sheet.typesetter.draw(canvas, 0, 3, f"{row.name} ({row.tier})", _SMALL, within=width - 100)
        x = tick(sheet, canvas, width - 94, 1, "Used", done=row.name in played)
        tick(sheet, canvas, x, 1, f"Kept: {keep_price(league.settings, row.tier)}")

    kept = ", ".join(f"{row.name} ({row.tier})" for row in rows if row.duration != "temporary")
    lines = [Picture(width, TICK + 3, partial(temporary, row)) for row in rows if row.duration == "temporary"]
    return [*lines, sheet.typesetter.paragraph(kept, _SMALL)] if kept else [*lines]


def _fates(sheet: Sheet, title: str) -> Flowable:
    draw, left = sheet.typesetter.draw, sheet.column_width - len(FATES) * _FATE

    def paint(canvas: Canvas) -> None:
        draw(canvas, 0, 3.5, title, LABEL, within=left - 22)
        draw(canvas, left - 3, 3.5, "TPV", LABEL, "right")
        for place, fate in enumerate(FATES.values()):
            draw(canvas, left + (place + 0.5) * _FATE, 3.5, fate, _TINY, "centre", _FATE - 1)
        rule(canvas, (0, 0), (sheet.column_width, 0), LABEL.colour, 0.7)

    return Picture(sheet.column_width, 15, paint)


def _blank_ships(sheet: Sheet, lines: int = _BLANK_SHIPS) -> list[Flowable]:
    return [_fates(sheet, "Ships"), *(_ship(sheet, None, _WRITING_LINE) for _ in range(lines))]


def _ship(sheet: Sheet, ship: FlownShip | None, height: float) -> Flowable:
    draw, left = sheet.typesetter.draw, sheet.column_width - len(FATES) * _FATE

    def paint(canvas: Canvas) -> None:
        if ship:
            skills = crew(ship.line)
            room = min(sheet.typesetter.width(skills, _TINY), 45)
            draw(canvas, 0, 4, f"{ship.number}  {ship.label}", _SMALL, within=left - 28 - room)
            draw(canvas, left - 24, 4, skills, _TINY, "right", room + 1)
            draw(canvas, left - 3, 4, str(ship.line.tpv), STRONG.sized(8), "right", 20)
        for place in range(len(FATES)):
            tick(sheet, canvas, left + (place + 0.5) * _FATE - TICK / 2, (height - TICK) / 2)
        rule(canvas, (0, 0), (sheet.column_width, 0), RULE, 0.3)

    return Picture(sheet.column_width, height, paint)
