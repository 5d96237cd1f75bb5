"""A club's season, and each game on its tables, as the effects leave them."""

from typing import Literal

import msgspec

from campaign_manager.games.billion_suns.classes import Mount, ShipClass
from campaign_manager.games.billion_suns.settings import Settings
from campaign_manager.games.common.fixtures.state import Club, Format
from campaign_manager.games.common.members import Details
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Record

FORMAT = Format("credits", score_wins=True, most_players=6)
SECTORS = (1, 2)
BEACONS = {1: 1, 2: 2, 3: 2}  # each beacon's sector
SEAT_LETTERS = "ABCDEF"

Phase = Literal["initiative", "jump", "activation", "end", "finished", "abandoned"]
Source = Literal["ship", "beacon", "sector", "referee"]


class Ship(msgspec.Struct):
    id: str
    tag: str  # its owner's seat letter and a number, as on the paper tokens
    owner: str
    kind: ShipClass  # as it was when bought
    sector: int
    damage: int = 0
    destroyed: bool = False
    activated: bool = False
    has_moved: bool = False
    fired_passively: bool = False  # in this round
    beacons: frozenset[int] = frozenset()

    @property
    def label(self) -> str:
        return f"{self.tag} {self.kind.name}"

    @property
    def hull(self) -> int:
        return self.kind.silhouette - self.damage


class Shot(Record):
    """One attack. Dice are lowest first, so the first `hits` hit, and the first `saved` saves held."""

    ship: str
    weapon: Mount
    target: str
    dice: tuple[int, ...]
    hits: int
    saves: tuple[int, ...] = ()
    saved: int = 0
    damage: int = 0


class Activation(msgspec.Struct):
    ship: str
    under_fire: bool  # passive attacks may still be made
    fired: set[tuple[str, Mount]] = msgspec.field(default_factory=set)  # by whichever ship
    incoming: Shot | None = None  # it has hit, and waits for the target's saves


class Booking(Record):
    player: str
    round: int
    credits: int
    source: Source
    reason: str


class Battle:
    """One game in the companion. Players are clockwise, and `turn` is an index into them."""

    def __init__(self, battle_id: str, fixture: str, code: str, players: tuple[str, ...]) -> None:
        self.id, self.fixture, self.code, self.players = battle_id, fixture, code, players
        self.round = 1
        self.phase: Phase = "initiative"
        self.contenders = players
        self.initiative = ""
        self.turn = 0
        self.passed: set[str] = set()
        self.ships: dict[str, Ship] = {}
        self.activation: Activation | None = None
        self.last_shot: Shot | None = None
        self.ledger: list[Booking] = []
        self.credits = dict.fromkeys(players, 0)
        self.winners: tuple[str, ...] = ()

    @property
    def live(self) -> bool:
        return self.phase not in ("finished", "abandoned")

    def afloat(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if not ship.destroyed]

    def spent(self, player: str) -> int:
        return -sum(line.credits for line in self.ledger if line.player == player and line.source == "ship")


class Season:
    def __init__(self) -> None:
        self.name = ""
        self.settings = Settings()
        self.pack = ""
        self.classes: tuple[ShipClass, ...] = ()
        self.club = Club(FORMAT, self.settings)
        self.details: dict[str, Details] = {}  # private, by player
        self.battles: dict[str, Battle] = {}
        self.scored_rounds: list[Milestone] = []

    def live_battles(self) -> list[Battle]:
        return [battle for battle in self.battles.values() if battle.live]

    def battle_of(self, fixture_id: str) -> Battle | None:
        """A fixture's battle: the latest, if the game was played again."""
        return next((each for each in reversed(self.battles.values()) if each.fixture == fixture_id), None)
