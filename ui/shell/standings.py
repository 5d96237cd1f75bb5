"""The standings screen of every game: the table, now or at an earlier moment, above the game's own cards."""

from collections.abc import Mapping
from functools import partial
from typing import Generic

from campaign_manager.games.common.results import Participant
from campaign_manager.games.common.standings import figure_of
from campaign_manager.journal.rules import S
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add, column, panel, row
from ui.widgets.ranks import R, rank_column
from ui.widgets.table import Column, RecordTable

CROWN = ("crown", "warning")
_NOW = ("now", "Now")


class StandingsScreen(Screen[S], Generic[S, R]):
    """A game's subclass gives its rows and their figures, and fills `toolbar` and `below` in `lay_out`."""

    who = "Player"  # the title of the column of names
    key = "player_id"  # the rows' field that holds a Participant's id
    titles: Mapping[str, str] = {}  # of the rows' fields that are shown as figures, the score first
    empty = "No players yet."
    opens = ""  # the screen that a double click opens on that player
    shares = (3, 2)  # of the height, for the table and for what is below it

    def __init__(self, session: Session[S]) -> None:
        super().__init__(session, "Standings")
        self.shown = session.state  # the state at the chosen moment
        self.players: dict[str, Participant] = {}
        self.as_of = Picker("As of", [_NOW], _NOW[0])
        self.as_of.setMinimumWidth(24 * GAP)
        self.toolbar.addWidget(self.as_of)
        self.table = RecordTable("Standings", self.columns(), self.id_of, empty=self.empty)
        self.table_card, self.below = Card("", self.table, padding=GAP), row(spacing=2 * GAP)
        parts = (self.table_card, self.shares[0]), (self.below, self.shares[1])
        self.page = panel(column(*parts, spacing=2 * GAP))
        add(self.body, (self.page, 1))
        self.lay_out()
        self.print_button = Button(
            "Print", lambda: session.print_document("standings", self.shown), "primary", "print"
        )
        self.toolbar.addWidget(self.print_button)
        self.setFocusProxy(self.table)
        self.as_of.changed.connect(self.show_moment)
        self.table.row_selected.connect(self.show_chosen)
        if self.opens:
            self.table.row_activated.connect(lambda line: session.go_to(self.opens, self.id_of(line)))

    def id_of(self, line: R) -> str:
        return str(getattr(line, self.key))

    def lines(self) -> list[R]:
        """The standings of `shown`."""
        raise NotImplementedError

    def figures(self) -> list[Column[R]]:
        """The columns after the rank and the name."""
        return [
            Column(title, partial(figure_of, field=field), number=True, bold=not place)
            for place, (field, title) in enumerate(self.titles.items())
        ]

    def icons(self, line: R) -> list[tuple[str, str]]:
        return []

    def mark_of(self, line: R) -> str:
        """The letters on its badge, where they are not its initials."""
        return ""

    def lay_out(self) -> None:
        """Add the game's own buttons and cards."""

    def moments(self) -> list[tuple[str, str]]:
        """The earlier moments on offer, the latest first. Each has a key for `state_at`, and a label."""
        return []

    def state_at(self, moment: str) -> S:
        """The state at one of the `moments`. By default, its key is the id of the last entry that counts."""
        return self.session.campaign.state_after(moment)

    def show_rest(self) -> None:
        """Set the subtitle and fill the cards, from `shown`."""

    def show_chosen(self, line: R | None) -> None:
        """Follow the selected row."""

    def columns(self) -> list[Column[R]]:
        def player(line: R) -> Participant:
            return self.players[self.id_of(line)]

        name = Column[R](
            self.who,
            lambda line: player(line).name,
            stretch=True,
            bold=True,
            badge=lambda line: (player(line).name, player(line).seat, self.mark_of(line)),
            icons=self.icons,
            colour=lambda line: "muted" if player(line).withdrawn else "",
            tooltip=lambda line: (
                f"Led by {p.person}" if (p := player(line)).person not in ("", p.name) else ""
            ),
        )
        return [rank_column(lambda: self.table.rows), name, *self.figures()]

    @property
    def moment(self) -> str:
        """The key of the chosen moment, or nothing for now."""
        return "" if self.as_of.value() == _NOW[0] else self.as_of.value()

    def refresh(self) -> None:
        moments = self.moments()
        self.as_of.offer([_NOW, *moments])
        self.as_of.setVisible(bool(moments))
        self.show_moment()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def show_moment(self) -> None:
        self.shown = self.state_at(self.moment) if self.moment else self.session.state
        # Added to, since the old rows are still asked for their names while the table is refilled.
        self.players |= {player.id: player for player in self.session.campaign.game.players(self.shown)}
        self.table.set_rows(self.lines())
        self.show_rest()
        self.show_chosen(self.table.current())
