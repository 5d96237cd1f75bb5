"""Effects on how a battle's table is laid out."""

from msgspec.structs import replace

from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.state import Feature, League
from campaign_manager.journal.records import Entry


class TerrainOwed(LeagueEffect, tag="terrain-owed"):
    """What is still to come: so many rolls, or one player's choice."""

    battle: str
    rolls: int = 0
    chooser: str = ""

    def apply(self, league: League, entry: Entry) -> None:
        battle = league.battles[self.battle]
        battle.terrain_rolls, battle.terrain_chooser = self.rolls, self.chooser
        battle.terrain_begun = True


class TerrainAdded(LeagueEffect, tag="terrain-added"):
    battle: str
    feature: Feature

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].terrain += (self.feature,)


class TerrainRemoved(LeagueEffect, tag="terrain-removed"):
    battle: str
    place: int

    def apply(self, league: League, entry: Entry) -> None:
        battle = league.battles[self.battle]
        battle.terrain = battle.terrain[: self.place] + battle.terrain[self.place + 1 :]


class PiecesCounted(LeagueEffect, tag="pieces-counted"):
    battle: str
    place: int
    pieces: int

    def apply(self, league: League, entry: Entry) -> None:
        battle = league.battles[self.battle]
        battle.terrain = tuple(
            replace(feature, pieces=self.pieces) if place == self.place else feature
            for place, feature in enumerate(battle.terrain)
        )


class EdgesChosen(LeagueEffect, tag="edges"):
    battle: str
    edges: str

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].edges = self.edges
