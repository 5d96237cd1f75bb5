"""Effects on a battle, from its challenge to its result."""

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.state import Battle, League, Outcome, Status
from campaign_manager.journal.records import Entry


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
        league.by_code[normalised(self.code)] = battle.id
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
            for player in league.players_of(side):
                if winners is None:
                    player.draws += 1
                elif winners == index:
                    player.wins += 1
                else:
                    player.losses += 1
        for player_id in self.rewarded:
            league.unclaimed[battle.id, player_id] = battle


def _move(league: League, battle: Battle, status: Status, entry: Entry) -> None:
    battle.status = status
    battle.moved_at = entry.at
    battle.moved_by = entry.id
    battle.moved_week = league.week
    if status != "accepted":
        del league.unplayed[battle.id]
