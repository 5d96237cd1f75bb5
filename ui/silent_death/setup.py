"""The new league's players and houses, typed or pasted in one go."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange.player_lists import Entrant, read_entrants, write_entrants
from campaign_manager.games.common.words import counted, fold, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.setup import house_named
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from campaign_manager.journal.requests import did_you_mean
from ui.shell.plug import SetupPage
from ui.theme import GAP
from ui.widgets.layout import Card, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted, wrapped

_NO_HOUSE = "Independent"
_HOUSES_NAMED = 12


class PlayersPage(SetupPage):
    def __init__(self, league: League, carried: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._league, houses = league, league.pack.houses
        self.text = QPlainTextEdit(write_entrants(carried))
        self.text.setAccessibleName("Players and houses")
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText("Name, House\nName, House")
        self.table = RecordTable[Entrant](
            "The players as read",
            [
                Column("Player", lambda entrant: entrant.name, bold=True),
                Column("House", self._house),
                Column(
                    "", self._note, stretch=True, colour=lambda entrant: "bad" if entrant.problem else "muted"
                ),
            ],
            empty="The players appear here as you type. More can join later.",
        )
        self.count = muted()
        invented = " (invented)" * ("ships" in league.pack.invented)
        known = (
            f"The pack's houses{invented}: {listed(houses[:_HOUSES_NAMED])}. Any other house is added."
            if houses
            else ""
        )
        intro = wrapped(
            "One player a line: the name, a comma, the house. Or paste two columns from a spreadsheet."
        )
        sides = row((self.text, 2), (Card("", self.table, padding=GAP), 3), spacing=2 * GAP)
        self.setLayout(column(intro, (sides, 1), self.count, muted(known, wrap=True)))
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._read)
        self._read()

    def missing(self) -> str:
        return next((f"Line {e.line}: {e.problem}" for e in self.table.rows if e.problem), "")

    def first_actions(self) -> list[Action]:
        entrants, league = self.table.rows, self._league
        new = {
            fold(house): house
            for house in map(self._house, reversed(entrants))
            if not house_named(league, house)
        }
        return [
            *map(do.AddHouse, reversed(new.values())),
            *(do.Join(e.name, self._house(e)) for e in entrants),
        ]

    def _read(self) -> None:
        entrants = read_entrants(self.text.toPlainText())
        self._dealt = {e.line: n for n, e in enumerate(e for e in entrants if not e.side)}
        self.table.set_rows(entrants)
        weeks = f", which makes a season of {counted(len(entrants) - 1, 'week')}" * (len(entrants) > 1)
        self.count.setText(f"{counted(len(entrants), 'player')}{weeks}.")
        self.changed.emit()

    def _house(self, entrant: Entrant) -> str:
        houses = self._league.pack.houses or (_NO_HOUSE,)
        if entrant.side:
            return house_named(self._league, entrant.side) or entrant.side
        return houses[self._dealt.get(entrant.line, 0) % len(houses)]

    def _note(self, entrant: Entrant) -> str:
        if entrant.problem:
            return entrant.problem
        if not entrant.side:
            return "No house typed, so one is dealt"
        if house_named(self._league, entrant.side):
            return ""
        return f"A new house.{did_you_mean(entrant.side, self._league.pack.houses)}"
