"""Whose a row is, where no column lists it: a sheet or a subtitle for each house, or a column of ticks."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from campaign_manager.exchange.headings import find_headings, heading_key, map_headings
from campaign_manager.exchange.row_labels import is_group
from campaign_manager.exchange.sheets import Sheet, cell_at
from campaign_manager.games.common.cells import BadCell, name_key, plain, tidy
from campaign_manager.games.common.tables import Table, Tables

_TICKS = frozenset({"x", "×", "✓", "✔", "✔️", "✅", "☑", "☒", "●", "•", "√", "y", "yes", "true", "1"})
_CROSSES = frozenset({"", "-", "☐", "❌", "n", "no", "false", "0"})
# Ticks that clubs keep for other things than houses.
_OTHER_TICKS = re.compile(
    r"\?|\d|\b(?:paint|own|built|assembl|bought|paid|unpaid|sub|dues|fee|legal|ban|official|check|new|have|"
    r"print|active|present|attend|here|member|junior|adult|unique|atmos|cloak|has|is|can|in)(?:n?e?d|s)?\b"
)
_UNNAMED = re.compile(
    r"(?:sheet|tab|table|tabelle|feuille?|hoja|page|pasted|data|list|export|form responses)? ?\d*"
    r"|.*\b(?:copy|old|new|backup|draft|final|v\d+|\d{4})\b.*"
)
_EVERYONE = frozenset({"all", "any", "common", "general", "generic", "shared", "neutral", "allhouses"})
_FILLERS = ("list", "roster", "fleet", "table")


def is_tick(cell: str) -> bool:
    return plain(cell) in _TICKS


def holds_ticks(cells: Sequence[str]) -> bool:
    return {plain(cell) for cell in set(cells)} <= _TICKS | _CROSSES


def known_owner(table: Table, text: str, pack: Tables | None) -> str:
    """The owner that the text plainly names, as one that the pack has or as "House Marrow". Or else ""."""
    if not table.owner:
        return ""
    column, text = table.column(table.owner), tidy(text).strip("#*:= ")
    word = column.title.lower().removesuffix("s")

    def bare(name: str) -> str:
        return name_key(plain(name).removeprefix(f"{word} "))

    known = {bare(row.name): str(row.name) for row in (pack or {}).get(column.names, ())}
    if bare(text) in known:
        return known[bare(text)]
    if not column.names:  # the game fixes who there is, and the column's parser knows them
        try:
            return "" if column.parse is tidy else str(column.parse(text))
        except BadCell:
            return ""
    return text if re.fullmatch(rf"{word} (?!rules?$|notes?$|colou?rs?$)\D+", plain(text)) else ""


def ticked_owners(
    table: Table,
    headings: Sequence[str],
    fields: Sequence[str],
    below: Sequence[Sequence[str]],
    pack: Tables | None,
) -> tuple[str, ...]:
    """The fields, with each column of ticks that is headed by an owner read as the owners' column."""
    if not table.owner or table.owner in fields:
        return tuple(fields)
    rows = [row for row in below if sum(map(bool, row)) > 1 and list(map(tidy, row)) != headings[: len(row)]]
    spare = {
        at: [cell_at(row, at) for row in rows]
        for at, heading in enumerate(headings)
        if heading and not fields[at]
    }
    ticked = {at: cells for at, cells in spare.items() if holds_ticks(cells)}
    chosen = {at for at in ticked if known_owner(table, headings[at], pack)}
    column = table.column(table.owner)
    others = {
        at
        for at, cells in ticked.items()
        if column.names and any(map(is_tick, cells)) and not _OTHER_TICKS.search(plain(headings[at]))
    }
    # A ship may have several houses, and a player has just one.
    counts = {sum(is_tick(ticked[at][n]) for at in chosen | others) for n in range(len(rows))}
    if len(chosen | others) > 1 and (column.many or counts == {1}):
        chosen |= others
    if not any(is_tick(cell) for at in chosen for cell in ticked[at]):
        return tuple(fields)
    return tuple(table.owner if at in chosen else field for at, field in enumerate(fields))


def lacks_owners(table: Table, sheet: Sheet) -> bool:
    top = find_headings(table, sheet.rows)
    return bool(table.owner) and top is not None and table.owner not in map_headings(table, sheet.rows[top])


def is_unnamed(sheet: Sheet) -> bool:
    """Whether its name is the spreadsheet's own, as "Sheet2", or that of a version, as "Ships (old)"."""
    return _UNNAMED.fullmatch(plain(sheet.name)) is not None


def with_owners(table: Table, sheets: Sequence[Sheet], pack: Tables | None) -> list[Sheet]:
    """Of several sheets that make one table, each is called after the owner of its rows."""
    if len({sheet.name for sheet in sheets}) < 2:
        return list(sheets)
    return [
        replace(sheet, owner=_owner_in_name(table, sheet, pack)) if lacks_owners(table, sheet) else sheet
        for sheet in sheets
    ]


def _owner_in_name(table: Table, sheet: Sheet, pack: Tables | None) -> str:
    """Such as "Marrow", from "Marrow ship list"."""
    fillers = set(map(heading_key, (table.name, *table.other_names, *_FILLERS)))
    words = [word for word in sheet.name.replace("_", " ").split() if heading_key(word) not in fillers]
    name = " ".join(words).strip(" -–:").removesuffix("'s")
    if known := known_owner(table, name, pack):
        return known
    column = table.column(table.owner)
    if is_unnamed(sheet) or is_group(sheet.name, alone=True) or name_key(name) in _EVERYONE:
        return ""
    return name if column.names or column.parse is tidy else ""
