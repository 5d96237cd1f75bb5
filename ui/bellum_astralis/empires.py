"""Each empire's books: what it holds, what it is about to gain, and every line that led there."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board, standings
from campaign_manager.games.bellum_astralis.views.standings import LedgerLine
from ui.bellum_astralis.standings import NO_EMPIRES, crown
from ui.shell.ledger import Ledger
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, add, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, muted

_GOODS = {"food": "Food", "machinery": "Machinery", "pp": "PP", "vp": "VP"}
_WORLDS: list[Column[board.WorldRow]] = [
    Column("World", lambda world: world.world, bold=True),
    Column("Type", lambda world: world.type.capitalize()),
    Column("Garrison", lambda world: world.troops),
    Column("Routes to", lambda world: world.routes, stretch=True),
]
_FLEETS: list[Column[board.FleetRow]] = [
    Column("Fleet", lambda fleet: fleet.fleet, bold=True),
    Column("At", lambda fleet: fleet.world),
    Column("Ships", lambda fleet: fleet.ships, stretch=True),
    Column("BP", lambda fleet: fleet.battle_points, number=True),
    Column("Moves", lambda fleet: fleet.moves, number=True),
    Column("Troops", lambda fleet: fleet.troops),
]


class EmpiresScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Empires")
        name = Column[standings.Standing](
            "Empire",
            lambda row: row.player,
            stretch=True,
            bold=True,
            badge=lambda row: (row.player, row.seat_id, board.tags(session.state).get(row.player_id, "")),
            icons=lambda row: crown(session.state, row),
        )
        vp = Column[standings.Standing]("VP", lambda row: row.vp, number=True, bold=True)
        self.list = RecordTable("Empires", [name, vp], lambda row: row.player_id, empty=NO_EMPIRES)
        self.ledger = Ledger(session, LedgerLine, "Nothing has been gained or spent yet.")
        self.worlds = RecordTable("Worlds", _WORLDS, empty="It holds no worlds.")
        self.fleets = RecordTable("Fleets", _FLEETS, empty="It has no fleets.")
        self.totals = {field: Label("", "title") for field in _GOODS}
        self.income, self.scoring = muted(wrap=True), muted(wrap=True)
        self._buttons = [
            self._for_one("Name and player…", lambda empire: session.ask(do.ChangeEmpire(empire))),
            self._for_one("Set goods and VP…", lambda empire: session.ask(do.EditStock(empire))),
            self._for_one("Print sheet", lambda empire: session.print_document("empire-sheets", only=empire)),
            self._for_one("Drop out…", lambda empire: session.ask(do.Leave(empire))),
        ]
        self._join = Button("Add an empire…", lambda: session.ask(do.Join("")), icon="plus")
        add(
            self.toolbar,
            self._join,
            Button("Print all", lambda: session.print_document("empire-sheets"), icon="print"),
        )
        tabs = QTabWidget()
        tabs.addTab(self.ledger, "Ledger")
        for table in (self.worlds, self.fleets):
            tabs.addTab(table, table.accessibleName())
        tiles = ((Card("", muted(_GOODS[f]), total, padding=12), 1) for f, total in self.totals.items())
        outlook = (
            (Card("Next income", self.income, STRETCH, padding=12), 1),
            (Card("VP a turn", self.scoring, STRETCH, padding=12), 1),
        )
        side = panel(column((Card("", self.list, padding=GAP), 1), *self._buttons))
        side.setFixedWidth(32 * GAP)
        books = column(row(*tiles), row(*outlook), (Card("", tabs, padding=GAP), 1))
        self.body.addLayout(row(side, (books, 1), spacing=2 * GAP))
        self.list.row_selected.connect(lambda _: self._show_empire())

    def refresh(self) -> None:
        self.list.set_rows(standings.standings(self.session.state))
        self.list.select_any()
        self._join.disable_because("The game is over." if self.session.state.phase == "over" else "")
        self._show_empire()

    def show_subject(self, subject: str) -> None:
        self.list.select(subject)

    def _for_one(self, words: str, run: Callable[[str], object]) -> Button:
        return Button(words, lambda: run(self.list.chosen_id()))

    def _show_empire(self) -> None:
        galaxy, empire, chosen = self.session.state, self.list.chosen_id(), self.list.current()
        self.subtitle.setText(" · ".join(filter(None, (chosen.player, chosen.note))) if chosen else "")
        for button in self._buttons:
            button.disable_because("" if chosen else "There is no empire yet.")
        for field, total in self.totals.items():
            total.setText(str(getattr(chosen, field, 0)))
        for label, lines in ((self.income, economy.income), (self.scoring, economy.holdings)):
            told = [
                f"{why}: {economy.in_words(gain)}" for why, gain in (lines(galaxy, empire) if chosen else ())
            ]
            label.setText("\n".join(told) or "Nothing.")
        self.ledger.show_lines(
            [line for line in reversed(standings.ledger(galaxy)) if line.player_id == empire]
        )
        self.worlds.set_rows(
            [world for world in board.worlds(galaxy) if chosen and world.player_id == empire]
        )
        self.fleets.set_rows([fleet for fleet in board.fleets(galaxy) if fleet.player_id == empire])
