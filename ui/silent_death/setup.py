"""The new league's players and their houses."""

from collections.abc import Sequence

from campaign_manager.exchange.player_lists import Entrant
from campaign_manager.games.common.words import counted, fold, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.setup import house_named
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.errors import did_you_mean
from campaign_manager.journal.records import Action
from ui.shell.players_page import PlayerListPage
from ui.widgets.text import muted

_NO_HOUSE = "Independent"
_HOUSES_NAMED = 12


class PlayersPage(PlayerListPage):
    def __init__(self, league: League, carried: Sequence[tuple[str, str]]) -> None:
        self._league = league
        super().__init__("house", carried)
        if houses := league.pack.houses:
            invented = " (invented)" if "ships" in league.pack.invented else ""
            known = (
                f"The pack's houses{invented}: {listed(houses[:_HOUSES_NAMED])}. "
                "Any other house is added, and a player without one is dealt one."
            )
            self.below.addWidget(muted(known, wrap=True))
        under_way = "For a league already under way, leave this empty and use File > Import on its standings."
        self.below.addWidget(muted(under_way, wrap=True))

    def first_actions(self) -> list[Action]:
        new: dict[str, Action] = {}
        for house in map(self.side_of, self.entrants):
            if not house_named(self._league, house):
                new.setdefault(fold(house), do.AddHouse(house))
        return [*new.values(), *(do.Join(entrant.name, self.side_of(entrant)) for entrant in self.entrants)]

    def side_of(self, entrant: Entrant) -> str:
        if entrant.side:
            return house_named(self._league, entrant.side) or entrant.side
        houses = self._league.pack.houses or (_NO_HOUSE,)
        return houses[sum(not e.side for e in self.entrants if e.line < entrant.line) % len(houses)]

    def note(self, entrant: Entrant) -> str:
        if not entrant.side:
            return "Dealt"
        if house_named(self._league, entrant.side):
            return ""
        return f"A new house.{did_you_mean(entrant.side, self._league.pack.houses)}"

    def tally(self) -> str:
        players = len(self.entrants)
        weeks = f", which makes a season of {counted(players - 1, 'week')}" if players > 1 else ""
        return f"{counted(players, 'player')}{weeks}. More can join later."
