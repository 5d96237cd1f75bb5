"""The club's table, with the games that make up each player's line."""

from functools import partial
from typing import Any

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import views
from campaign_manager.games.common.fixtures.views import ResultLine, Standing, TraitRecord
from campaign_manager.games.common.words import number
from ui.club import ClubUi
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add, row
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable

_NOW = ("0", "Now")
_VERDICTS = {"won": "good", "lost": "bad", "drew": "muted"}


class StandingsScreen(Screen[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi) -> None:
        super().__init__(session, "Standings")
        self._ui, form = ui, session.state.club.format
        self.as_of = Picker("As of", [_NOW], _NOW[0])
        self.as_of.setMinimumWidth(24 * GAP)
        join = Button("Add a player…", partial(ui.ask, session, do.Join("")), icon="plus")
        printing = Button("Print", partial(session.print_document, "standings"), "primary", "print")
        add(self.toolbar, self.as_of, join, printing)
        self.table = RecordTable(
            "Standings", self._columns(form.score), lambda line: line.player_id, empty="Add the first player."
        )
        self.games = RecordTable("The player's games", _game_columns(form.score), empty="No results yet.")
        self.records = RecordTable("Records", _record_columns(), empty="No result has noted any yet.")
        self.rename_button = Button(
            "Rename…", lambda: ui.ask(session, do.Rename(self._chosen(), "")), "quiet"
        )
        self.withdraw_button = Button(
            "Drop out…", lambda: ui.ask(session, do.Withdraw(self._chosen())), "quiet"
        )
        corner = row(self.rename_button, self.withdraw_button)
        self._games_card = Card("Games", self.games, corner=corner, padding=12)
        below = row((self._games_card, 1), spacing=2 * GAP)
        if form.traits:
            add(below, (Card(f"By {' and '.join(form.traits)}", self.records, padding=12), 1))
        add(self.body, (Card("", self.table, padding=GAP), 3), (below, 2))
        self.setFocusProxy(self.table)
        self.as_of.changed.connect(self._show)
        self.table.row_selected.connect(self._show_games)
        self.games.row_activated.connect(lambda line: session.go_to("fixtures", line.game_id))

    def refresh(self) -> None:
        club = self.session.state.club
        rounds = range(club.current_round or club.rounds, 0, -1)
        self.as_of.set_choices([_NOW, *((str(n), f"Fixtures to round {n}") for n in rounds)])
        if not self.as_of.value():
            self.as_of.set_value(_NOW[0])
        self.subtitle.setText(f"{views.period(club)} · {views.ranking_rule(club)}")
        self.records.set_rows(views.trait_records(club))
        self._show()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _through(self) -> int:
        return int(self.as_of.value() or 0)

    def _chosen(self) -> str:
        line = self.table.current()
        return line.player_id if line else ""

    def _show(self) -> None:
        self.table.set_rows(views.standings(self.session.state.club, self._through()))
        self.table.select_any()
        self._show_games()

    def _show_games(self) -> None:
        line, nobody = self.table.current(), "Choose a player first."
        self._games_card.heading.setText(f"{line.player}'s games" if line else "Games")
        self.games.set_rows(
            views.results(self.session.state.club, line.player_id, self._through()) if line else []
        )
        self.rename_button.disable_because("" if line else nobody)
        self.withdraw_button.disable_because(
            ("They have dropped out." if line.withdrawn else "") if line else nobody
        )

    def _columns(self, unit: str) -> list[Column[Standing]]:
        def badge(line: Standing) -> tuple[str, int] | None:
            player = self.session.state.club.players.get(line.player_id)
            return (player.name, player.seat) if player else None

        score = Column[Standing](unit.capitalize(), lambda line: number(line.score), number=True, bold=True)
        return [
            rank_column(lambda: self.table.rows),
            Column(
                "Player",
                lambda line: line.player,
                stretch=True,
                bold=True,
                badge=badge,
                icons=lambda line: [("crown", "warning")] if line.rank == 1 and line.wins > 0 else [],
                colour=lambda line: "muted" if line.withdrawn else "",
            ),
            Column("Played", lambda line: line.games, number=True),
            Column("Won", lambda line: line.wins, number=True, bold=True),
            Column("Lost", lambda line: line.losses, number=True),
            Column("Drawn", lambda line: line.draws, number=True),
            *([score] if unit else []),
            Column("Tie-break", lambda line: line.tie_break, stretch=True, colour=lambda _: "muted"),
        ]


def _game_columns(unit: str) -> list[Column[ResultLine]]:
    score = Column[ResultLine](unit.capitalize(), lambda line: number(line.score), number=True, bold=True)
    return [
        Column("Game", lambda line: line.game, colour=lambda _: "muted"),
        Column("Result", lambda line: line.verdict.capitalize(), colour=lambda line: _VERDICTS[line.verdict]),
        Column("Against", lambda line: line.against, stretch=True),
        Column("", lambda line: line.traits, colour=lambda _: "muted", optional=True),
        *([score] if unit else []),
    ]


def _record_columns() -> list[Column[TraitRecord]]:
    return [
        Column("", lambda line: line.trait.capitalize(), colour=lambda _: "muted"),
        Column("Name", lambda line: line.name, stretch=True, bold=True),
        Column("Played", lambda line: line.games, number=True),
        Column("W–L–D", lambda line: f"{line.wins}–{line.losses}–{line.draws}", number=True),
    ]
