"""The new league's players and their houses."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from campaign_manager.exchange.player_lists import Entrant
from campaign_manager.games.common.words import counted, normalised, some_of
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.editing import without_invented_ships
from campaign_manager.games.silent_death.inspection import after
from campaign_manager.games.silent_death.invented import is_invented
from campaign_manager.games.silent_death.last_fleets import LastFleet, why_not_again
from campaign_manager.games.silent_death.rules.setup import house_named
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.errors import did_you_mean
from campaign_manager.journal.records import Action
from ui.tables.players_page import PlayerListPage
from ui.widgets.fields import Tick
from ui.widgets.text import muted

_NO_HOUSE = "Independent"
_HOUSES_NAMED = 12


class PlayersPage(PlayerListPage):
    def __init__(
        self,
        league: League,
        carried: Sequence[tuple[str, str]] = (),
        fleets: Mapping[str, LastFleet] | None = None,
    ) -> None:
        self._fleets = fleets or {}
        self._faults: dict[tuple[str, str, bool], str] = {}
        self.keep_fleets = Tick(
            "Hand in each player's last fleet again, where it is still legal", bool(fleets)
        )
        self._opening = self._league = league
        self.own_ships = Tick("Start with no ships: ours are added from the fleets that are handed in")
        self._asked = False  # until then, the tick follows the houses that are typed
        super().__init__("house", carried)
        self._houses = muted(wrap=True)
        self.below.addWidget(self._houses)
        self.below.addWidget(self.own_ships)
        self.below.addWidget(self.keep_fleets)
        self.keep_fleets.setVisible(bool(fleets))
        self.keep_fleets.changed.connect(self._follow_houses)
        self.own_ships.setVisible(without_invented_ships(league) is not None)
        self.own_ships.clicked.connect(self._ticked)
        self.changed.connect(self._follow_houses)
        self._follow_houses()
        under_way = "For a league already under way, take its standings from the spreadsheet too."
        self.below.addWidget(muted(under_way, wrap=True))

    def _ticked(self) -> None:
        self._asked = True
        self._follow_houses()

    def _follow_houses(self) -> None:
        """A club whose houses are all its own has no use for the invented ships."""
        sides = [entrant.side for entrant in self.entrants if entrant.side]
        if not self._asked:
            self.own_ships.set_value(
                bool(sides) and not any(house_named(self._opening, side) for side in sides)
            )
        emptying = without_invented_ships(self._opening) if self.own_ships.value() else None
        self._emptying = [emptying] if emptying else []
        self._league = after(self._opening, self._emptying)
        self.table.set_rows(self.entrants)
        pack = self._league.pack
        houses = some_of(pack.houses, _HOUSES_NAMED)
        invented = " (invented)" if all(is_invented(pack, "houses", house) for house in pack.houses) else ""
        known = f"The pack's houses{invented}: {houses}. "
        known += "Any other house is added, and a player without one is dealt one."
        self._houses.setText(known if houses else "The league's houses are those that you type.")

    def first_actions(self) -> list[Action]:
        new: dict[str, Action] = {}
        for house in map(self.side_of, self.entrants):
            if not house_named(self._league, house):
                new.setdefault(normalised(house), do.AddHouse(house))
        joins = (do.Join(entrant.name, self.side_of(entrant)) for entrant in self.entrants)
        fleets = (
            replace(fleet.hand_in, player=entrant.name)
            for entrant in self.entrants
            if (fleet := self._last_fleet(entrant)) and not self._fault(entrant, fleet)
        )
        return [*self._emptying, *new.values(), *joins, *fleets]

    def _last_fleet(self, entrant: Entrant) -> LastFleet | None:
        return self._fleets.get(normalised(entrant.name)) if self.keep_fleets.value() else None

    def _fault(self, entrant: Entrant, fleet: LastFleet) -> str:
        key = fleet.hand_in.player, self.side_of(entrant), self._league is self._opening or not self._emptying
        if key not in self._faults:
            self._faults[key] = why_not_again(self._league, fleet, key[1])
        return self._faults[key]

    def side_of(self, entrant: Entrant) -> str:
        if entrant.side:
            return house_named(self._league, entrant.side) or entrant.side
        houses = self._league.pack.houses or (_NO_HOUSE,)
        return houses[sum(not e.side for e in self.entrants if e.line < entrant.line) % len(houses)]

    def note(self, entrant: Entrant) -> str:
        if fleet := self._last_fleet(entrant):
            fault = self._fault(entrant, fleet)
            return f"{fleet.name} stays behind: {fault}" if fault else f"Brings {fleet.name}"
        if not entrant.side:
            return "Dealt"
        if house_named(self._league, entrant.side):
            return ""
        return f"A new house.{did_you_mean(entrant.side, self._league.pack.houses)}"

    def tally(self) -> str:
        players = len(self.entrants)
        weeks = f", which makes a season of {counted(players - 1, 'week')}" if players > 1 else ""
        return f"{counted(players, 'player')}{weeks}. More can join later."
