"""One sheet that holds several tables, side by side or one under another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from campaign_manager.exchange import limits
from campaign_manager.exchange.headings import heading_key, knows_headings, map_headings, missing_columns
from campaign_manager.exchange.row_labels import is_total
from campaign_manager.exchange.sheets import Sheet, column_letter
from campaign_manager.games.common.cells import tidy
from campaign_manager.games.common.tables import Table

Rows = Sequence[Sequence[str]]


def split_blocks(tables: Sequence[Table], sheets: Sequence[Sheet]) -> list[Sheet]:
    """Each table as a sheet of its own, named by the title above it. Rows keep their numbers."""
    return [
        block for sheet in sheets for side in _side_by_side(tables, sheet) for block in _stacked(tables, side)
    ]


def _named_columns(tables: Sequence[Table], row: Sequence[str]) -> int:
    """How many columns the row names, of a table whose required ones it all has."""
    found = ((table, map_headings(table, row)) for table in tables)
    return max((len(set(own) - {""}) for table, own in found if not missing_columns(table, own)), default=0)


def _heading_row(tables: Sequence[Table], rows: Rows) -> tuple[int, int]:
    """The index of the likeliest row of headings, and how many columns it names."""
    counts = [_named_columns(tables, row) for row in rows[: limits.ROWS_ABOVE]] or [0]
    return counts.index(max(counts)), max(counts)


def _title_row(rows: Rows, top: int, first: int = 0) -> int | None:
    """The nearest row above the headings, if it has one cell only."""
    for index in range(top - 1, max(first, top - 2) - 1, -1):
        if filled := [cell for cell in rows[index] if tidy(cell)]:
            return index if len(filled) == 1 and not is_total(filled[0]) else None
    return None


def _block(sheet: Sheet, rows: Rows, title_row: int | None, place: str) -> Sheet:
    title = "" if title_row is None else tidy("".join(rows[title_row])).strip("#*:= ")
    return replace(sheet, name=title or sheet.name, place=place, rows=rows, block=True)


def _side_by_side(tables: Sequence[Table], sheet: Sheet) -> list[Sheet]:
    def cut(rows: Rows, start: int, end: int) -> Rows:
        return [row[start:end] for row in rows]

    head, width = sheet.rows[: limits.ROWS_ABOVE], max(map(len, sheet.rows), default=0)
    starts = [0]
    for start, end in pairwise([*_possible_starts(tables, head, width), width]):
        left, right = cut(head, starts[-1], start), cut(head, start, end)
        (left_top, left_count), (top, count) = _heading_row(tables, left), _heading_row(tables, right)
        # One known heading beyond a gap is more likely a column of the same table.
        if left_count and count and (count > 1 or _keys(left[left_top]) == _keys(right[top])):
            starts.append(start)
    if len(starts) == 1:
        return [sheet]
    blocks = []
    for start, end in pairwise([*starts, width]):
        rows, place = (
            cut(sheet.rows, start, end),
            f"{sheet.place}, the table from column {column_letter(start)}",
        )
        blocks.append(_block(sheet, rows, _title_row(rows, _heading_row(tables, rows)[0]), place))
    return blocks


def _keys(row: Sequence[str]) -> list[str]:
    return [key for key in map(heading_key, row) if key]


def _possible_starts(tables: Sequence[Table], head: Rows, width: int) -> Iterator[int]:
    """After an empty column, or where the same run of headings begins again."""
    used = {at for row in head for at, cell in enumerate(row) if cell.strip()}
    keys = [heading_key(cell) for cell in head[_heading_row(tables, head)[0]]] if head else []
    first = next((at for at, key in enumerate(keys) if key), 0)
    opening = keys[first : first + 2]
    for at in range(1, width):
        again = at > first + 1 and keys[at : at + 2] == opening
        if at in used and (at - 1 not in used or again):
            yield at


def _stacked(tables: Sequence[Table], sheet: Sheet) -> list[Sheet]:
    rows, known = sheet.rows, knows_headings(tables)
    # The quickest test comes first, for a sheet of many thousand rows.
    tops = [
        index
        for index, row in enumerate(rows)
        if not any(map(str.isdigit, row)) and sum(map(known, row)) > 1 and _named_columns(tables, row) > 1
    ]
    titles = [_title_row(rows, top, above + 1) for above, top in pairwise([-1, *tops])]
    alike = all(_keys(rows[top]) == _keys(rows[tops[0]]) for top in tops)
    # Headings that are only repeated, as at the top of each page, leave it one table.
    if len(tops) < 2 or (alike and None in titles) or any(below - top < 2 for top, below in pairwise(tops)):
        return [sheet]
    starts = [top if title is None else title for top, title in zip(tops, titles, strict=True)]
    return [
        _block(sheet, [*[()] * start, *rows[start:end]], title, sheet.place)
        for (start, end), title in zip(pairwise([*starts, len(rows)]), titles, strict=True)
    ]
