"""Small pieces that several screens show: a faction's mark, the odds, a BattleLog, a grid of buttons."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign_manager.games.common.words import capitalised, number
from campaign_manager.games.factions.state import Galaxy, Log
from campaign_manager.journal.records import Action
from ui import theme
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.layout import column, grid, panel, row
from ui.widgets.text import ElidedLabel, Label, muted, set_tooltip

if TYPE_CHECKING:
    from campaign_manager.games.factions.odds import Odds

_LONGEST_ODDS = 60  # letters

Offer = tuple[str, Action, str]  # a button's words, the draft for its form, and why it is disabled


def badge_of(galaxy: Galaxy, faction: str) -> tuple[str, int] | None:
    found = galaxy.factions.get(faction)
    return (found.name, found.colour) if found else None


def badge(galaxy: Galaxy, faction: str) -> Badge:
    return Badge(*(badge_of(galaxy, faction) or ("", 0)))


def offer_grid(session: Session[Galaxy], offers: Iterable[Offer], across: int) -> QGridLayout:
    return grid(
        (Button(words, partial(session.ask, draft), why_not=why) for words, draft, why in offers), across
    )


def log_lines(log: Log) -> QWidget:
    lines = column(spacing=GAP // 2)
    for part in log.lines:
        figure = Label(number(part.points) + (f" + {part.dice}d4" if part.dice else ""))
        working = Label(capitalised(part.working), "caption", "muted", wrap=True)
        lines.addLayout(column(row((ElidedLabel(part.name), 1), figure), working, spacing=0))
    return panel(lines)


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: list[tuple[float, int | None]] = []
        self.setFixedHeight(GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 0.0
        with QPainter(self) as painter:
            for share, colour in self.shares:
                ink = theme.colour("faint") if colour is None else theme.player_colour(colour)
                painter.fillRect(QRectF(left, 0, share * self.width(), self.height()), ink)
                left += share * self.width()


class OddsBar(QWidget):
    """The exact chances of two BattleLogs. Fractions too long to read are left to its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self.versus, self.words, self._bar = Label("", "strong", wrap=True), muted(wrap=True), _Bar()
        self.exactly = Label("", "caption", "muted", wrap=True)
        self.setLayout(column(self.versus, self._bar, self.words, self.exactly, spacing=GAP // 2))

    def show_odds(self, galaxy: Galaxy, logs: tuple[Log, ...], factions: tuple[str, ...]) -> None:
        from campaign_manager.games.factions.odds import in_words, odds_between

        self.odds = odds = odds_between(*logs)
        attacker, defender = (galaxy.factions[faction].colour for faction in factions)
        self._bar.shares = [
            (float(odds.win), attacker),
            (float(odds.tie), None),
            (float(odds.lose), defender),
        ]
        self._bar.update()
        self.versus.setText(" against ".join(str(log.total) if log.rolled else log.formula for log in logs))
        self.words.setText(in_words(odds, galaxy.settings))
        exactly = f"Exactly {odds.win}, {odds.tie} and {odds.lose}."
        self.exactly.show_text(
            exactly if len(exactly) <= _LONGEST_ODDS and 1 not in (odds.win, odds.tie, odds.lose) else ""
        )
        set_tooltip(self, exactly)
