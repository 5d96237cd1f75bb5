"""Who may challenge whom this week, why not, and what declining would cost."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from campaign_manager.games.common.words import counted, unaccented
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import why_not_now
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.pairings import Pairing, pairing
from campaign_manager.games.silent_death.views.standings import period
from ui import theme
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import ARRANGE
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import Card, add, own_viewport, row
from ui.widgets.table import Index
from ui.widgets.text import Label, tooltip_text

_ROLE = Qt.ItemDataRole
_NARROWEST, _WIDEST, _NAME_WIDTH = 76, 160, 120
_GUIDE = (
    "Find the challenger at the left and the opponent on top. A green square shows what declining would cost."
)
_CLUB_GUIDE = "Under it are the challenger's record against them at the club, and chance of a win."


class ChallengesScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Challenges")
        self.buy_button = Button("", lambda: session.ask(do.BuyChallenge(self._chosen_ids()[0])))
        self.paid_button = Button("Paid battle…", lambda: session.ask(ARRANGE))
        add(self.toolbar, self.buy_button, self.paid_button)
        self.model = _Pairings(session)
        self.grid = _Grid(self.model)
        self.grid.activated.connect(self._challenge)
        self.grid.selectionModel().currentChanged.connect(self._explain)
        self.explanation = Label(wrap=True)
        self.challenge_button = Button("Challenge…", self._challenge, "primary", "challenges")
        self._pairings_card = Card(
            "", (self.grid, 1), row((self.explanation, 1), self.challenge_button, spacing=2 * GAP)
        )
        self.closed = EmptyState("challenges", "")
        add(self.body, (self._pairings_card, 1), (self.closed, 1))

    def refresh(self) -> None:
        league, place = self.session.state, self.grid.currentIndex()
        why_not, row_number, column_number = why_not_now(league, do.Challenge), place.row(), place.column()
        self.subtitle.setText(f"{period(league)} · who may challenge whom")
        self.buy_button.set_text(f"Buy a challenge: {league.settings.challenge_price} CP")
        for button in (self.buy_button, self.paid_button):
            button.disable_because(why_not)
        self.closed.say(
            "No challenges now", why_not if league.week else "Start the league on Game night first."
        )
        self.closed.setVisible(bool(why_not))
        self._pairings_card.setVisible(not why_not)
        self.model.reload()
        self.grid.share_width()
        self.grid.setCurrentIndex(self.model.index(row_number, column_number))
        self._explain()

    def _chosen_ids(self) -> tuple[str, str]:
        found = self.model.at(self.grid.currentIndex())
        return (found.by_id, found.to_id) if found else ("", "")

    def _challenge(self) -> None:
        self.session.ask(do.Challenge(*self._chosen_ids()))

    def _explain(self) -> None:
        found = self.model.at(self.grid.currentIndex())
        guide = f"{_GUIDE} {_CLUB_GUIDE}" if self.session.club else _GUIDE
        self.explanation.show_text(
            _in_full(self.session, found) if found else guide, "" if found else "muted"
        )


def _in_full(session: Session[League], found: Pairing) -> str:
    return "\n".join(filter(None, (_terms(found), session.outlook((found.by_id, found.to_id)))))


def _terms(found: Pairing) -> str:
    if not found.allowed:
        return found.why_not
    cost = f"cost {found.to} {found.decline_cost} CP" if found.decline_cost else f"be free for {found.to}"
    return f"{found.by} may challenge {found.to}. Declining would {cost}."


class _Pairings(QAbstractTableModel):
    """A square is put to the rules only when it is in sight: 120 players make 14,400 of them."""

    def __init__(self, session: Session[League]) -> None:
        super().__init__()
        self._session = session
        self.players: list[Player] = []
        self._known: dict[tuple[int, int], Pairing] = {}

    def reload(self) -> None:
        self.beginResetModel()
        self._league = self._session.state
        self.players = sorted(self._league.active_players(), key=lambda player: unaccented(player.name))
        self._known.clear()
        self.endResetModel()

    def at(self, index: Index) -> Pairing | None:
        by, to = place = index.row(), index.column()
        if not index.isValid() or by == to:
            return None
        if place not in self._known:
            self._known[place] = pairing(self._league, self.players[by], self.players[to])
        return self._known[place]

    def prospects(self, found: Pairing | None) -> str:
        """The challenger's record against this opponent and their chance, where a club is linked."""
        forecast = self._session.forecast((found.by_id, found.to_id)) if found else None
        return forecast.brief if forecast else ""

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.players)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.players)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        player = self.players[section]
        held = counted(player.challenges, "challenge")
        if role == _ROLE.ToolTipRole:
            return tooltip_text(f"{player.name}\nHolds {held}")
        if role != _ROLE.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return player.name
        name = QFontMetrics(theme.font(12)).elidedText(player.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        return f"{name}\n{held}"

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if (found := self.at(index)) is None:
            return None
        if role == _ROLE.DisplayRole:
            return (
                (f"{found.decline_cost} CP" if found.decline_cost else "Free")
                if found.allowed
                else found.in_short
            )
        if role == _ROLE.AccessibleTextRole:
            return _in_full(self._session, found)
        return tooltip_text(_in_full(self._session, found)) if role == _ROLE.ToolTipRole else None


class _Grid(QTableView):
    def __init__(self, model: _Pairings) -> None:
        super().__init__()
        own_viewport(self)
        self._pairings = model
        self.setModel(model)
        self.setItemDelegate(_Squares(self, model))
        self.setAccessibleName("Who may challenge whom")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.verticalHeader().setDefaultSectionSize(6 * GAP)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def share_width(self) -> None:
        each = self.viewport().width() // max(len(self._pairings.players), 1)
        self.horizontalHeader().setDefaultSectionSize(min(max(each, _NARROWEST), _WIDEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit(self.currentIndex())  # macOS does not by itself
        else:
            super().keyPressEvent(event)


class _Squares(QStyledItemDelegate):
    def __init__(self, grid: _Grid, model: _Pairings) -> None:
        super().__init__(grid)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        found, box = self._model.at(index), option.rect.adjusted(3, 3, -3, -3)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.colour("accent") if chosen else Qt.PenStyle.NoPen)
        painter.setBrush(
            theme.colour("surface" if found is None else "good_soft" if found.allowed else "window")
        )
        painter.drawRoundedRect(box, 6, 6)
        painter.setFont(theme.font(12, bold=bool(found and found.allowed)))
        painter.setPen(theme.colour("good" if found and found.allowed else "muted"))
        prospects = self._model.prospects(found)
        painter.drawText(
            box.adjusted(0, 0, 0, -14 if prospects else 0), Qt.AlignmentFlag.AlignCenter, index.data() or "·"
        )
        painter.setFont(theme.font(10))
        painter.setPen(theme.colour("muted"))
        painter.drawText(box.adjusted(0, 18, 0, 0), Qt.AlignmentFlag.AlignCenter, prospects)
        painter.restore()
