"""Effects on the fleets that players hand in, and on which one a battle is fought with."""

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
