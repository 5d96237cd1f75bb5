"""The other side of Game night: who is coming, their games, and opponents for those who have none."""

from PySide6.QtWidgets import QWidget

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.nights import Attendee, GameRow, attendees, games
from campaign_manager.games.silent_death.views.opponents import Suggestion, action_for, suggestions
from ui.shell.session import Session
from ui.silent_death.commands import DATES
from ui.silent_death.standings_table import badge_of
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, column, row
from ui.widgets.table import Column, RecordTable

_ANSWERS = {True: "Coming", False: "Not coming", None: ""}


class Tonight(QWidget):
    def __init__(self, session: Session[League]) -> None:
        super().__init__()
        self._session = session
        self.players = RecordTable[Attendee](
            "Who is coming",
            [
                Column(
                    "Player",
                    lambda each: each.player,
                    stretch=True,
                    badge=badge_of(lambda: self._session.state),
                ),
                Column("Tonight", lambda each: _ANSWERS[each.coming], colour=_answer_colour, width=13 * GAP),
                Column(
                    "Game",
                    lambda each: "No game" if each.needs_game else each.games,
                    colour=lambda each: "warning" if each.needs_game else "",
                    tooltip=lambda each: each.note,
                    width=11 * GAP,
                ),
            ],
            lambda each: each.player_id,
        )
        self.games = RecordTable[GameRow](
            "Games",
            [
                Column("Code", lambda game: game.battle, bold=True),
                Column("Players", self._billing, stretch=True, tooltip=lambda game: game.status),
                Column(
                    "Booked", _booking, colour=lambda game: "" if game.tonight and game.booking else "muted"
                ),
            ],
            lambda game: game.battle_id,
            empty="No battle is open.",
        )
        self.opponents = RecordTable[Suggestion](
            "Suggested opponents",
            [
                Column("Player", lambda each: each.player, bold=True, stretch=True),
                Column("Could fight", lambda each: each.opponent, stretch=True),
                Column("Cost", self._cost, tooltip=lambda each: each.cost),
                Column("", lambda each: each.note, colour="muted"),
            ],
            lambda each: (each.player_id, each.opponent_id, each.way),
        )
        self.answers = [
            Button("Coming", lambda: self._answer(True), icon="check"),
            Button("Not coming", lambda: self._answer(False)),
            Button("Not sure", lambda: self._answer(None), "quiet"),
        ]
        self.all_button = Button("Mark the rest as coming", self._all_come, "quiet")
        self.book_button = Button("Book…", self._book)
        self.take_button = Button("Set it up…", self._take)
        dates = Button("Dates…", lambda: session.ask(DATES), icon="calendar")
        who = Card("Who is coming", (self.players, 1), row(*self.answers, STRETCH), corner=self.all_button)
        self.notice_ground = Card("No game yet", self.opponents, corner=self.take_button)
        right = column(
            (Card("Games", self.games, corner=row(dates, self.book_button)), 1),
            (self.notice_ground, 1),
            spacing=2 * GAP,
        )
        self.setLayout(row((who, 2), (right, 3), spacing=2 * GAP))
        self.players.row_activated.connect(lambda each: self._answer(not each.coming))
        self.games.row_activated.connect(self._book)
        self.opponents.row_activated.connect(self._take)
        for table in (self.players, self.games, self.opponents):
            table.row_selected.connect(self._offer)

    def refresh(self) -> None:
        league = self._session.state
        rows = attendees(league)
        if any(each.needs_game for each in rows):
            self.opponents.empty = (
                "Nobody who is coming can legally play them: it takes a challenge, or the fee."
            )
        elif any(each.coming for each in rows):
            self.opponents.empty = "Everyone who is coming has a game."
        else:
            self.opponents.empty = "Mark who is coming. Those without a game are offered opponents here."
        self.players.set_rows(rows)
        self.games.set_rows(games(league))
        if (suggested := suggestions(league)) != self.opponents.rows:
            self.opponents.set_rows(suggested)
            self.opponents.selectRow(0)  # the best one, which each newcomer may change
        for table in (self.players, self.games, self.opponents):
            table.select_any()
        self._offer()

    def _offer(self) -> None:
        game, unsure = self.games.current(), any(each.coming is None for each in self.players.rows)
        for button in self.answers:
            button.disable_because("" if self.players.current() else "Select a player first.")
        self.all_button.disable_because("" if unsure else "Everyone has answered.")
        self.book_button.disable_because("" if game and not game.played else "Select an open battle first.")
        self.take_button.disable_because("" if self.opponents.current() else "There is no game to suggest.")

    def _answer(self, coming: bool | None) -> None:
        if (chosen := self.players.current()) and chosen.coming is not coming:
            self._session.record(do.Attend(chosen.player_id, coming))

    def _all_come(self) -> None:
        unsure = [do.Attend(each.player_id) for each in self.players.rows if each.coming is None]
        self._session.record(*unsure, label="The rest are coming")

    def _book(self) -> None:
        if (game := self.games.current()) and not game.played:
            self._session.ask(do.Book(game.battle_id))

    def _take(self) -> None:
        if chosen := self.opponents.current():
            self._session.ask(action_for(self._session.state, chosen))

    def _billing(self, game: GameRow) -> str:
        league = self._session.state
        return league.in_brief(league.battles[game.battle_id]) if game.battle_id in league.battles else ""

    def _cost(self, suggestion: Suggestion) -> str:
        """Without names, which may be long."""
        if suggestion.way == "open":
            return suggestion.cost
        if suggestion.way == "paid":
            return f"{suggestion.cp} CP each"
        return "The other's challenge" if suggestion.way == "be-challenged" else "A challenge"


def _answer_colour(attendee: Attendee) -> str:
    return "good" if attendee.coming else "muted"


def _booking(game: GameRow) -> str:
    return "Played" if game.played else game.booking or "Not booked"
