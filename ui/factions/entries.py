"""Every scored entry, with what it earned."""

from functools import partial

from msgspec.structs import replace

from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.rules.entries import row_of
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.books import EntryLine, entries
from ui.factions.commands import ENTER, lacking
from ui.factions.parts import badge_of
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable


class EntriesScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Entries")
        self.enter_button = Button(
            "Score an entry…", partial(session.ask, ENTER), "primary", "plus", "Ctrl+R"
        )
        add(
            self.toolbar,
            Button("Import a table", partial(session.go_to, "tables", "entries"), icon="tables"),
            self.enter_button,
        )
        self.search = TextField("Find an entry", placeholder="Find by name, faction, kind or system")
        self.search.setFixedWidth(40 * GAP)
        self.revise_button = Button("Revise…", self._revise, icon="edit")
        self.withdraw_button = Button("Withdraw…", self._withdraw, icon="trash")
        self.table = RecordTable[EntryLine](
            "Entries",
            [
                Column(
                    "Entry",
                    lambda e: e.entry,
                    bold=True,
                    badge=lambda e: badge_of(session.state, e.faction_id),
                    tooltip=lambda e: e.faction,
                ),
                Column("Kind", lambda e: e.what),
                Column("Score", lambda e: e.score, number=True, bold=True),
                Column("Earned", lambda e: e.earns),
                Column("On", lambda e: e.system),
                Column("Now", lambda e: e.now, stretch=True, colour="muted"),
            ],
            lambda line: line.build_id,
            empty="Score an entry, or import a table of them, and it is listed here.",
        )
        self.table.row_selected.connect(self._offer)
        self.table.row_activated.connect(self._revise)
        self.search.changed.connect(self.refresh)
        tools = row(self.search, STRETCH, self.revise_button, self.withdraw_button)
        self.body.addWidget(Card("", tools, (self.table, 1), padding=GAP))

    def refresh(self) -> None:
        galaxy, typed = self.session.state, self.search.value()
        found = (e for e in entries(galaxy) if matches(typed, e.entry, e.faction, e.what, e.system, e.now))
        self.table.set_rows(list(found))
        self.subtitle.setText(f"{counted(len(galaxy.builds), 'entry', 'entries')}, newest first")
        self.enter_button.disable_because(lacking(galaxy, "faction system"))
        self._offer()

    def show_subject(self, subject: str) -> None:
        self.search.set_value("")
        self.table.select(subject)

    def _offer(self) -> None:
        for button in (self.revise_button, self.withdraw_button):
            button.disable_because("" if self.table.current() else "Select an entry first.")

    def _revise(self) -> None:
        if line := self.table.current():
            build = self.session.state.builds[line.build_id]
            typed = replace(row_of(self.session.state, build), faction=build.faction, system=build.system)
            self.session.ask(typed.action(build.id))

    def _withdraw(self) -> None:
        if line := self.table.current():
            self.session.ask(do.Withdraw(line.build_id))
