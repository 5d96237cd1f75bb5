"""The referee's desk: deadlines, sieges, repairs and unclaimed goods, beside the standings."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.clock import time_left
from campaign_manager.games.factions.influence import ip_on
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.strength import shortfall
from campaign_manager.games.factions.views.desk import SiegeRow, Task, can_draw_rp, desk, sieges
from campaign_manager.games.factions.views.piles import Pile, piles, salvaging
from campaign_manager.games.factions.views.standings import Standing, period, standings
from campaign_manager.journal.inbox import waiting as waiting_items
from campaign_manager.journal.records import Action, Record
from ui.factions.commands import CHART, DECLARE, ENTER, FOUND, MUSTER, lacking, next_steps
from ui.factions.parts import badge_of
from ui.shell.just_now import JustNow
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP, Tone
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, muted, pill
from ui.widgets.timers import timer

if TYPE_CHECKING:
    from ui.phones.inbox import InboxCard

_PAGE = 10  # rows are widgets, so a long backlog is built only as it is asked for
_HALF_A_MINUTE = 30_000


class Chore(Record):
    key: str
    faction: tuple[str, int] | None
    title: str
    text: str
    steps: tuple[tuple[str, Action], ...]
    screen: str
    tag: str
    tone: Tone = "muted"
    shows: str = ""  # what to select on its screen, if that is not its key


class DeskScreen(Screen[Galaxy]):
    shows_outcomes = True

    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Referee's desk")
        self._shown = _PAGE
        self.enter_button = Button("Score an entry…", partial(session.ask, ENTER), icon="star", tip="Ctrl+R")
        self.move_button = Button(
            "Move a fleet…", partial(session.ask, do.Move("", "")), icon="arrow-right", tip="Ctrl+M"
        )
        self.declare_button = Button(
            "Declare an attack…", partial(session.ask, DECLARE), "primary", "target", "Ctrl+L"
        )
        add(self.toolbar, self.enter_button, self.move_button, self.declare_button)
        self.chores = KeyedList[Chore](lambda chore: chore.key, self._row)
        self.more_button, self._count = Button("", self._show_more, "quiet"), muted()
        self._found = Button("Found a faction…", partial(session.ask, FOUND), icon="plus")
        self._chart = Button("Chart a system…", partial(session.ask, CHART), icon="planet")
        self._import = Button("Import a table", self._go_to_tables, icon="tables")
        self._form = Button("Form a fleet…", partial(session.ask, MUSTER), icon="fleets")
        self._list = ScrollColumn(self.chores, self.more_button)
        self.nothing = EmptyState("clock", "", "", self._found, self._chart, self._import, self._form)
        self.table = RecordTable[Standing](
            "Standings",
            [
                Column(
                    "Faction",
                    lambda s: s.faction,
                    stretch=True,
                    bold=True,
                    badge=lambda s: badge_of(session.state, s.faction_id),
                ),
                Column("Systems", lambda s: s.systems, number=True),
                Column("IP", lambda s: s.ip, number=True, optional=True),
            ],
            lambda standing: standing.faction_id,
            empty="No faction yet.",
        )
        self.table.row_activated.connect(lambda standing: session.go_to("standings", standing.faction_id))
        self.just_now = JustNow(session)
        side = panel(column((Card("Standings", self.table), 1), self.just_now, spacing=2 * GAP))
        side.setFixedWidth(43 * GAP)
        waiting = Card("Under way", (self._list, 1), (self.nothing, 1), corner=self._count)
        self._left = column((waiting, 3), spacing=2 * GAP)
        self.inbox: InboxCard | None = None
        self.body.addLayout(row((self._left, 1), side, spacing=2 * GAP))
        self.clock = timer(self, _HALF_A_MINUTE)
        self.clock.timeout.connect(self._tick)
        self.clock.start()

    def refresh(self) -> None:
        galaxy = self.session.state
        self.subtitle.setText(f"{period(galaxy)} · Deadlines are in your local time")
        self.enter_button.disable_because(lacking(galaxy, "faction system"))
        self.move_button.disable_because(lacking(galaxy, "fleet"))
        self.declare_button.disable_because(lacking(galaxy, "fleet"))
        self.table.set_rows(standings(galaxy))
        self.just_now.refresh()
        self._list_chores()
        self._show_inbox()
        self._found.setVisible(len(galaxy.factions) < 2)
        self._chart.setVisible(not galaxy.systems)
        self._import.setVisible(not galaxy.systems or bool(galaxy.factions and not galaxy.berths))
        self._form.setVisible(bool(galaxy.berths) and not galaxy.fleets)
        if len(galaxy.factions) < 2 or not galaxy.systems:
            self.nothing.say("Set the scene", "A campaign needs two factions or more, and a map of systems.")
        elif galaxy.berths and not galaxy.fleets:
            self.nothing.say("Launch the first fleet", "Starships that are docked together can form one.")
        elif not galaxy.fleets:
            self.nothing.say(
                "Score the first entries",
                "Builds earn IP and RP. Starships can then form a fleet.",
            )
        else:
            title = (
                "No engagement is under way"
                if self.inbox and self.inbox.isVisibleTo(self)
                else "Nothing is waiting"
            )
            self.nothing.say(title, "No deadline is running, and no fleet needs repair.")

    def _list_chores(self) -> None:
        galaxy = self.session.state
        tasks = desk(galaxy)
        waiting: list[Task | SiegeRow | Pile] = [
            *(t for t in tasks if t.kind == "engagement"),
            *sieges(galaxy),
            *(t for t in tasks if t.kind == "repair"),
            *piles(galaxy, self.session.campaign.clock()),
        ]
        self.chores.set_rows(map(self._chore, waiting[: self._shown]))
        self.more_button.set_text(f"Show more ({len(waiting) - self._shown} waiting)")
        self.more_button.setVisible(len(waiting) > self._shown)
        self._count.setText(f"{len(waiting)} waiting" if waiting else "")
        self._list.setVisible(bool(waiting))
        self.nothing.setVisible(not waiting)

    def _show_inbox(self) -> None:
        if self.inbox is None and waiting_items(self.session.campaign.journal):
            from ui.phones import inbox

            self.inbox = inbox.InboxCard(self.session)
            self._left.addWidget(self.inbox, 2)
        if self.inbox:
            self.inbox.refresh()

    def _go_to_tables(self) -> None:
        self.session.go_to("tables", "entries" if self.session.state.systems else "systems")

    def _tick(self) -> None:
        if self.isVisible():
            self._list_chores()

    def _show_more(self) -> None:
        self._shown += 2 * _PAGE
        self._list_chores()

    def _chore(self, waiting: Task | SiegeRow | Pile) -> Chore:
        if isinstance(waiting, Pile):
            return self._pile(waiting)
        return self._task(waiting) if isinstance(waiting, Task) else self._siege(waiting)

    def _pile(self, pile: Pile) -> Chore:
        galaxy, key = self.session.state, f"{pile.place_id} {pile.battle_id}"
        title, take = f"Goods: {pile.where}", ("Salvage…", salvaging(galaxy, pile, pile.faction_id))
        if pile.until is None:
            return Chore(key, None, title, pile.goods, (take,), "galaxy", "Unclaimed", shows=pile.place_id)
        text = f"{pile.goods}. {pile.first_call} has first call until {local_time(pile.until)}"
        steps = take, ("Pass…", do.PassSalvage(pile.battle_id))
        mark, left = badge_of(galaxy, pile.faction_id), time_left(pile.until, self.session.campaign.clock())
        return Chore(key, mark, title, text, steps, "galaxy", left, "accent", pile.place_id)

    def _task(self, task: Task) -> Chore:
        galaxy, key = self.session.state, task.subject_id
        if fleet := galaxy.fleets.get(key):
            here = can_draw_rp(galaxy, fleet)
            step = ("Repair…", do.Repair(key)) if here else ("Move…", do.Move(key, ""))
            return Chore(
                key,
                badge_of(galaxy, fleet.faction),
                task.what,
                task.next,
                (step,),
                "fleets",
                "Unfit",
                "warning",
            )
        battle, now = galaxy.battles[key], self.session.campaign.clock()
        due = battle.due
        steps = tuple(next_steps(galaxy, battle))
        mark = badge_of(galaxy, due.faction)
        if task.deadline is None:
            return Chore(key, mark, task.what, task.next, steps, "battles", "Frozen")
        late = now > task.deadline
        text = f"{task.next} by {local_time(task.deadline)}"
        if late and not shortfall(galaxy, galaxy.fleets[due.fleet]):  # an unfit fleet can only retreat
            text += f". Confirm that it {galaxy.settings.silence}"
        left = time_left(task.deadline, now)
        return Chore(key, mark, task.what, text, steps, "battles", left, "bad" if late else "accent")

    def _siege(self, siege: SiegeRow) -> Chore:
        galaxy, key = self.session.state, siege.system_id
        laid = galaxy.sieges[key]
        step: tuple[str, Action] = ("Subjugate…", do.Subjugate(key))
        if siege.subjugated:
            step = ("Move goods…", do.Transfer(laid.against, laid.fleet))
        elif ip_on(galaxy, galaxy.systems[key], laid.faction) < galaxy.settings.subjugation_ip:
            step = ("Land units…", do.Transfer(laid.fleet, laid.faction))
        text = f"Against {siege.against} since {local_time(siege.since)}. {siege.status}"
        mark = badge_of(galaxy, laid.faction)
        return Chore(key, mark, f"{siege.fleet} blockades {siege.system}", text, (step,), "galaxy", "Siege")

    def _row(self, chore: Chore) -> QWidget:
        session = self.session
        steps = (Button(words, partial(session.ask, draft)) for words, draft in chore.steps)
        show = Button(
            "",
            partial(session.go_to, chore.screen, chore.shows or chore.key),
            "quiet",
            "chevron-right",
            f"Show {chore.title}",
        )
        top = row(
            Badge(*(chore.faction or ("", 0))),
            (ElidedLabel(chore.title, "strong").naming(f.name for f in session.state.fleets.values()), 1),
            pill(chore.tag, chore.tone),
        )
        below = row(30, (Label(f"{chore.text}.", tone="muted", wrap=True), 1), *steps, show)
        return panel(column(top, below, spacing=GAP // 2, margins=(0, GAP, 0, GAP)))
