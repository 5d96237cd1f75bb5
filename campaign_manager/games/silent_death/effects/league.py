"""Effects on the league itself: its settings, its players, their ledgers and the weeks."""

from msgspec.structs import replace

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.pack import Resource, Ship, Terrain, Weapon
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import (
    RECORD_COLUMNS,
    League,
    Line,
    Player,
    Week,
)
from campaign_manager.journal.records import Entry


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
        league.by_name[normalised(self.name)] = self.player


class Renamed(LeagueEffect, tag="renamed"):
    player: str
    name: str
    house: str

    def apply(self, league: League, entry: Entry) -> None:
        player = league.players[self.player]
        del league.by_name[normalised(player.name)]
        player.name, player.house = self.name, self.house
        league.by_name[normalised(self.name)] = self.player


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
        league.week, league.started_by = 1, entry.id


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


class Resumed(LeagueEffect, tag="resumed"):
    week: int

    def apply(self, league: League, entry: Entry) -> None:
        # Nobody knows how those weeks ended, so they have no tallies.
        league.closed += (Week(n, entry.id, entry.at, False, ()) for n in range(league.week, self.week))
        league.week = self.week


class RecordCarried(LeagueEffect, tag="record-carried"):
    """Adds results that no battle in this file accounts for."""

    player: str
    wins: int = 0
    losses: int = 0
    draws: int = 0

    def apply(self, league: League, entry: Entry) -> None:
        player = league.players[self.player]
        for column in RECORD_COLUMNS:
            setattr(player, column, getattr(player, column) + getattr(self, column))
            player.carried[column] = player.carried.get(column, 0) + getattr(self, column)
        league.scored_week = league.week
