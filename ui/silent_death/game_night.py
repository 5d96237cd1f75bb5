"""What needs doing, beside the live standings."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from campaign_manager.games.common.words import counted, normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.nights import turnout
from campaign_manager.games.silent_death.views.standings import period, standings
from campaign_manager.games.silent_death.views.to_do import to_do
from campaign_manager.journal.inbox import waiting
from ui.shell.just_now import JustNow
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import ARRANGE, BATTLE_DIALOGS, CHALLENGE, JOIN, TONIGHT, close_week
from ui.silent_death.standings_table import standings_table
from ui.silent_death.tasks import Chore, ChoreRow, chore_for
from ui.tables.commands import import_results
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import TextField
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.text import ElidedLabel, muted

if TYPE_CHECKING:
    from ui.phones.inbox import InboxCard
    from ui.silent_death.crowning import Crowning
    from ui.silent_death.tonight import Tonight

_PAGE = 10  # rows are widgets, so a long backlog is built only as it is asked for
_ROW_HEIGHT, _ABOVE_ROWS = 10 * GAP, 24 * GAP


class GameNight(Screen[League]):
    shows_outcomes = True

    def __init__(self, session: Session[League]) -> None:
        super().__init__(session)
        self._shown, self._painted = _PAGE, False
        self.crowning: Crowning | None = None
        self.inbox: InboxCard | None = None
        self.join_button = Button("Add a player…", lambda: session.ask(JOIN), icon="plus")
        self.start_button = Button("Start the league…", lambda: session.ask(do.Start()), "primary", "play")
        self.challenge_button = Button(
            "Challenge…", lambda: session.ask(CHALLENGE), "primary", "challenges", "Ctrl+L"
        )
        self.paid_button = Button("Paid battle…", lambda: session.ask(ARRANGE), tip="Ctrl+Shift+L")
        self.print_button = Button("", self._print, icon="print")
        self.close_button = Button("Close week…", lambda: close_week(session), icon="calendar")
        self._before = self.join_button, self.start_button
        self._during = self.close_button, self.paid_button, self.challenge_button
        add(self.toolbar, self.print_button, *self._before, *self._during)

        self.chores = KeyedList[Chore](
            lambda chore: chore.key, lambda chore: ChoreRow(session, chore, BATTLE_DIALOGS)
        )
        self.more_button = Button("", self._show_more, "quiet")
        self._list = ScrollColumn(self.chores, self.more_button)
        self.nothing = EmptyState("game-night", "")
        self._count = muted()
        self.sheet_code = TextField("Sheet code", placeholder="Sheet code")
        self.sheet_code.setFixedWidth(13 * GAP)
        self.sheet_code.returnPressed.connect(self._enter_sheet)
        tip = "From a form's answers or a spreadsheet (Ctrl+Shift+R)"
        self.import_button = Button("Import results…", lambda: import_results(session), tip=tip)
        corner = row(self._count, self.import_button, self.sheet_code)
        self._to_do = Card("To do", (self._list, 1), (self.nothing, 1), corner=corner)
        self.table = standings_table(lambda: session.state, "rank", "movement", "player", "cp", "record")
        self.table.row_activated.connect(lambda standing: session.go_to("ledger", standing.player_id))
        self.just_now = JustNow(session)
        self._left = column((self._to_do, 1), spacing=2 * GAP)
        self.notice_ground = Card("Standings", self.table)
        right = column((self.notice_ground, 1), self.just_now, spacing=2 * GAP)
        self.turnout, self.turn_button = ElidedLabel(), Button("Who is coming", self._turn, icon="players")
        self._strip = panel(row(self.turn_button, (self.turnout, 1), spacing=2 * GAP))
        self._to_do_side = panel(row((self._left, 6), (right, 5), spacing=2 * GAP))
        self._standings_card = self.notice_ground
        self.tonight: Tonight | None = None
        add(self.body, self._strip, (self._to_do_side, 1))

    def refresh(self) -> None:
        league = self.session.state
        players, running = len(league.active_players()), bool(league.week) and not league.finished
        self.title.setText(period(league) if league.week else "Before week 1")
        fought = sum(b.status == "played" and b.moved_week == league.week for b in league.battles.values())
        self.subtitle.setText(
            counted(players, "player")
            + (f" · {counted(fought, 'battle')} fought this week" if running else "")
        )
        for button in (*self._before, *self._during):
            button.setVisible(running if button in self._during else not league.week)
        self.start_button.disable_because("" if league.week else self.session.preview(do.Start()).why_not)
        self.close_button.set_text("Close the season…" if league.week >= league.weeks else "Close week…")
        self.print_button.set_text("Print tonight" if running else "Print standings")
        self.sheet_code.setVisible(running)
        self.import_button.setVisible(running)
        self.table.set_rows(standings(league))
        self.just_now.refresh(player.name for player in self.session.state.players.values())
        self._list_chores()
        self._show_inbox()
        self._show_crowning()
        self._strip.setVisible(running)
        self.turnout.setText(turnout(league))
        if self.tonight and self._to_do_side.isHidden():
            (self.tonight.refresh if running else self._turn)()

    def show_subject(self, subject: str) -> None:
        """A battle's code in the palette goes straight to its result, or to its answer."""
        if subject == TONIGHT and not self._strip.isHidden() and not self._to_do_side.isHidden():
            self._turn()
        elif battle := self.session.state.unplayed.get(subject):
            self.session.ask(
                do.Accept(subject) if battle.status == "issued" else do.Result(subject, None, {}),
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:  # the rows below the window's edge have waited for this
            self._painted = True
            QTimer.singleShot(0, self, self._list_chores)

    def _turn(self) -> None:
        """Go from the to-do list to who is coming, or back."""
        if self.tonight is None:
            from ui.silent_death import tonight

            self.tonight = tonight.Tonight(self.session)
            self.body.addWidget(self.tonight, 1)
        planning = self.shows_outcomes
        self._to_do_side.setVisible(not planning)
        self.tonight.setVisible(planning)
        self.shows_outcomes = not planning  # only the to-do side has Just now
        self.notice_ground = self.tonight.notice_ground if planning else self._standings_card
        self.turn_button.set_text("Back to the to-do list" if planning else "Who is coming")
        if planning:
            self.tonight.refresh()
            self.tonight.players.setFocus()

    def _print(self) -> None:
        league = self.session.state
        self.session.print_document("game-night" if league.week and not league.finished else "standings")

    def _enter_sheet(self) -> None:
        league, code = self.session.state, self.sheet_code.value()
        if not (battle := league.by_code.get(normalised(code)) or league.by_code.get(normalised(f"B{code}"))):
            walk_in = "For a walk-in game, enter its challenge or paid battle first."
            self.session.notify(f"There is no battle “{code}”. {walk_in}", "warning")
            return
        self.sheet_code.clear()
        if league.battles[battle].status == "issued":
            self.session.ask(do.Accept(battle))
            if self.session.state.battles[battle].status != "accepted":
                return
        self.session.ask(do.Result(battle, None, {}))

    def _list_chores(self) -> None:
        league, tasks = self.session.state, to_do(self.session.state)
        in_sight = self.session.window.height() - _ABOVE_ROWS if self.session.window else 0
        built = self._shown if self._painted else min(in_sight // _ROW_HEIGHT, self._shown)
        self.chores.set_rows(chore_for(self.session, task) for task in tasks[:built])
        self.more_button.set_text(f"Show more ({len(tasks) - self._shown} waiting)")
        self.more_button.setVisible(len(tasks) > self._shown)
        self._count.setText(f"{len(tasks)} waiting" if tasks else "")
        self._list.setVisible(bool(tasks))
        self.nothing.setVisible(not tasks)
        if league.week:
            self.nothing.say(
                "Nothing is waiting", "Enter a challenge, or close the week once everyone has played."
            )
        elif len(league.active_players()) < 2:
            self.nothing.say("Add the players", "A league needs two or more. Others can still join late.")
        else:
            self.nothing.say(
                "Ready to start",
                "Look over the Settings if your club has house rules, then start the league.",
            )

    def _show_more(self) -> None:
        self._shown += 2 * _PAGE
        self._list_chores()

    def _show_inbox(self) -> None:
        """It comes below the to-do list, so that no button moves when a phone sends something."""
        if self.inbox is None and waiting(self.session.campaign.journal):
            from ui.phones import inbox

            self.inbox = inbox.InboxCard(self.session)
            self._left.addWidget(self.inbox, 1)
        if self.inbox:
            self.inbox.refresh()

    def _show_crowning(self) -> None:
        finished = self.session.state.finished
        self._to_do.setVisible(not finished)
        if finished and self.crowning is None:
            from ui.silent_death import crowning

            self.crowning = crowning.Crowning(self.session)
            self._left.insertWidget(0, self.crowning, 1)
        if self.crowning:
            self.crowning.setVisible(finished)
            self.crowning.refresh()
