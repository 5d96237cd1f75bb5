"""The table of empires, and their VP turn by turn."""

from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board, standings
from campaign_manager.games.bellum_astralis.views.standings import Standing
from ui.shell.standings import CROWN, StandingsScreen
from ui.theme import GAP
from ui.widgets.chart import LineChart, Series
from ui.widgets.layout import Card
from ui.widgets.table import Column

NO_EMPIRES = "No empire has joined yet. Add one from the Galaxy menu."


def crown(galaxy: Galaxy, line: Standing) -> list[tuple[str, str]]:
    return [CROWN] if line.player_id in galaxy.winners else []


class EmpireStandings(StandingsScreen[Galaxy, Standing]):
    who, empty, opens, shares = "Empire", NO_EMPIRES, "empires", (100, 1)
    titles = standings.FIGURES

    def lines(self) -> list[Standing]:
        return standings.standings(self.shown)

    def figures(self) -> list[Column[Standing]]:
        return [*super().figures(), Column("", lambda row: row.note, colour="muted")]

    def icons(self, line: Standing) -> list[tuple[str, str]]:
        return crown(self.shown, line)

    def mark_of(self, line: Standing) -> str:
        return board.tags(self.shown).get(line.player_id, "")

    def lay_out(self) -> None:
        self.chart = LineChart("VP by turn", "VP", "The chart begins when turn 1 is scored.")
        self.below.addWidget(Card("VP by turn", self.chart))

    def show_rest(self) -> None:
        galaxy, steps = self.shown, standings.progress_steps(self.shown)
        moment = standings.verdict(galaxy) if galaxy.phase == "over" else standings.period(galaxy)
        self.subtitle.setText(f"{moment} · Ranked by VP · Open a row to see where its points came from")
        self.table_card.setMaximumHeight(self.table.height_for(max(2, len(galaxy.empires))) + 2 * GAP + 2)
        rows = standings.progress(galaxy) if len(steps) > 1 else []
        self.chart.set_series(steps, [Series(row.player, row.seat_id, row.vp) for row in rows])

    def show_chosen(self, line: Standing | None) -> None:
        self.chart.highlight(line.seat_id if line else None)
