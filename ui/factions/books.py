"""What lies in every store, fleet and unclaimed pile, each opening to the lines that made it."""

from campaign_manager.games.common.words import listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy, Hold
from campaign_manager.games.factions.views.books import Balance, LedgerLine, balances, ledger
from ui.factions.commands import lacking
from ui.factions.parts import badge_of
from ui.shell.ledger import Ledger, figure
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, add
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable


class BooksScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Books")
        self.subtitle.setText("Select a balance to see how it came about")
        self.search = TextField("Find a balance", placeholder="Find a faction, place or item")
        self.search.setFixedWidth(27 * GAP)
        self.buttons = (
            Button(
                "Acquire…",
                lambda: session.ask(do.Acquire("", self._hold().faction, self._hold().system)),
                icon="plus",
            ),
            Button("Adjust…", self._adjust, icon="edit"),
            Button("Move goods…", self._move, "primary", "arrow-right"),
        )
        add(self.toolbar, self.search, *self.buttons)
        self.table = RecordTable[Balance](
            "Balances",
            [
                Column("Whose", lambda b: b.faction, badge=lambda b: badge_of(session.state, b.faction_id)),
                Column(
                    "Where",
                    lambda b: b.where,
                    bold=True,
                    icons=lambda b: [("fleets", "muted")] if b.hold_id.fleet else [],
                ),
                Column("IP", lambda b: figure(b.ip), number=True),
                Column("Ground IP", lambda b: figure(b.ground_ip), number=True),
                Column("RP", lambda b: figure(b.rp), number=True),
                Column("Credits", lambda b: figure(b.credits), number=True),
                Column("Cargo and upgrades", lambda b: listed(b.cargo), stretch=True, colour="muted"),
            ],
            lambda balance: balance.hold_id,
            empty="What entries earn is kept here, system by system.",
        )
        self.ledger = Ledger(session, LedgerLine, "")
        self._ledger = Card("Ledger", self.ledger, padding=12)
        add(self.body, (Card("", self.table, padding=GAP), 1), (self._ledger, 1))
        self.table.row_selected.connect(self._show_lines)
        self.search.changed.connect(self.refresh)

    def refresh(self) -> None:
        galaxy, typed = self.session.state, self.search.value()
        self.table.set_rows([b for b in balances(galaxy) if matches(typed, b.faction, b.where, *b.cargo)])
        self.table.select_any()
        for button in self.buttons:
            button.disable_because(lacking(galaxy, "faction system"))
        self._show_lines()

    def show_subject(self, subject: str) -> None:
        """A fleet is selected. A faction or a system narrows the list to its balances."""
        galaxy = self.session.state
        self.search.set_value("" if subject in galaxy.fleets else galaxy.name_of(subject))
        self.table.select(Hold(subject))

    def _hold(self) -> Hold:
        chosen = self.table.current()
        return chosen.hold_id if chosen else Hold()

    def _show_lines(self) -> None:
        galaxy, chosen = self.session.state, self.table.current()
        self.ledger.show_lines(ledger(galaxy, chosen.hold_id)[::-1] if chosen else [])
        self._ledger.heading.setText(f"Ledger of {galaxy.hold_name(chosen.hold_id)}" if chosen else "Ledger")

    def _adjust(self) -> None:
        hold = self._hold()
        self.session.ask(do.Adjust(hold.fleet or hold.faction, "", hold.system))

    def _move(self) -> None:
        hold, fleets = self._hold(), self.session.state.fleets.values()
        near = next((fleet.id for fleet in fleets if (fleet.grid, fleet.system) == (hold.grid, "")), "")
        self.session.ask(do.Transfer(hold.fleet or hold.faction or UNCLAIMED, near, system=hold.system))
