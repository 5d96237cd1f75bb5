"""The map's squares, named by column letter and row number, and the weeks that fleets cross them in."""

import re
from datetime import UTC, datetime, timedelta

Grid = tuple[int, int]  # column and row, from 1

LAST = 99
_NAME = re.compile(r"([A-Z]{1,2}) ?-? ?(\d{1,2})")
_A_MONDAY = datetime(1970, 1, 5, tzinfo=UTC)


def column_name(column: int) -> str:
    tens, units = divmod(column - 1, 26)
    return (chr(64 + tens) if tens else "") + chr(65 + units)


def grid_name(grid: Grid) -> str:
    return f"{column_name(grid[0])}{grid[1]}"


def read_grid(text: str) -> Grid | None:
    """Reads a grid such as "C4" or "c-4"."""
    if not (found := _NAME.fullmatch(text.strip().upper())):
        return None
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - 64
    return (column, int(found[2])) if column <= LAST and int(found[2]) else None


def distance(start: Grid, end: Grid) -> int:
    """The number of grids between two. A diagonal step counts as one."""
    return max(abs(start[0] - end[0]), abs(start[1] - end[1]))


def around(grid: Grid) -> list[Grid]:
    near = ((grid[0] + across, grid[1] + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return [each for each in near if each != grid and min(each) >= 1 and max(each) <= LAST]


def calendar_week(at: datetime) -> int:
    """A time's week number. Weeks turn on Monday at 00:00 UTC, so that all zones share them."""
    return (at - _A_MONDAY) // timedelta(weeks=1)
