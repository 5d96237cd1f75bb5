"""A player's CP, line by line, each with its rule and its arithmetic."""

from campaign_manager.games.common.words import counted, number, signed
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.ledger import LedgerLine, statement
from campaign_manager.games.silent_death.views.standings import standings
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.silent_death.standings_table import standings_table
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, muted


class LedgerScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Ledger")
        self.print_button = Button("Print this statement", self._print, icon="print")
        self.print_all_button = Button("Print all", lambda: session.print_document("statements"))
        add(self.toolbar, self.print_button, self.print_all_button)
        self.players = standings_table(lambda: session.state, "Player", "CP")
        self.players.setAccessibleName("Players")
        self.players.row_selected.connect(self._show_lines)
        self.lines = RecordTable[LedgerLine](
            "Ledger",
            [
                Column(
                    "Week",
                    lambda line: line.week or "–",
                    number=True,
                    colour=lambda _: "muted",
                    tooltip=lambda line: local_time(line.at),
                ),
                Column("What", lambda line: line.reason),
                Column(
                    "Rule and arithmetic", lambda line: line.working, stretch=True, colour=lambda _: "muted"
                ),
                Column(
                    "Ch.",
                    lambda line: signed(line.challenges) if line.challenges else "",
                    number=True,
                    tooltip=lambda _: "Challenges",
                ),
                Column(
                    "CP",
                    lambda line: signed(line.cp) if line.cp else "",
                    number=True,
                    colour=lambda line: "good" if line.cp > 0 else "bad",
                ),
                Column("Total", lambda line: number(line.balance), number=True, bold=True),
            ],
            empty="Add a player, and their CP are explained here.",
        )
        self.lines.row_selected.connect(self._explain)
        self.lines.row_activated.connect(self._correct)
        self.what, self.working = ElidedLabel("", "strong"), muted(wrap=True)
        self.correct_button = Button("Correct…", self._correct, icon="edit")
        players = Card("", self.players, padding=GAP)
        players.setFixedWidth(28 * GAP)
        detail = Card(
            "", row((column(self.what, self.working, spacing=2), 1), self.correct_button), padding=12
        )
        self.body.addLayout(
            row(players, (column((Card("", self.lines, padding=GAP), 1), detail), 1), spacing=2 * GAP)
        )

    def refresh(self) -> None:
        self.players.set_rows(standings(self.session.state))
        self.players.select_any()
        self._show_lines()

    def show_subject(self, subject: str) -> None:
        self.players.select(subject)
        self.lines.setFocus()

    def _show_lines(self) -> None:
        league, chosen = self.session.state, self.players.current()
        player = league.players.get(chosen.player_id) if chosen else None
        self.lines.set_rows(statement(league, player) if player else [])
        if self.lines.current() is None:
            self.lines.selectRow(len(self.lines.rows) - 1)
        self.subtitle.setText(
            f"{player.name}: {number(player.cp)} CP and {counted(player.challenges, 'challenge')}"
            if player
            else ""
        )
        self.print_button.disable_because("" if player else "The league has no players yet.")
        self._explain()

    def _explain(self) -> None:
        line = self.lines.current()
        self.what.setText(f"{line.reason} · {local_time(line.at)}" if line else "")
        self.working.setText(line.working if line else "Select a line to see how it came about.")
        self.correct_button.disable_because("" if line else "Select a line first.")

    def _correct(self) -> None:
        if line := self.lines.current():
            self.session.edit_entry(line.entry_id)

    def _print(self) -> None:
        if chosen := self.players.current():
            self.session.print_document("statements", only=chosen.player_id)
