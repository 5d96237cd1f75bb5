"""The Combat Zone's geometry. A square is its column's letter and its row's number, such as "C3"."""

from functools import cache
from typing import Literal

from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record

Size = Literal["5x5", "5x6", "6x6", "two-4x4"]
Heading = Literal["", "diagonal", "orthogonal"]

FAR = 99  # the distance between two zones
_LETTERS = "ABCDEFGH"


def place(square: str) -> tuple[int, int]:
    """Its column and row, from 0."""
    return _LETTERS.index(square[0]), int(square[1:]) - 1


def square_at(column: int, row: int) -> str:
    return f"{_LETTERS[column]}{row + 1}"


class Grid(Record):
    """The first player sits at row 1. Two zones lie side by side, and nothing reaches across."""

    title: str
    width: int  # of one zone
    rows: int
    zones: int = 1

    @property
    def columns(self) -> int:
        return self.width * self.zones

    @property
    def squares(self) -> tuple[str, ...]:
        return _squares(self.columns, self.rows)

    def named(self, text: str, field: str = "square") -> str:
        square = "".join(text.split()).upper()
        if square not in self.squares:
            raise Impossible(
                f"There is no square “{text}”: the board runs from A1 to {self.squares[-1]}.", field
            )
        return square

    def zone(self, square: str) -> int:
        return place(square)[0] // self.width

    def distance(self, start: str, end: str) -> int:
        """The steps between two squares, counted as a chess king moves."""
        if self.zone(start) != self.zone(end):
            return FAR
        return max(map(abs, _offset(start, end)))

    def heading(self, start: str, end: str) -> Heading:
        """The direction from one square to another, or nothing unless they lie on a straight line."""
        across, up = _offset(start, end)
        if self.distance(start, end) in (0, FAR):
            return ""
        return "orthogonal" if 0 in (across, up) else "diagonal" if abs(across) == abs(up) else ""

    def neighbours(self, square: str) -> list[str]:
        return [other for other in self.squares if self.distance(square, other) == 1]

    def between(self, start: str, end: str) -> list[tuple[str, ...]]:
        """Each step of the line between two squares: one square, or the two that the line runs between."""
        (column, row), (across, up) = place(start), _offset(start, end)
        if (length := self.distance(start, end)) == FAR:
            return []
        steps = []
        for step in range(1, length):
            low = square_at(column + across * step // length, row + up * step // length)
            high = square_at(column - (-across * step // length), row - (-up * step // length))
            steps.append(tuple(dict.fromkeys((low, high))))
        return steps

    def step_toward(self, start: str, end: str) -> str:
        """The next square on a straight line."""
        return next((step[0] for step in self.between(start, end)), end)

    def depth(self, side: int, square: str) -> int:
        """How many rows it lies from that player's own edge."""
        row = place(square)[1]
        return self.rows - 1 - row if side else row

    def home_row(self, side: int) -> int:
        return self.rows if side else 1


GRIDS: dict[Size, Grid] = {
    "5x5": Grid("5 × 5", 5, 5),
    "5x6": Grid("5 × 6", 5, 6),
    "6x6": Grid("6 × 6", 6, 6),
    "two-4x4": Grid("Two 4 × 4 zones", 4, 4, 2),
}


@cache
def _squares(columns: int, rows: int) -> tuple[str, ...]:
    return tuple(square_at(column, row) for row in range(rows) for column in range(columns))


@cache
def _offset(start: str, end: str) -> tuple[int, int]:
    (column, row), (to_column, to_row) = place(start), place(end)
    return to_column - column, to_row - row
