"""A table that a game offers to screens, sheets and `show`."""

from collections.abc import Callable, Sequence
from typing import Generic

from campaign_manager.journal.records import Record
from campaign_manager.journal.rules import S


class View(Record, Generic[S]):
    """Rows of one record type. A field that ends in `_id` or `_key` is for programs, and is not displayed."""

    row: type[Record]
    rows: Callable[[S], Sequence[Record]]
    private: bool = False  # for the scorekeeper alone: shown only when asked for by name, and never served
