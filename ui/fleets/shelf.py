"""The library as a list: beside the builder, and in a dialog for handing a fleet in."""

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.fleets import AnyFleet, Verdict
from campaign_manager.games.common.words import fold
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.records import Record
from campaign_manager.library import Library, rules_of
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.table import Column, RecordTable


class ShelfRow(Record):
    id: int
    fleet: AnyFleet
    verdict: Verdict

    @property
    def side(self) -> str:
        return rules_of(self.fleet.game).side(self.fleet)

    @property
    def about(self) -> str:
        facts = (FLEET_GAMES[self.fleet.game].title, self.side, self.fleet.player, self.verdict.summary)
        return " · ".join(filter(None, facts))

    def matches(self, typed: str) -> bool:
        return all(word in fold(f"{self.fleet.title} {self.about}") for word in fold(typed).split())


NAME: Column[ShelfRow] = Column("Fleet", lambda r: r.fleet.title, stretch=True, tooltip=lambda r: r.about)
TOTAL: Column[ShelfRow] = Column(
    "Points",
    lambda r: r.verdict.total,
    number=True,
    width=9 * GAP,
    colour=lambda r: "muted" if r.verdict.legal else "bad",
    icons=lambda r: [("check", "good") if r.verdict.legal else ("warning", "bad")],
    tooltip=lambda r: "\n".join(p.message for p in r.verdict.problems[:8]) or "Legal",
)


def choose_fleet(parent: QWidget | None, game: str) -> AnyFleet | None:
    """One of this computer's fleets, with the prices that it was built at, as a fleet file would have."""
    library = Library()
    rows = [ShelfRow(each.id, each.fleet, library.check(each.fleet)) for each in library.fleets(game)]
    dialog = Dialog(
        parent, "Choose a fleet", "Choose", intro="From this computer's fleet library.", width=600
    )
    columns: tuple[Column[ShelfRow], ...] = (
        NAME,
        Column("Player", lambda r: r.fleet.player),
        Column("For", lambda r: r.side),
        TOTAL,
    )
    table = RecordTable("Fleets", columns, lambda r: r.id, empty="None yet. File > Build a Fleet makes one.")
    table.setMinimumHeight(table.height_for(7))
    table.set_rows(rows)
    table.selectRow(0)
    table.row_activated.connect(dialog.accept)
    dialog.body.addWidget(table)
    dialog.confirm_button.disable_because("" if rows else "The library has no fleet for this game.")
    return library.for_sending(row.fleet) if dialog.ask() and (row := table.current()) else None
