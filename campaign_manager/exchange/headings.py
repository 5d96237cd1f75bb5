"""Finding a table's row of headings, and which column each one means."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from campaign_manager.exchange import limits
from campaign_manager.exchange.delimited import IsHeading
from campaign_manager.games.common.cells import closest, plain, quoted, tidy
from campaign_manager.games.common.tables import Column, Table, TableProblem

ROLL = "roll"  # a dice table's range, whose two ends may have a column each
_ENDS = ("From", "To", "Min", "Max", "Minimum", "Maximum", "Low", "High", "Lowest", "Highest", "Start", "End")
_FILLER = re.compile(r"^(?:(?:#|no\.?|num\.?|number) of|total|current|base) ", re.IGNORECASE)


def heading_key(text: str) -> str:
    """Case, spaces, punctuation and a plural do not count."""
    return re.sub(r"[^\w%]|_", "", plain(text[:100]).replace("(s)", "")).removesuffix("s")


@lru_cache(maxsize=64)
def _ranks(table: Table) -> dict[str, tuple[Column, int]]:
    ranks: dict[str, tuple[Column, int]] = {}
    for column in table.columns:
        for rank, heading in enumerate((column.title, *column.headings)):
            ranks.setdefault(heading_key(heading), (column, rank))
    for end in _ENDS if table.dice else ():
        for heading in (end, f"{end} Roll", f"Roll {end}", f"d100 {end}"):
            ranks.setdefault(heading_key(heading), (table.column(ROLL), 50))
    return ranks


def _meaning(table: Table, heading: str) -> tuple[Column, int] | None:
    """The column that a heading names, and how far down its list of names that one is."""
    ranks, key = _ranks(table), heading_key(heading)
    if key in ranks:
        return ranks[key]
    if (found := ranks.get(key.rstrip("0123456789"))) and found[0].many:
        return found
    if found := ranks.get(heading_key(re.sub(r"[(\[].*", "", heading[:100]))):  # "Cost (pts)"
        return found[0], found[1] + 100
    if (found := ranks.get(heading_key(_FILLER.sub("", heading[:100])))) and not found[0].many:
        return found[0], found[1] + 200
    return None


def knows_headings(tables: Iterable[Table]) -> IsHeading:
    keys = {key for table in tables for key in _ranks(table)}
    return lambda text: heading_key(text) in keys


def map_headings(table: Table, headings: Sequence[str]) -> tuple[str, ...]:
    """The field that each heading fills, or "". Of two names for one column, the likelier wins."""
    meanings = [_meaning(table, heading) if heading else None for heading in headings]
    best: dict[str, int] = {}
    for column, rank in filter(None, meanings):
        best[column.field] = min(rank, best.get(column.field, rank))
    return tuple(found[0].field if found and found[1] == best[found[0].field] else "" for found in meanings)


def with_roll_end(
    table: Table, headings: Sequence[str], fields: Sequence[str], below: Sequence[Sequence[str]]
) -> tuple[str, ...]:
    """One heading may be merged over the two columns of a range."""
    if table.dice and fields.count(ROLL) == 1 and (end := fields.index(ROLL) + 1) < len(fields):
        pairs = [row[end - 1 : end + 1] for row in below if len(row) > end and row[end].strip()]
        if pairs and not headings[end] and all(cell.strip().isdigit() for pair in pairs for cell in pair):
            return (*fields[:end], ROLL, *fields[end + 1 :])
    return tuple(fields)


def missing_columns(table: Table, fields: Sequence[str]) -> list[Column]:
    """The part of a table may come from a sheet's name or a subtitle, so it needs no column."""
    return [each for each in table.columns if each.required and each.field not in (*fields, table.part)]


def find_headings(table: Table, rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the row that names most of the table's columns."""
    best, found = (False, 0), None
    for index, row in enumerate(rows[: limits.ROWS_ABOVE]):
        fields = map_headings(table, row)
        merit = (not missing_columns(table, fields), len(set(fields) - {""}))
        if merit[1] and merit > best:
            best, found = merit, index
    return found


def heading_problems(table: Table, headings: Sequence[str], fields: Sequence[str]) -> Iterator[TableProblem]:
    spare = [tidy(heading) for heading, field in zip(headings, fields, strict=True) if not field and heading]
    missing = missing_columns(table, fields)
    for column in table.columns:
        count = fields.count(column.field)
        own = {heading_key(h) for h, field in zip(headings, fields, strict=True) if field == column.field}
        two_ends = table.dice and column.field == ROLL and count == 2 and (len(own) == 2 or own == {""})
        if count > 1 and not column.many and not two_ends:
            message = f"{count} columns could be {column.title}. Rename or remove all but one."
            yield TableProblem(message, column=column.title)
        elif not count:
            names = (column.title, *column.headings)
            slip = next((heading for heading in spare if closest(heading, names[:2], 0.8)), "")
            if column in missing:
                slip = slip or next((heading for heading in spare if closest(heading, names, 0.65)), "")
                yield TableProblem(f"There is no {column.title} column.", None, slip, slip and column.title)
            elif slip:
                yield TableProblem(f"{quoted(slip)} is not a known heading.", None, slip, column.title, True)
    for heading in spare:
        if (found := _meaning(table, heading)) and found[0].required and found[0].field in fields:
            used = quoted(headings[fields.index(found[0].field)])
            message = f"{found[0].title} is read from {used}, not from {quoted(heading)}."
            yield TableProblem(message, column=heading, warning=True)
