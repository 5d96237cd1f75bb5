"""Effects on rewards, draws and the resources that players hold."""

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.pack import Resource, Tier
from campaign_manager.games.silent_death.state import (
    Draw,
    Holding,
    League,
    Stage,
)
from campaign_manager.journal.records import Entry


class RewardSettled(LeagueEffect, tag="reward"):
    battle: str
    player: str
    claimed: bool = True

    def apply(self, league: League, entry: Entry) -> None:
        league.unclaimed.pop((self.battle, self.player), None)
        if self.claimed:
            league.battles[self.battle].claimed.add(self.player)


class DrawOpened(LeagueEffect, tag="draw"):
    """Opens a draw, or starts an open one afresh in its place in the queue."""

    draw: str
    player: str
    tier: Tier
    source: str
    boost: int = 0
    battle: str = ""

    def apply(self, league: League, entry: Entry) -> None:
        league.draws[self.draw] = Draw(
            self.draw, self.player, self.tier, self.boost, self.source, self.battle
        )


class DrawRolled(LeagueEffect, tag="draw-rolled"):
    draw: str
    total: int
    stage: Stage
    choices: tuple[Resource, ...] = ()

    def apply(self, league: League, entry: Entry) -> None:
        draw = league.draws[self.draw]
        draw.total, draw.stage, draw.choices = self.total, self.stage, self.choices


class DrawClosed(LeagueEffect, tag="draw-closed"):
    draw: str

    def apply(self, league: League, entry: Entry) -> None:
        del league.draws[self.draw]


class PicksChanged(LeagueEffect, tag="starting-picks"):
    player: str
    by: int

    def apply(self, league: League, entry: Entry) -> None:
        league.players[self.player].starting_picks += self.by


class Gained(LeagueEffect, tag="resource-gained"):
    holding: str
    player: str
    resource: Resource

    def apply(self, league: League, entry: Entry) -> None:
        holding = Holding(self.holding, self.player, self.resource, league.week)
        league.holdings[holding.id] = league.players[self.player].holdings[holding.id] = holding


class Lost(LeagueEffect, tag="resource-lost"):
    holding: str

    def apply(self, league: League, entry: Entry) -> None:
        holding = league.holdings.pop(self.holding)
        for player in filter(None, (holding.owner, holding.partner)):
            del league.players[player].holdings[holding.id]


class Shared(LeagueEffect, tag="resource-shared"):
    holding: str
    partner: str = ""  # empty: the link is cut

    def apply(self, league: League, entry: Entry) -> None:
        holding = league.holdings[self.holding]
        if holding.partner:
            del league.players[holding.partner].holdings[holding.id]
        holding.partner, holding.shared_week = self.partner, league.week
        if self.partner:
            league.players[self.partner].holdings[holding.id] = holding


class TemporarySettled(LeagueEffect, tag="temporary-used"):
    battle: str
    player: str
    resource: str

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].settled.add((self.player, normalised(self.resource)))


class Declared(LeagueEffect, tag="declared"):
    """The names of all the resources that a player plays in a battle."""

    battle: str
    player: str
    resources: tuple[str, ...] = ()

    def apply(self, league: League, entry: Entry) -> None:
        league.declared.setdefault(self.player, {})[self.battle] = self.resources


class WeeklyPaid(LeagueEffect, tag="weekly-paid"):
    player: str
    resource: str
    week: int

    def apply(self, league: League, entry: Entry) -> None:
        league.players[self.player].weekly_paid.add((self.week, normalised(self.resource)))
