"""One table from a file: choosing its sheets, and reading them all or not at all."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from campaign_manager.exchange.headings import (
    find_headings,
    heading_key,
    knows_headings,
    map_headings,
    missing_columns,
)
from campaign_manager.exchange.reading import Reading, part_named, read_sheet
from campaign_manager.exchange.sheets import Sheet, read_sheets
from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.games.common.words import listed
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

MOST_LISTED = 20


def refuse(errors: Sequence[str]) -> None:
    """Raises one `BadInput` for all of them, if there are any."""
    if errors:
        more = [f"… and {len(errors) - MOST_LISTED:,} more."] if len(errors) > MOST_LISTED else []
        raise BadInput("\n".join([*errors[:MOST_LISTED], *more]))


def is_named_for(table: Table, name: str) -> bool:
    """Whether a sheet or file is called after the table: "Ships", "ship list", "Club - Ships", "Minor"."""
    names = {heading_key(each) for each in (table.name, table.title, *table.other_names)}
    words = {heading_key(word) for word in (name, *re.findall(r"[^\W\d_]+", name))}
    return bool(names & words or part_named(table, name))


def fits(table: Table, sheet: Sheet) -> int:
    """How well the sheet's headings suit the table: 0 if it lacks a required column."""
    top = find_headings(table, sheet.rows)
    fields = () if top is None else map_headings(table, sheet.rows[top])
    lacks_part = bool(table.part) and table.part not in fields
    return 0 if missing_columns(table, fields) else len(set(fields) - {""}) - lacks_part


def read_together(table: Table, sheets: Sequence[Sheet], pack: Tables | None) -> list[Reading]:
    """Several sheets are one table only where each holds other parts of it, such as a tier each."""
    readings = [read_sheet(table, sheet, pack) for sheet in sheets]
    parts = [
        part
        for each in readings
        for part in {getattr(row, table.part, "") for row in each.rows} or {each.sheet.place}
    ]
    if len(sheets) > 1 and (not table.part or len(parts) > len(set(parts))):
        places = listed([quoted(sheet.place) for sheet in sheets])
        raise BadInput(f"{places} could each be the {table.name} table. Call just one of them {table.title}.")
    return readings


def likeliest(table: Table, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those that are called after the table and have its columns, or that come nearest to it."""

    def merit(sheet: Sheet) -> tuple[bool, bool, bool, bool]:
        has_headings = find_headings(table, sheet.rows) is not None
        exact = heading_key(sheet.name) == heading_key(table.name) or bool(part_named(table, sheet.name))
        return has_headings and exact, bool(fits(table, sheet)), is_named_for(table, sheet.name), has_headings

    merits = [merit(sheet) for sheet in sheets]
    best = [sheet for sheet, own in zip(sheets, merits, strict=True) if own == max(merits)]
    return best if best and any(max(merits)[:2]) else best[:1]


class Imported(Record):
    rows: tuple[Any, ...]
    fields: frozenset[str]  # those that the file has a column for, for `merge_rows`
    notices: tuple[str, ...] = ()


def read_table(table: Table, path: Path, pack: Tables | None = None) -> Imported:
    """One table from a file, all or nothing. Raises `BadInput` with every problem's place and cause."""
    readings = read_together(table, likeliest(table, read_sheets(path, knows_headings([table]))), pack)
    refuse([error for reading in readings for error in reading.errors])
    rows = tuple(row for reading in readings for row in reading.rows)
    if not rows:
        raise BadInput(f"{path.name} has no rows under its headings.")
    fields = frozenset(field for reading in readings for field in reading.filled)
    return Imported(rows, fields, tuple(warning for reading in readings for warning in reading.warnings))
