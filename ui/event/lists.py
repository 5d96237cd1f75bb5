"""Each player's list: who has handed one in, and whether it fits the limit."""

from campaign_manager.games.event import actions as own
from campaign_manager.games.event.lists import ListRow, all_lists, is_shown
from campaign_manager.games.event.state import Event
from campaign_manager.games.fleets import FLEET_GAMES
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted, wrapped


class ListsScreen(Screen[Event]):
    def __init__(self, session: Session[Event]) -> None:
        super().__init__(session, "Lists")
        add(
            self.toolbar,
            Button("Builder…", lambda: session.ask(own.UseBuilder()), icon="fleets"),
            Button("When shown…", lambda: session.ask(own.ShowLists()), icon="clock"),
            Button("Hand in a list…", self._hand_in, "primary", "plus"),
        )
        columns: list[Column[ListRow]] = [
            Column("Player", lambda line: line.player, stretch=True, bold=True),
            Column("List", lambda line: line.name, stretch=True),
            Column("Points", lambda line: "" if line.total is None else line.total, number=True),
            Column(
                "Status", lambda line: line.status, colour=lambda line: "good" if line.fits_key else "warning"
            ),
        ]
        self.table = RecordTable(
            "Lists", columns, lambda line: line.player_id, empty="Add the players first."
        )
        self.lines, self.rules = wrapped(), muted(wrap=True)
        self.card = Card("List", (ScrollColumn(self.lines, STRETCH), 1), self.rules)
        self.card.setFixedWidth(39 * GAP)
        self.body.addLayout(row((Card("", self.table, padding=GAP), 1), self.card, spacing=16), 1)
        self.setFocusProxy(self.table)
        self.table.row_selected.connect(self._show_list)
        self.table.row_activated.connect(self._hand_in)

    def refresh(self) -> None:
        event, rows = self.session.state, all_lists(self.session.state)
        self.table.set_rows(rows)
        self.table.select_any()
        limit = event.settings.limit_in(event.club.round_now)
        handed = sum(line.total is not None for line in rows)
        self.subtitle.setText(
            f"{handed} of {len(rows)} handed in · {f'{limit} points' if limit else 'no points limit'}"
        )
        checked, when = "Only the points limit is checked.", event.lists_shown_at
        if builder := event.builder:
            pack = builder.pack + " (invented)" * (bool(builder.invented) and "invented" not in builder.pack)
            checked = f"Fleets are checked by the {FLEET_GAMES[builder.game].title} builder, with {pack}."
        shown = f"from {local_time(when)}" if when else "once their round is posted"
        self.rules.setText(f"{checked} Other players see the lists {shown}.")
        self._show_list()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _show_list(self) -> None:
        line, event = self.table.current(), self.session.state
        if line is None or (handed := event.list_of(line.player_id)) is None:
            self.lines.setText("No list has been handed in." if line else "")
            return
        hidden = "" if is_shown(event, handed, self.session.campaign.clock()) else ", still hidden"
        about = filter(None, (handed.name, handed.faction, f"From round {handed.round}{hidden}"))
        self.lines.setText("\n".join((*about, "", *handed.lines)))

    def _hand_in(self) -> None:
        self.session.ask(own.HandIn(self.table.chosen_id()))
