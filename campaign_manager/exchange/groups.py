"""Lists that are kept house by house: a row repeated for each, or a house named on its first row only."""

from collections.abc import Iterator

from campaign_manager.games.common.cells import name_key, quoted
from campaign_manager.games.common.tables import Table, TableProblem


def gather_repeats(table: Table, grid: list[list[str]]) -> None:
    """Rows that differ only in whose they are become the first of them. The grid is the table's own."""
    for at in _owner_columns(table):
        firsts: dict[tuple[str, ...], list[str]] = {}
        for index, cells in enumerate(grid):
            if cells and cells[at]:
                first = firsts.setdefault((*cells[:at], *cells[at + 1 :]), cells)
                if name_key(first[at]) != name_key(cells[at]):
                    column = table.columns[at]
                    if (own := column.parse(cells[at])) and (others := column.parse(first[at])):
                        first[at], grid[index] = column.format((*others, *own)), []


def doubtful_blanks(table: Table, grid: list[list[str]]) -> Iterator[TableProblem]:
    """What is left of merged cells in a CSV file or on the clipboard."""
    for at in _owner_columns(table):
        cells = [(index, row[at]) for index, row in enumerate(grid) if row]
        named = [text for _, text in cells if text]
        if 1 < len(named) == len(set(named)) <= len(cells) / 2 and cells[0][1]:
            place = next(place for place, (_, text) in enumerate(cells) if not text)
            message = (
                f"An empty cell here means all {table.columns[at].names}. "
                f"If it means {quoted(cells[place - 1][1])}, as above, fill the column down."
            )
            yield table.columns[at].problem(message, cells[place][0], warning=True)


def _owner_columns(table: Table) -> list[int]:
    lists = (at for at, column in enumerate(table.columns) if column.many and column.names)
    return [at for at in lists if table.key and not table.columns[at].renamed]
