"""A new campaign's first members, who may bring more than a name from a sheet or from last season."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.headings import find_headings, knows_headings, map_headings
from campaign_manager.exchange.packs import owner_of, sheets_in
from campaign_manager.exchange.player_lists import read_entrants
from campaign_manager.exchange.proposals import editing_of, importable, propose, without_standings
from campaign_manager.exchange.sheets import Sheet, pasted_sheet
from campaign_manager.games.common.tables import Table
from campaign_manager.games.common.words import normalised
from campaign_manager.games.game import Game
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import S


def members_to_carry(game: Game[S], state: S) -> tuple[Any, ...]:
    """The rows of those who play now, with their private details and without their standings."""
    if not (roster := game.editing().players if game.editing else None):
        return ()
    rows = roster.rows(state)
    return without_standings(roster.table, rows, rows)


def members_beside(game: Game[S], pack: Path) -> list[Sheet]:
    """The sheets of members that a club keeps in the same workbook or folder as its tables."""
    if not (roster := game.editing().players if game.editing else None):
        return []
    tables = importable(game)
    sheets = (sheet for sheet in sheets_in(tables, pack, []) if not sheet.is_empty)
    return [
        sheet for sheet in sheets if (table := owner_of(tables, sheet)) and table.name == roster.table.name
    ]


def pasted_table(table: Table, text: str) -> Sheet | None:
    """The text as a sheet, if it is more than a list of names and sides can hold."""
    try:
        sheet = pasted_sheet(text, knows_headings([table]))
    except BadInput:
        return None
    top, width = find_headings(table, sheet.rows), max(map(len, sheet.rows), default=0)
    if top is None:
        return sheet if width > 2 and "\t" in text else None
    known = sum(map(bool, map_headings(table, sheet.rows[top])))
    # Headings that a list passes over by itself, such as "Name, House", need no preview.
    listable = width <= 2 and len(read_entrants(text)) < sum(map(bool, sheet.rows))
    return sheet if known > (width <= 2 and top > 0) and not listable else None


def rest_of_rows(game: Game[S], state: S, rows: Sequence[Any], typed: Sequence[str]) -> list[Action]:
    """What the rows add, once their people have joined. The fields in `typed` stay as they were entered."""
    if not rows or not (roster := editing_of(game).players):
        return []
    now = {normalised(row.name): row for row in roster.rows(state)}
    joined = [
        replace(row, **{field: getattr(now[normalised(row.name)], field) for field in typed})
        for row in rows
        if normalised(row.name) in now
    ]
    fields = [column.field for column in roster.table.columns]
    return list(
        roster.enrol(state, propose(roster.table, list(now.values()), joined, fields, blanks_keep=True).rows)
    )
