"""What a league's entries store, each with its bookkeeping. A released meaning never changes."""

from msgspec.structs import replace

from campaign_manager.games.common.words import fold
from campaign_manager.games.silent_death.pack import Resource, Ship, Terrain, Tier, Weapon
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import (
    Battle,
    Draw,
    Holding,
    League,
    Line,
    Outcome,
    Player,
    Stage,
    Status,
    Week,
)
from campaign_manager.journal.records import Effect, Entry


class LeagueEffect(Effect):
    def apply(self, league: League, entry: Entry) -> None:
        raise NotImplementedError


class Named(LeagueEffect, tag="named"):
    name: str

    def apply(self, league: League, entry: Entry) -> None:
        league.name = self.name


class SettingsChanged(LeagueEffect, tag="settings"):
    settings: Settings

    def apply(self, league: League, entry: Entry) -> None:
        league.settings = self.settings


class PackChanged(LeagueEffect, tag="pack"):
    """Whatever is not None replaces that part of the pack."""

    name: str | None = None
    houses: tuple[str, ...] | None = None
    ships: tuple[Ship, ...] | None = None
    weapons: tuple[Weapon, ...] | None = None
    resources: tuple[Resource, ...] | None = None
    terrain: tuple[Terrain, ...] | None = None
    invented: tuple[str, ...] | None = None

    def apply(self, league: League, entry: Entry) -> None:
        parts = {part: getattr(self, part) for part in self.__struct_fields__}
        league.pack = replace(league.pack, **{k: v for k, v in parts.items() if v is not None})


class HouseAdded(LeagueEffect, tag="house"):
    house: str

    def apply(self, league: League, entry: Entry) -> None:
        league.pack = replace(league.pack, houses=(*league.pack.houses, self.house))


class Joined(LeagueEffect, tag="joined"):
    player: str
    name: str
    house: str

    def apply(self, league: League, entry: Entry) -> None:
        league.players[self.player] = Player(self.player, self.name, self.house, len(league.players), 0)
        league.by_name[fold(self.name)] = self.player


class Renamed(LeagueEffect, tag="renamed"):
    player: str
    name: str
    house: str

    def apply(self, league: League, entry: Entry) -> None:
        player = league.players[self.player]
        del league.by_name[fold(player.name)]
        player.name, player.house = self.name, self.house
        league.by_name[fold(self.name)] = self.player


class Withdrawn(LeagueEffect, tag="withdrawn"):
    player: str
    withdrawn: bool = True

    def apply(self, league: League, entry: Entry) -> None:
        league.players[self.player].withdrawn = self.withdrawn


class Booked(LeagueEffect, tag="booked"):
    """A ledger line. A stake is what a player paid to fight, which a cancellation returns."""

    player: str
    rule: str
    cp: int = 0
    challenges: int = 0
    battle: str = ""
    working: str = ""
    stake: bool = False

    def apply(self, league: League, entry: Entry) -> None:
        player, week = league.players[self.player], league.week
        player.cp += self.cp
        player.challenges += self.challenges
        player.ledger.append(
            Line(entry.id, entry.at, week, self.rule, self.cp, self.challenges, self.battle, self.working)
        )
        if self.cp:
            league.scored_week = week
        if self.stake:
            stakes = league.battles[self.battle].stakes
            cp, challenges = stakes.get(self.player, (0, 0))
            stakes[self.player] = (cp - self.cp, challenges - self.challenges)


class Started(LeagueEffect, tag="started"):
    def apply(self, league: League, entry: Entry) -> None:
        league.week, league.started_by, league.started_at = 1, entry.id, entry.at


class LengthSet(LeagueEffect, tag="length"):
    weeks: int

    def apply(self, league: League, entry: Entry) -> None:
        league.weeks = self.weeks


class WeekClosed(LeagueEffect, tag="week-closed"):
    skipped: bool = False
    final: bool = False

    def apply(self, league: League, entry: Entry) -> None:
        tallies = tuple(player.tally() for player in league.players.values())
        league.closed.append(Week(league.week, entry.id, entry.at, self.skipped, tallies))
        if self.final:
            league.finished = True
        else:
            league.week += 1


class BattleOpened(LeagueEffect, tag="battle"):
    battle: str
    code: str
    challenger: str
    defender: str
    status: Status = "issued"
    paid: bool = False
    multiplayer: bool = False

    def apply(self, league: League, entry: Entry) -> None:
        sides, week = ([self.challenger], [self.defender]), league.week
        terms = (self.paid, self.multiplayer, self.status)
        battle = Battle(self.battle, self.code, week, sides, *terms, entry.id, entry.at, entry.id, week)
        league.battles[battle.id] = league.unplayed[battle.id] = battle
        league.by_code[fold(self.code)] = battle.id
        for player in battle.players:
            league.players[player].battles.append(battle)


class BattleMoved(LeagueEffect, tag="battle-status"):
    battle: str
    status: Status

    def apply(self, league: League, entry: Entry) -> None:
        _move(league, league.battles[self.battle], self.status, entry)


class AllyJoined(LeagueEffect, tag="ally-joined"):
    battle: str
    player: str
    side: int

    def apply(self, league: League, entry: Entry) -> None:
        battle = league.battles[self.battle]
        battle.sides[self.side].append(self.player)
        league.players[self.player].battles.append(battle)


class AllyLeft(LeagueEffect, tag="ally-left"):
    battle: str
    player: str

    def apply(self, league: League, entry: Entry) -> None:
        battle, player = league.battles[self.battle], league.players[self.player]
        for side in battle.sides:
            side[:] = [other for other in side if other != self.player]
        player.battles = [other for other in player.battles if other is not battle]


class Postponed(LeagueEffect, tag="postponed"):
    battle: str
    note: str

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].postponed = self.note


class Fought(LeagueEffect, tag="fought"):
    battle: str
    outcome: Outcome
    rewarded: tuple[str, ...] = ()  # who may now claim a resource

    def apply(self, league: League, entry: Entry) -> None:
        battle, winners = league.battles[self.battle], self.outcome.winners
        battle.outcome, league.scored_week = self.outcome, league.week
        _move(league, battle, "played", entry)
        for index, side in enumerate(battle.sides):
            for player in map(league.players.__getitem__, side):
                if winners is None:
                    player.draws += 1
                elif winners == index:
                    player.wins += 1
                else:
                    player.losses += 1
        for player_id in self.rewarded:
            league.unclaimed[battle.id, player_id] = battle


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
        holding.partner = self.partner
        if self.partner:
            league.players[self.partner].holdings[holding.id] = holding


class TemporarySettled(LeagueEffect, tag="temporary-used"):
    battle: str
    player: str
    resource: str

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].settled.add((self.player, fold(self.resource)))


def _move(league: League, battle: Battle, status: Status, entry: Entry) -> None:
    battle.status, battle.moved_at, battle.moved_by, battle.moved_week = (
        status,
        entry.at,
        entry.id,
        league.week,
    )
    if status != "accepted":
        del league.unplayed[battle.id]
