"""Cells that are merged downwards: a workbook keeps their text in the first row only."""

from collections.abc import Iterable

Merge = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first and last cell


def fill_down(rows: list[list[str]], merges: Iterable[Merge]) -> list[list[str]]:
    """A row that has nothing of its own stays empty: it only made the one above taller."""
    used = [any(row) for row in rows]
    for (top, column), (bottom, _) in merges:
        if top < len(rows) and column < len(rows[top]) and (text := rows[top][column]):
            for at in range(top + 1, min(bottom + 1, len(rows))):
                if rows[at][column]:
                    break
                rows[at][column] = text
    return [row if own else [""] * len(row) for row, own in zip(rows, used, strict=True)]
