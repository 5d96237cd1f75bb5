"""A galaxy as it stands. Its parts are immutable, so a rule can try its effects on a cheap copy."""

import copy
from datetime import datetime
from typing import Literal

from msgspec import field

from campaign_manager.games.common.members import Details, names_of
from campaign_manager.games.factions.grids import Grid, grid_name
from campaign_manager.games.factions.settings import Settings
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Record

Kind = Literal["starship", "ip", "rp", "ground"]
Role = Literal["military", "commercial"]
Size = Literal["light", "medium", "heavy"]
Right = Literal["access", "repair", "alliance"]
Stage = Literal["declared", "logs", "losses", "aftermath", "over"]
Ending = Literal["", "attacker", "defender", "stand-off", "retreat", "called-off"]

UNCLAIMED = "unclaimed"
STARTER_MARK = "Invented"  # stored as the notes of the starter pack's systems, so it is never reworded


class Faction(Record):
    id: str
    name: str
    colour: int
    leader: str = ""


class Build(Record):
    """A scored entry. The fields after `xp` matter only to a starship."""

    id: str
    name: str
    faction: str
    system: str  # where it was earned
    kind: Kind
    score: int
    xp: int = 0
    role: Role = "military"
    size: Size = "light"
    bays: int = 0
    hangar: int = 0  # light ships that it can carry
    hyperdrive: float = 4
    credits: int = 0  # that it earned


class Hold(Record):
    """Where goods lie: aboard a fleet, in a faction's store on a system, or unclaimed there or in a grid."""

    fleet: str = ""
    system: str = ""
    faction: str = ""
    grid: Grid | None = None


class Item(Record):
    """One piece of cargo. A ground unit shares its entry's id."""

    id: str
    name: str
    kind: Literal["goods", "ground", "upgrade"]
    hold: Hold
    ship: str = ""  # whose bays it is in; aboard a fleet without one, it is a fitted upgrade
    modifier: int = 0


class Stock(Record):
    ip: int = 0  # from entries other than ground units
    rp: int = 0
    credits: int = 0
    items: tuple[str, ...] = ()

    @property
    def has_goods(self) -> bool:
        return bool(self.rp or self.credits or self.items)


class Garrison(Record):
    score: int
    beaten: bool = False


class System(Record):
    id: str
    name: str
    grid: Grid
    notes: str = ""
    stocks: dict[str, Stock] = field(default_factory=dict)  # by faction; "" is the unclaimed pile
    garrisons: dict[str, Garrison] = field(default_factory=dict)
    denials: tuple[tuple[str, str], ...] = ()  # by whom, to whom

    @property
    def invented(self) -> bool:
        """Whether it came from the starter pack."""
        return self.notes == STARTER_MARK


class Fleet(Record):
    id: str
    name: str
    faction: str
    grid: Grid
    system: str = ""
    ships: tuple[str, ...] = ()
    carried: dict[str, str] = field(default_factory=dict)  # a light ship's carrier
    stock: Stock = Stock()
    beaten_by: tuple[str, ...] = ()  # factions, until it moves or is repaired
    jumped: tuple[int, int] = (0, 0)  # a calendar week, and the grids crossed in it


class Siege(Record):
    system: str
    fleet: str
    faction: str
    against: str
    since: datetime
    subjugated: bool = False


class Ban(Record):
    """It names the ships too, so that it follows them through splits and merges."""

    attacker: tuple[str, ...]  # the fleet and its ships
    defender: tuple[str, ...]
    faction: str  # the attacker's
    until: datetime
    battle: str


class Contribution(Record):
    """One line of a BattleLog."""

    name: str
    working: str
    points: int
    dice: int = 0


