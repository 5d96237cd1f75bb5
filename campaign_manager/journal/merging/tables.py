"""Two edits of one table, put together row by row. A row is known by its name."""

from collections.abc import Sequence
from typing import Any

Table = Sequence[Any]  # its rows are names, or records that have one


def changed_rows(start: Table, edited: Table) -> dict[str, Any]:
    """The rows that an edit adds or changes, and None for each that it removes."""
    before, after = by_name(start), by_name(edited)
    return {name: after.get(name) for name in after | before if before.get(name) != after.get(name)}


def with_changes(table: Table, changes: dict[str, Any]) -> tuple[Any, ...]:
    return tuple(row for row in (by_name(table) | changes).values() if row is not None)


def by_name(table: Table) -> dict[str, Any]:
    return {" ".join((row if isinstance(row, str) else row.name).split()).casefold(): row for row in table}
