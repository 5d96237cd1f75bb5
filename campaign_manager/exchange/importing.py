"""One table from a file: choosing its sheets, and reading them all or not at all."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.blocks import split_blocks
from campaign_manager.exchange.data_rows import part_named
from campaign_manager.exchange.headings import (
    find_headings,
    heading_key,
    knows_headings,
    map_headings,
    missing_columns,
)
from campaign_manager.exchange.owners import is_unnamed, with_owners
from campaign_manager.exchange.reading import Reading, read_sheet
from campaign_manager.exchange.sheets import Sheet, read_sheets
from campaign_manager.games.common.cells import name_key, quoted
from campaign_manager.games.common.tables import Table, Tables, parts_of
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
    """Several sheets are one table only where each holds other parts of it, such as a tier or a house."""
    readings = [read_sheet(table, sheet, pack) for sheet in with_owners(table, sheets, pack)]
    if len(readings) > 1 and (why := why_not_together(table, readings)):
        places = listed(dict.fromkeys(quoted(sheet.place) for sheet in sheets))
        raise BadInput(
            f"{places} could each be the {table.name} table. Call just one of them {table.title}. {why}"
        )
    return readings


def why_not_together(table: Table, readings: Sequence[Reading]) -> str:
    """Why the sheets are versions of one table, and not its parts. Nothing if they are parts."""
    if table.part:
        parts = [part for each in readings for part in parts_of(table, each.rows)]
        return "They hold the same part of it." if len(parts) > len(set(parts)) else ""
    if table.dice and not all(each.sheet.block for each in readings):
        return "A dice table is read from one sheet."
    if any(is_unnamed(each.sheet) and not each.sheet.block and not each.sheet.owner for each in readings):
        return "Their names do not tell them apart."
    try:
        gathered(table, readings)
    except BadInput as clash:
        return str(clash)
    return ""


def gathered(table: Table, readings: Sequence[Reading]) -> tuple[Any, ...]:
    """The rows of all the sheets. One that several houses list, with the same figures, is theirs together."""
    if table.dice or not table.key or len(readings) == 1:
        return tuple(row for reading in readings for row in reading.rows)
    found: dict[str, Any] = {}
    for row in (row for reading in readings for row in reading.rows):
        name = getattr(row, table.key)
        first = found.setdefault(name_key(name), row)
        shared = _shared(table, first, row)
        if replace(first, **shared) != replace(row, **shared, **{table.key: getattr(first, table.key)}):
            raise BadInput(f"{quoted(name)} is listed twice, and the two rows differ.")
        found[name_key(name)] = replace(first, **shared)
    return tuple(found.values())


def _shared(table: Table, first: Any, second: Any) -> dict[str, Any]:
    """The owners of a row that is listed twice. Where that is empty, the row is open to all."""
    if not table.owner or table.people or table.column(table.owner).required:
        return {}
    one, other = getattr(first, table.owner), getattr(second, table.owner)
    if table.column(table.owner).many:
        return {table.owner: tuple(dict.fromkeys(one + other)) if one and other else ()}
    return {table.owner: one if one == other else ""}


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


def _is_another(table: Table, beside: Sequence[Table], sheet: Sheet) -> bool:
    """Whether the sheet suits one of the other tables better, or as well and is called after it."""
    own = fits(table, sheet), is_named_for(table, sheet.name)
    return any((fits(other, sheet), is_named_for(other, sheet.name)) > own for other in beside)


def read_table(
    table: Table, path: Path, pack: Tables | None = None, beside: Sequence[Table] = ()
) -> Imported:
    """One table from a file, all or nothing. Raises `BadInput` with every problem's place and cause.

    `beside` is the game's other tables, which the file may hold too.
    """
    sheets = split_blocks([table, *beside], read_sheets(path, knows_headings([table])))
    suiting = [each for each in sheets if not _is_another(table, beside, each)]
    named = [each for each in sheets if is_named_for(table, each.name) and not each.block]
    chosen = likeliest(table, [each for each in sheets if each in suiting or each in named] or sheets)
    readings = read_together(table, chosen, pack)
    refuse([error for reading in readings for error in reading.errors])
    if not (rows := gathered(table, readings)):
        raise BadInput(f"{path.name} has no rows under its headings.")
    fields = frozenset(field for reading in readings for field in reading.filled)
    notices = [warning for reading in readings for warning in reading.warnings]
    unused = (
        each
        for each in sheets
        if each not in chosen and (each.block or (each in suiting and fits(table, each)))
    )
    return Imported(
        rows, fields, (*notices, *(f"{each.place} was not read as {table.name}." for each in unused))
    )
