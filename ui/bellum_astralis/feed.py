"""What has happened, with each move's explanation."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from campaign_manager.games.bellum_astralis.state import Event
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import ScrollColumn, column, panel
from ui.widgets.text import Label

_MOST_DETAILS = 12


class Feed(ScrollColumn):
    def __init__(self) -> None:
        self._list = KeyedList[Event](lambda event: event.entry.id, _line)
        super().__init__(self._list)

    def show_events(self, events: Sequence[Event]) -> None:
        self._list.set_rows(events)
        self.verticalScrollBar().setValue(0)


def _line(event: Event) -> QWidget:
    details = event.entry.details
    told = "\n".join(
        [*details[:_MOST_DETAILS], *(["The rest is in the History."] if len(details) > _MOST_DETAILS else [])]
    )
    more = [Label(told, "caption", "muted", wrap=True)] if told else []
    return panel(column(Label(event.entry.summary, wrap=True), *more, spacing=2, margins=(0, 4, 0, 4)))
