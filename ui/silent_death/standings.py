"""The standings as of any week, with the chart of how they came about."""

from campaign_manager.games.common.names import short_name
from campaign_manager.games.silent_death.ranking import COMMANDER, EMPEROR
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
from ui.shell.standings import StandingsScreen
from ui.silent_death.commands import PROJECTOR, TITLE_RACE
from ui.silent_death.projector import Projector
from ui.silent_death.race import TitleRace
from ui.silent_death.standings_table import in_brief, standings_columns
from ui.widgets.buttons import Button
from ui.widgets.chart import LineChart, Series
from ui.widgets.layout import Card, add
from ui.widgets.table import Column, RecordTable

_IN_SHORT = {EMPEROR: "Emperor", COMMANDER: "Commander"}


class LeagueStandings(StandingsScreen[League, Standing]):
    opens = "ledger"

    def lines(self) -> list[Standing]:
        return standings(self.shown)

    def columns(self) -> list[Column[Standing]]:
        return list(standings_columns(lambda: self.shown).values())

    def lay_out(self) -> None:
        session = self.session
        self.projector: Projector | None = None
        self.projector_button = Button(
            "Projector", self._project, icon="full-screen", tip="Full screen. Esc leaves it."
        )
        self.race = TitleRace(session)
        self.race_button = Button("Title race", self._toggle_race, icon="crown")
        add(self.toolbar, self.race_button, self.projector_button)
        self.chart = LineChart("CP by week", "CP", "The chart begins with week 1.")
        brief = in_brief(lambda: self.shown)
        self.results = RecordTable[BattleRow](
            "The week's results",
            [
                Column("Code", lambda battle: battle.battle, colour="muted"),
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
        add(self.below, (Card("CP by week", self.chart, padding=12), 3), (self._results_card, 2))
        add(self.body, (self.race, 1))
        self.race.hide()

    def moments(self) -> list[tuple[str, str]]:
        weeks = reversed(self.session.state.closed)
        return [(w.entry_id, f"End of week {w.number}{' (skipped)' if w.skipped else ''}") for w in weeks]

    def show_subject(self, subject: str) -> None:
        if subject == TITLE_RACE and self.race.isHidden():
            self._toggle_race()
        elif subject == PROJECTOR:
            self._project()

    def _toggle_race(self) -> None:
        racing = self.race.isHidden()
        self.page.setVisible(not racing)
        self.race.setVisible(racing)
        self.race_button.set_text("Back to the table" if racing else "Title race")
        self.show_moment()

    def show_rest(self) -> None:
        league, live = self.shown, not self.moment
        week, holders = reporting_week(league), titles(league)
        parts = [period(league) if live else f"As they stood at the end of week {week}"]
        if league.scored_week and len(holders) <= 3:
            lead = "" if league.finished else "Leading for "
            parts += [
                f"{lead}{_IN_SHORT[holder.title_key]}: {short_name(holder.player)}" for holder in holders
            ]
        self.subtitle.setText(" · ".join(parts))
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

    def show_chosen(self, line: Standing | None) -> None:
        self.chart.highlight(self.players[line.player_id].seat if line else None)

    def _project(self) -> None:
        if self.projector is None:
            self.projector = Projector(self.session)
        self.projector.present()
