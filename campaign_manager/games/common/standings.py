"""How every game ranks its players, and the part of a standings row that all games share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from campaign_manager.journal.records import Record

T = TypeVar("T")


class StandingRow(Record):
    """One line of any game's standings. The game's own `standings` view has its further figures."""

    id: str
    name: str
    rank: int
    score: str
    record: str = ""
    tie_break: str = ""  # what decided the rank, where the score alone did not


def figure_of(row: object, field: str) -> str:
    """One figure of a game's own standings row as it is shown, with its thousands marked."""
    value = getattr(row, field)
    return f"{value:,}" if isinstance(value, int) else str(value)


def with_ranks(items: Iterable[T], merit: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Ranks items, the greatest merit first. Equals share a rank and keep their order: 1, 2, 2, 4."""
    order = sorted(((merit(item), item) for item in items), key=lambda pair: pair[0], reverse=True)
    found: list[tuple[int, T]] = []
    for place, (own, item) in enumerate(order):
        found.append((found[-1][0] if place and own == order[place - 1][0] else place + 1, item))
    return found
