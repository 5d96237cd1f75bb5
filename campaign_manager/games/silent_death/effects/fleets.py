"""Effects on the fleets that players hand in, and on which one a battle is fought with."""

from msgspec.structs import replace

from campaign_manager.games.common.words import fold
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.state import FleetList, League
from campaign_manager.journal.records import Entry


class HandedIn(LeagueEffect, tag="fleet-handed-in"):
    player: str
    fleet: FleetList
    latest: bool = True  # False if it is for one battle only

    def apply(self, league: League, entry: Entry) -> None:
        player = league.players[self.player]
        player.fleets[self.fleet.id] = self.fleet
        if self.latest:
            player.fleet = self.fleet


class FleetNamed(LeagueEffect, tag="fleet-named"):
    battle: str
    player: str
    fleet: str = ""  # empty: the battle follows the player's latest again

    def apply(self, league: League, entry: Entry) -> None:
        lists = league.battles[self.battle].lists
        if self.fleet:
            lists[self.player] = league.players[self.player].fleets[self.fleet]
        else:
            lists.pop(self.player, None)


class FleetsRehoused(LeagueEffect, tag="fleets-rehoused"):
    """Only the house's name changes on the lists handed in. Their ships and prices stay."""

    old: str
    new: str

    def apply(self, league: League, entry: Entry) -> None:
        for player in league.players.values():
            player.fleet = player.fleet and self._rehoused(player.fleet)
            player.fleets = {key: self._rehoused(fleet) for key, fleet in player.fleets.items()}
        for battle in league.battles.values():
            battle.lists = {key: self._rehoused(fleet) for key, fleet in battle.lists.items()}

    def _rehoused(self, fleet: FleetList) -> FleetList:
        own = fold(fleet.priced.house) == fold(self.old)
        return replace(fleet, priced=replace(fleet.priced, house=self.new)) if own else fleet
