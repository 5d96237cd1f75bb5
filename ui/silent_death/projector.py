"""The live standings and tonight's games, full screen, to be read from across a room."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QDialog, QTableView

from campaign_manager.games.silent_death.nights import night_of, night_words, table_words
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.nights import GameRow, games
from campaign_manager.games.silent_death.views.standings import period, standings
from ui.shell.session import Session
from ui.silent_death.standings_table import standings_table
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel

_ROWS_A_TABLE, _MOST_TABLES = 14, 3


class Projector(QDialog):
    """The standings, full screen. It is not modal, so it can stay open on a second screen."""

    def __init__(self, session: Session[League]) -> None:
        super().__init__(session.window, Qt.WindowType.Window)
        self._session = session
        self.setWindowTitle("Standings")
        self.name, self.period = ElidedLabel("", "display"), ElidedLabel("", "display", "muted")
        self.tables = [
            standings_table(lambda: session.state, "rank", "movement", "player", "cp", "record")
            for _ in range(_MOST_TABLES)
        ]
        self.games = RecordTable[GameRow](
            "Tonight's games",
            [
                Column("Where", self._where, bold=True, colour=lambda _: "accent"),
                Column("Game", self._game, stretch=True, colour=lambda game: "muted" if game.played else ""),
            ],
        )
        self._tonight = ElidedLabel("", "display", "accent")
        self._side = panel(column(self._tonight, (self.games, 1)))
        every: list[QTableView] = [*self.tables, self.games]
        for table in every:
            table.horizontalHeader().hide()
            table.setSelectionMode(table.SelectionMode.NoSelection)
        leave = Button("", self.reject, "quiet", "close", "Leave full screen (Esc)")
        top, tables = (
            row((self.name, 1), self.period, leave, spacing=2 * GAP),
            row(*((each, 1) for each in (*self.tables, self._side)), spacing=4 * GAP),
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
        wanted = max(math.ceil(len(rows) / _ROWS_A_TABLE), 1)
        shown = self._show_games(min(wanted, _MOST_TABLES - 1))
        used = min(wanted, _MOST_TABLES - shown)
        each = max(math.ceil(len(rows) / used), 1)
        by_height, by_width = (self.height() - 17 * GAP) / each / 2.6, self.width() / (used + shown) / 26
        for place, table in enumerate(self.tables):
            table.setVisible(place < used)
            table.set_text_size(max(int(min(by_height, by_width)), 11))
            table.set_rows(rows[place * each : (place + 1) * each])

    def _show_games(self, beside: int) -> bool:
        """Fill the column that stands beside so many tables. False if there is no game tonight."""
        league = self._session.state
        today = self._session.campaign.clock().astimezone().date().isoformat()
        tonight = [game for game in games(league) if game.tonight or game.night == today]
        self._side.setVisible(bool(tonight))
        self._tonight.setText(night_words(league, league.week) or "Tonight")
        by_height = (self.height() - 23 * GAP) / max(len(tonight), 1) / 2.6
        self.games.set_text_size(max(int(min(by_height, self.width() / (beside + 1) / 34)), 11))
        self.games.set_rows(tonight)
        return bool(tonight)

    def _game(self, game: GameRow) -> str:
        league = self._session.state
        battle = league.battles.get(game.battle_id)
        return league.in_brief(battle, game.status if game.played else "") if battle else ""

    def _where(self, game: GameRow) -> str:
        """The time is given only where it is not the night's own."""
        night = night_of(self._session.state, self._session.state.week)
        time = "" if night and night.starts and game.time == f"{night.starts:%H:%M}" else game.time
        return (
            "Played"
            if game.played
            else " · ".join(filter(None, (table_words(game.table), time))) or game.battle
        )
