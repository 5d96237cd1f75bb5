"""A league as its effects leave it. Only effects change it."""

from collections.abc import Iterable
from datetime import date, datetime, time
from typing import Literal

from msgspec import Struct, field

from campaign_manager.games.common.members import Details, names_of
from campaign_manager.games.common.names import with_short_names
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.games.silent_death.fleets.priced import PricedFleet
from campaign_manager.games.silent_death.pack import Pack, Resource, Tier
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.journal.records import Record

Status = Literal["issued", "accepted", "declined", "cancelled", "played", "void"]
Ending = Literal["fought", "no-show", "forfeit"]
Stage = Literal["roll", "choose", "choose-or-roll", "over", "under"]
Fate = Literal["survived", "destroyed", "fled", "far-edge"]
RECORD_COLUMNS = ("wins", "losses", "draws")  # the fields of a Player that count results


class Line(Record):
    """One line of a player's ledger."""

    entry_id: str
    at: datetime
    week: int
    rule: str
    cp: int
    challenges: int
    battle: str
    working: str


class Tally(Record):
    """All that a player's rank depends on."""

    player: str
    cp: int
    wins: int
    losses: int
    withdrawn: bool
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws


class FleetList(Record):
    """A fleet as it was handed in, at that day's prices."""

    id: str
    priced: PricedFleet
    budget: int
    week: int
    faults: tuple[str, ...] = ()  # what made it illegal, if it was accepted all the same
    exception: str = ""  # the scorekeeper's reason for that
    fault_keys: tuple[str, ...] = ()  # each fault's `FleetProblem.key`; format 1 stored only the sentences


class Player(Struct):
    id: str
    name: str
    house: str
    seat: int  # the order of joining, which picks the player's colour
    starting_picks: int
    cp: int = 0
    challenges: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    withdrawn: bool = False
    ledger: list[Line] = field(default_factory=list)
    battles: list["Battle"] = field(default_factory=list)
    holdings: dict[str, "Holding"] = field(default_factory=dict)  # those shared with them too
    carried: dict[str, int] = field(default_factory=dict)  # wins, losses and draws from before this file
    weekly_paid: set[tuple[int, str]] = field(default_factory=set)  # the week, and the resource's name
    fleet: FleetList | None = None  # the latest
    fleets: dict[str, FleetList] = field(default_factory=dict)  # all that were handed in

    def tally(self) -> Tally:
        return Tally(self.id, self.cp, self.wins, self.losses, self.withdrawn, self.draws)

    def battles_of(self, week: int) -> list["Battle"]:
        return [battle for battle in self.battles if battle.week == week]


class Outcome(Record):
    winners: int | None  # the index of the winning side; None in a draw
    ending: Ending = "fought"
    tpv: dict[str, int] = field(default_factory=dict)
    gained: dict[str, int] = field(default_factory=dict)  # CP from the battle, before any purchase
    fates: dict[str, tuple[Fate, ...]] = field(default_factory=dict)  # of each ship on a player's list


class Feature(Record):
    """One terrain on a battle's table, as its row read on the day."""

    name: str
    rules: str = ""
    dice: str = ""
    pieces: int | None = None  # None until the dice are rolled
    player: str = ""  # who played it, if it is a resource


class Night(Record):
    """When and where the club meets in one week."""

    day: date
    starts: time | None = None  # on the club's own clock
    zone: str = ""  # that clock's, if it was given
    place: str = ""


class Slot(Record):
    """When and where a battle is booked."""

    week: int
    day: date | None = None  # None is that week's own night
    starts: time | None = None  # None is when the night starts
    table: str = ""


class Battle(Struct):
    id: str
    code: str
    week: int
    sides: tuple[list[str], list[str]]  # the challenger's first, each led by its principal
    paid: bool
    multiplayer: bool
    status: Status
    entry_id: str
    moved_at: datetime  # when it came to its status
    moved_by: str  # the entry that brought it there
    moved_week: int
    stakes: dict[str, tuple[int, int]] = field(default_factory=dict)  # CP and challenges paid to fight
    outcome: Outcome | None = None
    postponed: str = ""
    claimed: set[str] = field(default_factory=set)
    settled: set[tuple[str, str]] = field(default_factory=set)  # player and name of each used temporary
    terrain: tuple[Feature, ...] = ()
    terrain_begun: bool = False
    terrain_rolls: int = 1  # still to be made
    terrain_chooser: str = ""  # who must choose one terrain or two rolls
    edges: str = ""  # "long" or "short"
    lists: dict[str, FleetList] = field(default_factory=dict)  # by player, where one was named
    slot: Slot | None = None
    reports: dict[str, str] = field(default_factory=dict)  # by the entry that gave each

    @property
    def report(self) -> str:
        return next(reversed(self.reports.values()), "")

    @property
    def challenger(self) -> str:
        return self.sides[0][0]

    @property
    def defender(self) -> str:
        return self.sides[1][0]

    @property
    def players(self) -> list[str]:
        return self.sides[0] + self.sides[1]

    def side_of(self, player: str) -> int | None:
        return 0 if player in self.sides[0] else 1 if player in self.sides[1] else None

    def opponent_of(self, player: str) -> str:
        """Who leads the other side."""
        return self.challenger if player in self.sides[1] else self.defender

    def won_by(self, player: str) -> bool:
        winners = self.outcome.winners if self.outcome else None
        return winners is not None and player in self.sides[winners]


