"""The library, as the list beside the builder."""

from campaign_manager.games.common.fleets import AnyFleet, Verdict
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.records import Record
from campaign_manager.library import rules_of
from ui.theme import GAP
from ui.widgets.matching import matches
from ui.widgets.table import Column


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
        return matches(typed, self.fleet.title, self.about)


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
