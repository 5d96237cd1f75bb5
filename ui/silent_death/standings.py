"""The standings as of any week, with the chart of how they came about."""

from campaign_manager.games.common.names import short_name
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.battles import BattleRow, results_of
from campaign_manager.games.silent_death.views.standings import (
    Standing,
    period,
    progress,
    reporting_week,
    standings,
    titles,
)
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import TITLE_RACE
from ui.silent_death.projector import Projector
from ui.silent_death.race import TitleRace
from ui.silent_death.standings_table import in_brief, standings_table
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.chart import LineChart, Series
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add, column, panel, row
from ui.widgets.table import Column, RecordTable


class StandingsScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Standings")
        self._league = session.state
        self.projector: Projector | None = None
        self.as_of = Picker("As of", [("now", "Now")], "now")
        self.as_of.setMinimumWidth(22 * GAP)
        self.as_of.changed.connect(self._show)
        self.projector_button = Button(
            "Projector", self._project, icon="full-screen", tip="Full screen. Esc leaves it."
        )
        self.print_button = Button(
            "Print", lambda: session.print_document("standings", self._league), "primary", "print"
        )
        self.race, self.race_button = TitleRace(session), Button("Title race", self._turn, icon="crown")
        add(self.toolbar, self.as_of, self.race_button, self.projector_button, self.print_button)
        columns = "#", "", "Player", "House", "CP", "W–L–D", "Challenges", "Tie-break"
        self.table = standings_table(lambda: self._league, *columns)
        self.table.row_activated.connect(lambda standing: session.go_to("ledger", standing.player_id))
        self.table.row_selected.connect(self._highlight)
        self.chart = LineChart("CP by week", "CP", "The chart begins with week 1.")
        brief = in_brief(lambda: self._league)
        self.results = RecordTable[BattleRow](
            "The week's results",
            [
                Column("Code", lambda battle: battle.battle, colour=lambda _: "muted"),
                Column(
                    "Result",
                    lambda battle: brief(battle, battle.result),
                    stretch=True,
                    tooltip=lambda battle: battle.gained,
                ),
            ],
            empty="No battle was fought.",
        )
        self.results.horizontalHeader().hide()
        self.results.row_activated.connect(lambda battle: session.go_to("battles", battle.battle_id))
        self._results_card = Card("Results", self.results, padding=12)
        below = row((Card("CP by week", self.chart, padding=12), 3), (self._results_card, 2), spacing=2 * GAP)
        self._table_side = panel(column((Card("", self.table, padding=GAP), 3), (below, 2), spacing=2 * GAP))
        add(self.body, (self._table_side, 1), (self.race, 1))
        self.race.hide()

    def refresh(self) -> None:
        weeks = [
            (w.entry_id, f"End of week {w.number}{' (skipped)' if w.skipped else ''}")
            for w in self.session.state.closed
        ]
        self.as_of.set_choices([("now", "Now"), *reversed(weeks)])
        if not self.as_of.value():
            self.as_of.set_value("now")
        self._show()

    def show_subject(self, subject: str) -> None:
        if subject == TITLE_RACE and self.race.isHidden():
            self._turn()

    def _turn(self) -> None:
        racing = self.race.isHidden()
        self._table_side.setVisible(not racing)
        self.race.setVisible(racing)
        self.race_button.set_text("Back to the table" if racing else "Title race")
        self._show()

    def _show(self) -> None:
        chosen = self.as_of.value()
        live = chosen in ("", "now")
        self._league = league = self.session.state if live else self.session.campaign.state_after(chosen)
        week, holders = reporting_week(league), titles(league)
        parts = [period(league) if live else f"As they stood at the end of week {week}"]
        if league.scored_week and len(holders) <= 3:
            lead = "" if league.finished else "Leading for "
            parts += [f"{lead}{holder.title.split()[0]}: {short_name(holder.player)}" for holder in holders]
        self.subtitle.setText(" · ".join(parts))
        self.table.set_rows(standings(league))
        lines = (
            [Series(p.player, league.players[p.player_id].seat, p.cp) for p in progress(league)]
            if week
            else []
        )
        self.chart.set_series(["Start", *(f"Week {number}" for number in range(1, week + 1))], lines)
        self._results_card.heading.setText(f"Results of week {week}" if week else "Results")
        self.results.set_rows(results_of(league, week))
        if not self.race.isHidden():
            self.race.show_league(league)

    def _highlight(self, standing: Standing | None) -> None:
        self.chart.highlight(self._league.players[standing.player_id].seat if standing else None)

    def _project(self) -> None:
        if self.projector is None:
            self.projector = Projector(self.session)
        self.projector.present()
