"""The end of the season: who holds the two titles, and why."""

from PySide6.QtWidgets import QWidget

from campaign_manager.games.silent_death.ranking import EMPEROR
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.standings import Title, titles
from ui.shell.session import Session
from ui.silent_death.commands import start_next_season
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import STRETCH, Card, ScrollColumn, column, panel, row
from ui.widgets.text import ElidedLabel, muted


class Crowning(Card):
    def __init__(self, session: Session[League]) -> None:
        self._session = session
        self.holders = KeyedList[Title](lambda title: (title.title, title.player_id), _holder)
        self.print_button = Button(
            "Print certificates", lambda: session.print_document("certificates"), "primary", "print"
        )
        self.next_button = Button("Start next season…", lambda: start_next_season(session))
        super().__init__(
            "The season is over",
            (ScrollColumn(self.holders), 1),
            row(self.print_button, self.next_button, STRETCH),
        )

    def refresh(self) -> None:
        self.holders.set_rows(titles(self._session.state))


def _holder(title: Title) -> QWidget:
    mark = Icon("crown" if title.title_key == EMPEROR else "star", "warning", 48)
    words = column(
        ElidedLabel(title.title, "heading", "warning"),
        ElidedLabel(title.player, "display"),
        muted(f"{title.house}. {title.why}.", wrap=True),
        spacing=GAP // 2,
    )
    return panel(row(mark, (words, 1), spacing=3 * GAP, margins=(GAP, 3 * GAP, GAP, 3 * GAP)))
