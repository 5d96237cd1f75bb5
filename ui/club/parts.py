"""What the club's screens share: a base, a person's column, a picker of games, and a list of games."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.club.annals import OVERALL, Annals, Played, annals_of
from campaign_manager.club.state import Club
from campaign_manager.club.views.games import GameRow, day, games
from campaign_manager.club.views.ratings import ALL_GAMES
from campaign_manager.games.common.words import counted, signed
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add
from ui.widgets.table import Column, RecordTable

_ALL = "all"  # a picker takes an empty key for no choice
_RATED_AT_ONCE = 1500  # games, which take about a tenth of a second


class ClubScreen(Screen[Club]):
    """Fill it in `show_facts` and `show_ratings`. In a large club the ratings follow the first paint."""

    _waiting = False

    @property
    def annals(self) -> Annals:
        return annals_of(self.session.state)

    def refresh(self) -> None:
        self.show_facts()
        games = sum(len(season.games) for season in self.annals.seasons)
        self._waiting = games > _RATED_AT_ONCE and not (self.annals.is_rated() or self.isVisible())
        if not self._waiting:
            self.show_ratings()

    def show_facts(self) -> None:
        """Show all that needs no rating."""

    def show_ratings(self) -> None:
        """Show the rest."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._waiting:
            self._waiting = False
            QTimer.singleShot(0, self, self.show_ratings)

    def open_person(self, row: Any) -> None:
        if row.player_key:
            self.session.go_to("people", row.player_key)


def person_column(
    session: Session[Club], title: str = "Player", key: Callable[[Any], str] = lambda row: row.player_key
) -> Column[Any]:
    """A name with its badge. A row without a person, such as the computer's, shows its `player`."""

    def name(row: Any) -> str:
        return str(annals_of(session.state).names.get(key(row)) or row.player)

    def badge(row: Any) -> tuple[str, int] | None:
        seats = annals_of(session.state).seats
        return (name(row), seats[key(row)]) if key(row) in seats else None

    return Column(title, name, bold=True, stretch=True, badge=badge)


def change_column(title: str, points: Callable[[Any], int | None], *, optional: bool = False) -> Column[Any]:
    return Column(
        title,
        lambda row: "" if (gain := points(row)) is None else signed(gain),
        number=True,
        colour=lambda row: "good" if (gain := points(row) or 0) > 0 else "bad" if gain else "muted",
        optional=optional,
    )


class GamesDialog(Dialog):
    """The games behind a figure, the newest first."""

    def __init__(self, parent: QWidget, title: str, annals: Annals, these: Iterable[Played]) -> None:
        rows = games(annals, these)[::-1]
        super().__init__(parent, title, "Close", intro=counted(len(rows), "game"), cancel="", width=720)
        columns: list[Column[GameRow]] = [
            Column("Date", lambda row: day(row.at), colour="muted"),
            Column("Season", lambda row: row.season),
            Column("", lambda row: row.period, colour="muted", optional=True),
            Column("Result", lambda row: row.result, stretch=True),
        ]
        self.table = RecordTable("Games", columns, id, empty="No game has been counted.")
        self.table.set_rows(rows)
        add(self.body, (Card("", self.table, padding=GAP), 1))
        self.resize(self.fitting(860, min(560, 220 + self.table.height_for(len(rows)))))


class GamePicker(Picker):
    """All games, or one by its title."""

    def __init__(self) -> None:
        super().__init__("Game", [(_ALL, ALL_GAMES)], _ALL)

    def offer_games(self, titles: Iterable[str]) -> None:
        """It emits no change, since its screen is being filled anyway."""
        with QSignalBlocker(self):
            self.offer([(_ALL, ALL_GAMES), *((each, each) for each in titles)])

    def title(self) -> str:
        return OVERALL if self.value() == _ALL else self.value()
