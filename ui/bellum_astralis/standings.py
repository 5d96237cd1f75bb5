"""The table of empires, and their VP turn by turn."""

from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import standings
from campaign_manager.games.bellum_astralis.views.standings import Standing
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.chart import LineChart, Series
from ui.widgets.layout import Card, add
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable

EMPIRE = Column[Standing](
    "Empire",
    lambda row: row.player,
    stretch=True,
    bold=True,
    badge=lambda row: (row.player, row.seat_id),
    icons=lambda row: [("crown", "warning")] if row.note.startswith("Winner") else [],
)
VP = Column[Standing]("VP", lambda row: row.vp, number=True, bold=True)
NO_EMPIRES = "No empire has joined yet. Add one from the Galaxy menu."


class StandingsScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Standings")
        columns: list[Column[Standing]] = [
            rank_column(lambda: self.table.rows),
            EMPIRE,
            VP,
            Column("VP a turn", lambda row: row.vp_a_turn, number=True),
            Column("Worlds", lambda row: row.worlds, number=True),
            Column("Cores", lambda row: row.cores, number=True),
            Column("Cruisers", lambda row: row.cruisers, number=True),
            Column("Longest route", lambda row: row.longest_route, number=True),
            Column("", lambda row: row.note, colour=lambda row: "muted"),
        ]
        self.table: RecordTable[Standing] = RecordTable(
            "Standings", columns, lambda row: row.player_id, empty=NO_EMPIRES
        )
        self.chart = LineChart("VP by turn", "VP", "The chart begins when turn 1 is scored.")
        self.table.row_activated.connect(lambda row: session.go_to("empires", row.player_id))
        self.table.row_selected.connect(lambda row: self.chart.highlight(row.seat_id if row else None))
        add(self.toolbar, Button("Print", lambda: session.print_document("standings"), "primary", "print"))
        self._table_card = Card("", self.table, padding=GAP)
        add(self.body, (self._table_card, 100), (Card("VP by turn", self.chart), 1))

    def refresh(self) -> None:
        galaxy, steps = self.session.state, standings.progress_steps(self.session.state)
        moment = standings.verdict(galaxy) if galaxy.phase == "over" else standings.period(galaxy)
        self.subtitle.setText(f"{moment} · Ranked by VP · Open a row to see where its points came from")
        self.table.set_rows(standings.standings(galaxy))
        self._table_card.setMaximumHeight(self.table.height_for(max(2, len(galaxy.empires))) + 2 * GAP + 2)
        rows = standings.progress(galaxy) if len(steps) > 1 else []
        self.chart.set_series(steps, [Series(row.player, row.seat_id, row.vp) for row in rows])
