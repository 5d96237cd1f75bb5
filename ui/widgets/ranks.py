"""The first column of any game's standings."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from campaign_manager.games.common.words import placed
from ui.widgets.table import Column


class Ranked(Protocol):
    @property
    def rank(self) -> int: ...


R = TypeVar("R", bound=Ranked)


def rank_column(rows: Callable[[], Sequence[R]]) -> Column[R]:
    """The column of ranks. `rows` gives the whole table, so that a shared rank can be marked."""
    return Column(
        "#", lambda row: placed(row.rank, (each.rank for each in rows())), number=True, colour="muted"
    )
