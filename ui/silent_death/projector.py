"""The live standings, full screen, to be read from across a room."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QDialog

from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.standings import period, standings
from ui.shell.session import Session
from ui.silent_death.standings_table import standings_table
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import column, row
from ui.widgets.text import ElidedLabel

_ROWS_A_TABLE, _MOST_TABLES = 14, 3


class Projector(QDialog):
    """It is not modal: on a second screen it follows what the scorekeeper enters on the first."""

    def __init__(self, session: Session[League]) -> None:
        super().__init__(session.window, Qt.WindowType.Window)
        self._session = session
        self.setWindowTitle("Standings")
        self.name, self.period = ElidedLabel("", "display"), ElidedLabel("", "display", "muted")
        self.tables = [
            standings_table(lambda: session.state, "rank", "movement", "player", "cp", "record")
            for _ in range(_MOST_TABLES)
        ]
        for table in self.tables:
            table.horizontalHeader().hide()
            table.setSelectionMode(table.SelectionMode.NoSelection)
        leave = Button("", self.reject, "quiet", "close", "Leave full screen (Esc)")
        top, tables = (
            row((self.name, 1), self.period, leave, spacing=2 * GAP),
            row(*self.tables, spacing=4 * GAP),
        )
        self.setLayout(column(top, (tables, 1), spacing=2 * GAP, margins=4 * GAP))
        session.changed.connect(self.refresh)

    def present(self) -> None:
        own = self._session.window.screen() if self._session.window else None
        if other := next((screen for screen in QGuiApplication.screens() if screen is not own), None):
            self.setGeometry(other.geometry())
        self.showFullScreen()
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        league = self._session.state
        self.name.setText(league.name)
        self.period.setText(period(league))
        rows = standings(league)
        used = min(max(math.ceil(len(rows) / _ROWS_A_TABLE), 1), _MOST_TABLES)
        each = max(math.ceil(len(rows) / used), 1)
        by_height, by_width = (self.height() - 17 * GAP) / each / 2.6, self.width() / used / 26
        for place, table in enumerate(self.tables):
            table.setVisible(place < used)
            table.set_text_size(max(int(min(by_height, by_width)), 13))
            table.set_rows(rows[place * each : (place + 1) * each])