class Week(Record):
    number: int
    entry_id: str
    closed_at: datetime
    skipped: bool
    tallies: tuple[Tally, ...]


class Draw(Struct):
    """A resource that a player is owed, and has yet to roll or choose."""

    id: str
    player: str
    tier: Tier
    boost: int  # added to each roll on this table
    source: str
    battle: str
    stage: Stage = "roll"
    total: int | None = None
    choices: tuple[Resource, ...] = ()

    @property
    def awaits_die(self) -> bool:
        return self.stage in ("roll", "choose-or-roll")


class Holding(Struct):
    id: str
    owner: str
    resource: Resource  # as the table read on the day, whatever is edited later
    week: int
    partner: str = ""
    shared_week: int = 0


class League(Struct):
    name: str = ""
    settings: Settings = Settings()
    pack: Pack = Pack()
    players: dict[str, Player] = field(default_factory=dict)
    by_name: dict[str, str] = field(default_factory=dict)
    battles: dict[str, Battle] = field(default_factory=dict)
    by_code: dict[str, str] = field(default_factory=dict)
    unplayed: dict[str, Battle] = field(default_factory=dict)  # issued or accepted
    unclaimed: dict[tuple[str, str], Battle] = field(default_factory=dict)  # by battle and player
    draws: dict[str, Draw] = field(default_factory=dict)
    holdings: dict[str, Holding] = field(default_factory=dict)
    declared: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)  # by player, then battle
    week: int = 0  # 0 until the league starts
    weeks: int = 0
    started_by: str = ""
    closed: list[Week] = field(default_factory=list)
    scored_week: int = 0  # the latest week in which CP or a record changed
    finished: bool = False
    details: dict[str, Details] = field(default_factory=dict)  # private, by player
    # From a week on: its night, and the days to each next one.
    series: dict[int, tuple[Night, int]] = field(default_factory=dict)
    odd_nights: dict[int, Night] = field(default_factory=dict)  # the weeks that are out of their series
    attendance: dict[int, dict[str, bool | None]] = field(default_factory=dict)  # by week, then player
    ships_from_lists: bool = False  # the club's ship table began with a list, so it knows only some houses

    def name_of(self, player: str) -> str:
        return self.players[player].name

    def names(self, players: list[str]) -> str:
        return listed(self.players[player].name for player in players)

    def billing(self, battle: Battle) -> str:
        """A battle's sides in words, such as "Echo + Flint v Bolt"."""
        return " v ".join(" + ".join(map(self.name_of, side)) for side in battle.sides)

    def in_brief(self, battle: Battle, sentence: str = "") -> str:
        """A sentence about a battle, or else its billing, for where one long name would hide the rest."""
        return with_short_names(sentence or self.billing(battle), map(self.name_of, battle.players))

    def played_in(self, battle: Battle, player: str) -> tuple[str, ...]:
        """The names of the temporary and terrain resources that the player plays there."""
        return self.declared.get(player, {}).get(battle.id, ())

    def list_for(self, battle: Battle, player: str) -> FleetList | None:
        """A player's list for a battle: the one named for it or, until its result, their latest."""
        return battle.lists.get(player) or (
            self.players[player].fleet if battle.id in self.unplayed else None
        )

    def player_named(self, name: str) -> Player | None:
        return self.players.get(self.by_name.get(normalised(name), ""))

    def battle_coded(self, code: str) -> Battle | None:
        return self.battles.get(self.by_code.get(normalised(code), ""))

    def players_of(self, ids: Iterable[str]) -> list[Player]:
        return [self.players[player_id] for player_id in ids]

    def active_players(self) -> list[Player]:
        return [player for player in self.players.values() if not player.withdrawn]


NAMES = names_of(lambda league: league.players)
