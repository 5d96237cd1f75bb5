"""The three resource tables and the terrain table, to roll on at the club."""

from reportlab.platypus import CondPageBreak

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, HEADING, NOTE, QUIET, STRONG, Span, Text
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.common.cells import format_d100_range
from campaign_manager.games.silent_death.pack import TIERS, Resource
from campaign_manager.games.silent_death.rules import draws
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.resources import invented_note

_SMALL, _NAME = BODY.sized(8), STRONG.sized(8)
_BY_HOUSE = (
    "You may take the row above or below if it prefers your house. "
    "Otherwise roll again on a row that lists it under Reroll. "
)
_RESOURCES = (
    Column("d100", style=_NAME),
    Column("Resource", style=_NAME),
    Column("Effect", style=_SMALL, grows=True),
    Column("Preferred", style=NOTE),
    Column("Reroll", style=NOTE),
)
_TERRAIN = (
    Column("d100", style=_NAME),
    Column("Terrain", style=_NAME),
    Column("Pieces", style=_SMALL),
    Column("Rules for the battle", style=_SMALL, grows=True),
)


def build(sheet: Sheet, league: League, only: str) -> None:
    sheet.begin_page("Roll tables")
    pack, price = league.pack, league.settings.roll_price
    # A club with its own houses and the starter pack's resources has nothing to put in the last two columns.
    by_house = any(row.preferred or row.reroll for row in pack.resources)
    kept = len(_RESOURCES) - (0 if by_house else 2)
    sheet.paragraph(
        f"Roll before a witness; 00 is 100. {_BY_HOUSE if by_house else ''}"
        f"Over 100: choose, or pay {price} CP to roll a tier up. "
        f"Under 0: choose a tier down, or pay {price} CP to roll again.",
        QUIET,
    )
    rows: list[tuple[Text, ...]] = [
        (format_d100_range(row.roll), row.name, row.pieces, row.rules) for row in pack.terrain
    ]
    parts = [
        (
            f"{tier.capitalize()} resources",
            "resources",
            _RESOURCES[:kept],
            [_row(row)[:kept] for row in draws.table(pack, tier)],
        )
        for tier in TIERS
    ]
    for title, name, columns, cells in (("Terrain", "terrain", _TERRAIN, rows), *parts):
        caption = Span(title, HEADING), Span(f"   {invented_note(pack, name)}", NOTE)
        sheet.add(CondPageBreak(min(30 + 22 * len(cells), 200)))
        sheet.add(table(sheet.typesetter, columns, cells, sheet.width, caption=caption, padding=2))
        sheet.space(6)


def _row(row: Resource) -> tuple[Text, ...]:
    kinds = ", ".join(filter(None, (row.duration if row.duration == "temporary" else "", row.kind)))
    effect = (Span(f"{kinds.capitalize()}. ", NOTE), row.effect) if kinds else row.effect
    return format_d100_range(row.roll), row.name, effect, ", ".join(row.preferred), ", ".join(row.reroll)