class Log(Record):
    lines: tuple[Contribution, ...]
    faces: tuple[int, ...] = ()
    dice_total: int = 0  # where only the sum of the faces was posted

    @property
    def rolled(self) -> int:
        """The sum of the dice, or 0 until they are rolled."""
        return sum(self.faces) or self.dice_total

    @property
    def score(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def dice(self) -> int:
        return sum(line.dice for line in self.lines)

    @property
    def total(self) -> int:
        return self.score + self.rolled

    @property
    def formula(self) -> str:
        return f"{self.score} + {self.dice}d4" if self.dice else str(self.score)


class Side(Record):
    name: str
    faction: str
    fleet: str = ""  # none for a garrison


class Battle(Record):
    id: str
    code: str
    sides: tuple[Side, Side]  # the attacker, then the defender
    grid: Grid
    system: str  # the nearest, where drops go; none in deep space
    declared: datetime
    deadline: datetime
    stage: Stage = "declared"
    message: str = ""
    logs: tuple[Log, ...] = ()
    ending: Ending = ""
    story: tuple[str, ...] = ()  # what followed the declaration, in sentences

    @property
    def loser(self) -> Side | None:
        return {"attacker": self.sides[1], "defender": self.sides[0]}.get(self.ending)

    @property
    def winner(self) -> Side | None:
        return {"attacker": self.sides[0], "defender": self.sides[1]}.get(self.ending)

    @property
    def due(self) -> Side:
        """The side whose step is next, while the battle is open."""
        return self.loser or self.sides[self.stage == "declared" or bool(self.logs)]

    @property
    def holds_the_field(self) -> Side | None:
        """The winner, or the attacker after a retreat."""
        return self.sides[0] if self.ending == "retreat" else self.winner

    @property
    def billing(self) -> str:
        return f"{self.sides[0].name} against {self.sides[1].name}"

    def freezes(self, fleet: str) -> bool:
        """Whether the battle holds that fleet in place. The winner is free as soon as it has won."""
        sides = self.sides if self.loser is None else (self.loser,)
        return self.stage != "over" and any(side.fleet == fleet for side in sides)


class FirstCall(Record):
    """What is left of one battle's drops, which only its winner may take for a time."""

    faction: str
    pile: Hold
    until: datetime
    rp: int = 0
    items: tuple[str, ...] = ()


class FleetChange(Record):
    """An entry that changed a fleet's ships, goods or place."""

    at: datetime  # when it was posted, or else entered
    entry_id: str
    summary: str
    before: Fleet | None  # None where it formed the fleet


class Line(Record):
    """One change to what a hold has."""

    at: datetime
    entry_id: str
    faction: str
    hold: Hold
    why: str
    ip: int = 0
    rp: int = 0
    credits: int = 0
    cargo: int = 0


class Galaxy:
    def __init__(self) -> None:
        self.name = ""
        self.settings = Settings()
        self.factions: dict[str, Faction] = {}
        self.details: dict[str, Details] = {}  # private, by player
        self.systems: dict[str, System] = {}
        self.builds: dict[str, Build] = {}
        self.berths: dict[str, str] = {}  # each starship's fleet, or the system where it is docked
        self.items: dict[str, Item] = {}
        self.fleets: dict[str, Fleet] = {}
        self.adrift: dict[Grid, Stock] = {}
        self.rights: dict[tuple[str, str], tuple[Right, ...]] = {}  # by whom, to whom
        self.sieges: dict[str, Siege] = {}  # by system
        self.battles: dict[str, Battle] = {}
        self.open_battles: tuple[str, ...] = ()
        self.bans: tuple[Ban, ...] = ()
        self.first_calls: dict[str, FirstCall] = {}  # by battle
        self.changes: dict[str, tuple[FleetChange, ...]] = {}  # by fleet, in the order entered
        self.by_grid: dict[Grid, tuple[str, ...]] = {}
        self.by_name: dict[tuple[str, str], str] = {}  # a kind of name and the normalised name
        self.gone: dict[str, str] = {}  # the names of what was disbanded or removed
        self.lines: list[Line] = []
        self.weeks: list[Milestone] = []
        self.first_week = self.last_week = 0
        self.last_entry = ""
        self.last_entered: datetime | None = None

    def scratch(self) -> "Galaxy":
        """A copy for a rule to try effects on, without the ledger."""
        twin = copy.copy(self)
        for part, value in vars(self).items():
            if isinstance(value, dict):
                setattr(twin, part, value.copy())
        twin.lines, twin.weeks = [], []
        return twin

    def stock(self, hold: Hold) -> Stock:
        if hold.fleet:
            return self.fleets[hold.fleet].stock
        found = (
            self.adrift.get(hold.grid) if hold.grid else self.systems[hold.system].stocks.get(hold.faction)
        )
        return found or Stock()

    def owner(self, hold: Hold) -> str:
        return self.fleets[hold.fleet].faction if hold.fleet else hold.faction

    def name_of(self, id_: str) -> str:
        for named in (self.factions, self.systems, self.fleets, self.builds, self.items):
            if id_ in named:
                return named[id_].name
        return self.gone.get(id_, "")

    def place_name(self, grid: Grid, system: str) -> str:
        return f"{self.name_of(system)} ({grid_name(grid)})" if system else f"deep space in {grid_name(grid)}"

    def hold_name(self, hold: Hold) -> str:
        if hold.fleet:
            return self.name_of(hold.fleet)
        if hold.grid:
            return self.place_name(hold.grid, "")
        whose = f"the {self.name_of(hold.faction)} store" if hold.faction else "the unclaimed pile"
        return f"{whose} on {self.name_of(hold.system)}"

    def item_name(self, item: Item) -> str:
        """An item's name, with the IP that travels with a ground unit."""
        return f"{item.name} ({self.builds[item.id].score} IP)" if item.kind == "ground" else item.name

    def ships(self, fleet: Fleet) -> list[Build]:
        return [self.builds[ship] for ship in fleet.ships]

    def cargo(self, fleet: Fleet) -> list[Item]:
        return [item for id_ in fleet.stock.items if (item := self.items[id_]).ship]

    def upgrades(self, fleet: Fleet) -> list[Item]:
        return [item for id_ in fleet.stock.items if not (item := self.items[id_]).ship]

    def engagements(self) -> list[Battle]:
        """The battles that are still open."""
        return [self.battles[battle] for battle in self.open_battles]

    def fleets_at(self, system: str) -> list[Fleet]:
        return [fleet for fleet in self.fleets.values() if fleet.system == system]

    def freezing(self, fleet: str) -> Battle | None:
        return next((b for id_ in self.open_battles if (b := self.battles[id_]).freezes(fleet)), None)

    def grants(self, by: str, to: str, right: Right) -> bool:
        """Whether one faction gives another that right. An alliance includes the other rights."""
        given = self.rights.get((by, to), ())
        return by == to or right in given or "alliance" in given


NAMES = names_of(lambda galaxy: galaxy.factions)
