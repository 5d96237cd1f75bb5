"""The fixtures, round by round, and all that can be done with the chosen game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import corrections, views
from campaign_manager.games.common.fixtures.effects import Reopened
from campaign_manager.games.common.fixtures.state import Club
from campaign_manager.games.common.fixtures.views import FixtureRow
from campaign_manager.games.common.names import with_short_names
from campaign_manager.games.common.words import counted, number
from ui.club import ClubUi
from ui.shell.just_now import JustNow
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import TextField, Tick
from ui.widgets.layout import Card, ScrollColumn, add, clear, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, muted

_TONES = {views.TO_PLAY: "text", views.PLAYING: "accent", views.PLAYED: "good", views.TYPED: "good"}
_WAITING, _DECIDED = (views.TO_PLAY, views.PLAYING), (views.PLAYED, views.TYPED)
_SHORT = 70 * GAP  # in a shorter window the chosen game takes the room of the latest entry


class FixturesScreen(Screen[Any]):
    shows_outcomes = True

    def __init__(self, session: Session[Any], ui: ClubUi) -> None:
        super().__init__(session, "Fixtures")
        self._ui = ui
        self._rows: list[FixtureRow] = []
        ask = partial(ui.ask, session)
        self.arrange_button = Button("Arrange a game…", partial(ask, do.Arrange(())), icon="battle")
        self.draw_button = Button("Draw up fixtures…", partial(ask, do.Schedule()), icon="calendar")
        join = Button("Add a player…", partial(ask, do.Join("")), icon="plus")
        add(self.toolbar, join, self.arrange_button, self.draw_button)
        self.search = TextField("Search the fixtures", placeholder="Search players and codes…")
        self.waiting_only = Tick("Only those to play")
        self.table = RecordTable(
            "Fixtures", _columns(self._in_short), lambda line: line.game_id, empty="No game matches."
        )
        self.empty = EmptyState("calendar", "No games yet")
        listing = Card("", self.table, self.empty, padding=GAP)
        self._players, self._note = ScrollColumn(), muted(wrap=True)
        self._buttons = {
            Button("Play it in the app", self._play, "primary", "play"): (views.TO_PLAY,),
            Button("Go to the game", self._play, "primary", "play"): (views.PLAYING,),
            Button("Enter result…", self._enter_result, icon="edit"): (views.TO_PLAY,),
            Button("Cancel the game", self._cancel, "danger"): (views.TO_PLAY,),
            Button("See how it was played", self._play, icon="board"): (views.PLAYED,),
            Button("Correct the result…", self._correct, icon="edit"): _DECIDED,
            Button("Void the result…", self._void, "danger"): _DECIDED,
        }
        self.card = Card("Game", self._note, (self._players, 1), *self._buttons)
        self.just_now = JustNow(session)
        for card in (self.card, self.just_now):
            card.setFixedWidth(39 * GAP)
        left = column(row((self.search, 1), self.waiting_only), (listing, 1))
        self.body.addLayout(row((left, 1), column((self.card, 1), self.just_now, spacing=16), spacing=16), 1)
        self.setFocusProxy(self.table)
        self.search.changed.connect(self._filter)
        self.waiting_only.changed.connect(self._filter)
        self.table.row_selected.connect(self._show_game)
        self.table.row_activated.connect(self._activate)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.shows_outcomes = self.height() >= _SHORT
        self.just_now.setVisible(self.shows_outcomes)

    @property
    def _club(self) -> Club:
        club: Club = self.session.state.club
        return club

    def refresh(self) -> None:
        club = self._club
        self._rows = views.fixtures(club)
        self.subtitle.setText(f"{views.period(club)} · {counted(len(club.unplayed()), 'game')} to play")
        few = "" if len(club.active_players()) > 1 else "It takes two players. Add them first."
        self.arrange_button.disable_because(few)
        self.draw_button.disable_because(few)
        self.empty.say("No games yet", few or "Draw up fixtures for a league, or arrange one game.")
        self.empty.setVisible(not self._rows)
        self.table.setVisible(bool(self._rows))
        self.just_now.refresh(player.name for player in club.players.values())
        self._filter()

    def show_subject(self, subject: str) -> None:
        self.search.clear()
        self.waiting_only.set_value(False)
        self.table.select(subject)

    def _in_short(self, line: FixtureRow) -> str:
        players = self._club.players  # which an undo may have thinned since the row was made
        names = (players[each].name for each in line.player_id if each in players)
        return with_short_names(line.result or line.players, names)

    def _filter(self) -> None:
        words, rows = self.search.value().casefold().split(), self._rows
        if self.waiting_only.value():
            rows = [line for line in rows if line.status in _WAITING]
        if words:
            rows = [r for r in rows if all(word in f"{r.game} {r.players}".casefold() for word in words)]
        self.table.set_rows(rows)
        if self.table.current() is None:
            self.table.selectRow(next((n for n, line in enumerate(rows) if line.status in _WAITING), 0))
        self._show_game()

    def _show_game(self) -> None:
        line, club = self.table.current(), self._club
        for button, statuses in self._buttons.items():
            button.setVisible(line is not None and line.status in statuses)
        clear(self._players.body)
        if line is None:
            self.card.heading.setText("Game")
            self._note.setText("Choose a game to play it or to enter its result.")
            return
        self.card.heading.setText(" · ".join(filter(None, (line.game, line.stage))))
        self._note.setText(
            "A bye scores nothing."
            if line.status == views.BYE
            else self._in_short(line)
            if line.result
            else line.status
        )
        outcome = club.outcomes.get(line.game_id)
        for player_id in line.player_id:
            player = club.players[player_id]
            own = row(Badge(player.name, player.seat, 28), (ElidedLabel(player.name, "strong"), 1))
            if outcome:
                add(own, muted(", ".join(outcome.traits.get(player.id, {}).values())))
            if outcome and player.id in outcome.scores:
                add(
                    own,
                    Label(
                        number(outcome.scores[player.id]),
                        "title",
                        "good" if player.id in outcome.winners else "",
                    ),
                )
            self._players.body.addLayout(own)

    def _chosen(self) -> str:
        line = self.table.current()
        return line.game_id if line else ""

    def _activate(self, line: FixtureRow) -> None:
        if line.status == views.TO_PLAY:
            self._enter_result()
        elif line.status == views.TYPED:
            self._correct()
        elif line.status in (views.PLAYING, views.PLAYED):
            self._play()

    def _play(self) -> None:
        self._ui.play(self.session, self._chosen())

    def _enter_result(self) -> None:
        self._ui.ask(self.session, do.Result(self._chosen()))

    def _cancel(self) -> None:
        self.session.record(do.Cancel(self._chosen()))

    def _void(self) -> None:
        self.session.correct(corrections.void(self.session.state, do.Void(self._chosen(), "")))

    def _correct(self) -> None:
        game, campaign = self._chosen(), self.session.campaign
        outcome = self._club.outcomes[game]
        # The form judges the new result on a copy of the state in which the game is open again.
        past, entry = campaign.state_after(outcome.entry_id), campaign.journal.find(outcome.entry_id)
        assert entry
        Reopened(game).apply(past, entry)
        top = max(outcome.scores.values(), default=0)
        by_score = self._club.format.score_wins and outcome.winners == tuple(
            player for player in self._club.fixtures[game].players if outcome.scores[player] == top
        )
        winner = None if by_score or len(outcome.winners) > 1 else outcome.winners[0]
        new = self._ui.ask(self.session, do.Result(game, winner, outcome.scores, outcome.traits), past)
        if isinstance(new, do.Result):
            wanted = do.Correct(game, "", new.winner, new.scores, new.traits)
            self.session.correct(corrections.correct(self.session.state, wanted))


def _columns(in_short: Callable[[FixtureRow], str]) -> list[Column[FixtureRow]]:
    return [
        Column("Stage", lambda line: line.stage, colour=lambda _: "muted"),
        Column("Game", lambda line: line.game, colour=lambda _: "muted"),
        Column(
            "Players and result",
            in_short,
            stretch=True,
            colour=lambda line: "" if line.status in _TONES else "muted",
            tooltip=lambda line: line.result or line.players,
        ),
        Column("Status", lambda line: line.status, colour=lambda line: _TONES.get(line.status, "muted")),
    ]
