"""The live standings and tonight's games, full screen, to be read from across a room."""

import math
from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from campaign_manager.games.silent_death.nights import night_of, night_words, table_words
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.nights import GameRow, games
from campaign_manager.games.silent_death.views.standings import period, standings
from ui.shell.projector import ProjectorWindow
from ui.shell.session import Session
from ui.silent_death.standings_table import standings_table
from ui.theme import GAP
from ui.widgets.layout import column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label

R = TypeVar("R")

# More than this would be too small to read across a room, so the rest takes turns.
_ROWS_A_TABLE, _COLUMNS = 14, 2


class Projector(ProjectorWindow):
    """The standings, full screen."""

    def __init__(self, session: Session[League]) -> None:
        super().__init__(session)
        self.setWindowTitle("Standings")
        self.name, self.period = ElidedLabel("", "display"), Label("", "display", "muted")
        self.tables = [
            standings_table(lambda: session.state, "rank", "movement", "player", "cp", "record")
            for _ in range(_COLUMNS)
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
            table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row((self.name, 1), self.period, self._leave, spacing=2 * GAP)
        tables = row(*((each, 1) for each in (*self.tables, self._side)), spacing=4 * GAP)
        self.setLayout(column(top, (tables, 1), spacing=2 * GAP, margins=4 * GAP))

    def refresh(self) -> None:
        if not self.isVisible():
            return
        league = self._session.state
        self.name.setText(league.name)
        everyone, shown = standings(league), self._show_games()
        used = 1 if shown or len(everyone) <= _ROWS_A_TABLE else _COLUMNS
        rows, size, page = self._page_of(everyone, used * _ROWS_A_TABLE)
        self.period.setText(period(league) + page)
        each = math.ceil(size / used)
        by_height, by_width = (self.height() - 17 * GAP) / each / 2.6, self.width() / (used + shown) / 26
        for place, table in enumerate(self.tables):
            table.setVisible(place < used)
            table.set_text_size(max(int(min(by_height, by_width)), 11))
            table.set_rows(rows[place * each : (place + 1) * each])

    def _page_of(self, rows: Sequence[R], most: int) -> tuple[Sequence[R], int, str]:
        """The rows whose turn it is, how many a page holds, and words such as " · 2/3" if there are more."""
        pages = max(math.ceil(len(rows) / most), 1)
        size, page = max(math.ceil(len(rows) / pages), 1), self._turn % pages
        return rows[page * size : (page + 1) * size], size, f" · {page + 1}/{pages}" if pages > 1 else ""

    def _show_games(self) -> bool:
        """Fill the column beside the standings. False if there is no game tonight."""
        league = self._session.state
        today = self._session.campaign.clock().astimezone().date().isoformat()
        tonight = [game for game in games(league) if game.tonight or game.night == today]
        self._side.setVisible(bool(tonight))
        rows, size, page = self._page_of(tonight, _ROWS_A_TABLE)
        self._tonight.setText((night_words(league, league.week) or "Tonight") + page)
        by_height = (self.height() - 23 * GAP) / size / 2.6
        self.games.set_text_size(max(int(min(by_height, self.width() / _COLUMNS / 30)), 11))
        self.games.set_rows(rows)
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
