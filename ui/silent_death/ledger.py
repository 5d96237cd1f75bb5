"""A player's CP, line by line, each with its rule and its arithmetic."""

from campaign_manager.games.common.words import counted, number
from campaign_manager.games.silent_death.house_rules import notes_on
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.ledger import LedgerLine, statement
from campaign_manager.games.silent_death.views.standings import standings
from ui.shell.ledger import Ledger
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.standings_table import standings_table
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add, row


class LedgerScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Ledger")
        self.print_button = Button("Print this statement", self._print, icon="print")
        self.print_all_button = Button("Print all", lambda: session.print_document("statements"))
        add(self.toolbar, self.print_button, self.print_all_button)
        self.players = standings_table(lambda: session.state, "player", "cp")
        self.players.setAccessibleName("Players")
        self.players.row_selected.connect(self._show_lines)
        self.ledger = Ledger(
            session, LedgerLine, "Add a player, and their CP are explained here.", "Rule and arithmetic"
        )
        self.lines = self.ledger.table
        players = Card("", self.players, padding=GAP)
        players.setFixedWidth(28 * GAP)
        self.body.addLayout(row(players, (Card("", self.ledger, padding=GAP), 1), spacing=2 * GAP))

    def refresh(self) -> None:
        self.players.set_rows(standings(self.session.state))
        self.players.select_any()
        self._show_lines()

    def show_subject(self, subject: str) -> None:
        self.players.select(subject)
        self.lines.setFocus()

    def _show_lines(self) -> None:
        league = self.session.state
        player = league.players.get(self.players.chosen_id())
        self.ledger.show_lines(statement(league, player) if player else [])
        if self.lines.current() is None:
            self.lines.selectRow(len(self.lines.rows) - 1)
        self.subtitle.setText(_in_short(league, player) if player else "")
        self.print_button.disable_because("" if player else "The league has no players yet.")

    def _print(self) -> None:
        if chosen := self.players.current():
            self.session.print_document("statements", only=chosen.player_id)


def _in_short(league: League, player: Player) -> str:
    holds = f"{player.name}: {number(player.cp)} CP and {counted(player.challenges, 'challenge')}"
    return " · ".join(filter(None, (holds, notes_on(league, player))))
