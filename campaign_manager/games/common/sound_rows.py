"""Holding the rows in an action to the checks of the importer and the table editor."""

from collections.abc import Sequence
from typing import Any

from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.tables import (
    Table,
    TableProblem,
    Tables,
    check_table,
    format_row,
    parse_row,
)
from campaign_manager.journal.decision import Impossible


def require_sound(
    table: Table, rows: Sequence[Any], field: str, held: Sequence[Any] = (), pack: Tables | None = None
) -> None:
    """Refuse what an import would refuse. Rows that the campaign holds already are not read again."""
    fields, known = [column.field for column in table.columns], set(held)
    problems: list[TableProblem] = []
    for index, row in enumerate(rows):
        if row not in known:
            problems += parse_row(table, dict(zip(fields, format_row(table, row), strict=True)), (), index)[1]
    if problem := next((p for p in problems or check_table(table, rows, pack) if not p.warning), None):
        place = [table.title]
        if problem.row is not None:
            name = getattr(rows[problem.row], table.key or "name", "").strip()
            place.append(f"row {problem.row + 1}{f' ({quoted(name)})' if name else ''}")
        raise Impossible(f"{', '.join(filter(None, (*place, problem.column)))}: {problem.sentence}", field)
