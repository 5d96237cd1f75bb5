"""One battle on the board: its sides, ships, special squares, tokens and dice."""

from copy import copy
from typing import Literal

import msgspec

from campaign_manager.games.fleet_commander.commanders import NOBODY, Commander, commander_named
from campaign_manager.games.fleet_commander.energy import COLOURS, colour_of
from campaign_manager.games.fleet_commander.grid import GRIDS, Grid, Size
from campaign_manager.games.fleet_commander.pack import DECOY, Ship
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, ScenarioKey
from campaign_manager.journal.records import Record

Step = Literal["drift", "sanctuary", "bomb", "holes", "dock", "play"]
SquareKind = Literal["station", "black-hole", "other"]
TokenKind = Literal["mine", "bomb", "sanctuary"]
Fate = Literal["", "destroyed", "left"]


class Side(Record):
    player: str
    faction: str
    commander: str = ""
    fleet: str = ""
    name: str = ""  # the player's, kept in step with the club

    @property
    def leader(self) -> Commander:
        return commander_named(self.commander) or NOBODY


class Unit(Record):
    """A ship, a squadron or a decoy. It keeps the figures that it had when the battle was set up."""

    id: str
    side: int
    name: str
    ship: Ship
    weapon: str = ""
    damage: int = 0
    square: str = ""  # empty before it deploys, and once it is gone
    fate: Fate = ""
    docked: bool = False
    home: str = ""  # a squadron's Carrier, or its station's square
    signal: int = 0  # the number of the signal that hides it
    flagship: bool = False

    @property
    def label(self) -> str:
        """The unit's name as both players may know it."""
        return f"Signal {self.signal}" if self.signal else self.name

    @property
    def hull(self) -> int:
        return max(0, self.ship.hull - self.damage)

    @property
    def squadron(self) -> bool:
        return bool(self.home)

    @property
    def decoy(self) -> bool:
        return self.ship == DECOY

    @property
    def waiting(self) -> bool:
        return not self.square and not self.fate


class Special(Record):
    """A special square."""

    square: str
    kind: SquareKind
    side: int  # who placed it
    name: str = ""  # of a base-game square
    weapon: str = ""  # face down
    seen: tuple[int, ...] = ()  # the sides that may look at the weapon
    fired: bool = False  # so the weapon is no secret
    markers: int = 0
    defence: bool = False  # one of Phoebe's two in a Planet Attack
    disabled: bool = False

    @property
    def title(self) -> str:
        return {"station": "Battle Station", "black-hole": "Black Hole"}.get(self.kind, self.name)


class Token(Record):
    id: str
    kind: TokenKind
    side: int
    square: str
    ship: str  # that fired it
    from_station: bool = False


class Dice(Record):
    rolled: tuple[str, ...] = ()
    stored: tuple[str, ...] = ()  # on the Command Board

    @property
    def held(self) -> tuple[str, ...]:
        return self.rolled + self.stored


class Turn(Record):
    number: int = 0  # of player turns; 0 during set-up
    side: int = 0
    step: Step = "play"
    done: tuple[str, ...] = ()  # the squadrons, holes and stations that its start has dealt with
    rolled: bool = False
    used_dice: bool = False
    reroll: tuple[str, ...] = ()  # the colours that Anata has yet to roll afresh


class Opening(Record):
    """A chance that lasts only until the next order."""

    kind: Literal["second-shot", "camouflage"]
    side: int
    subject: str = ""  # the ship that may fire again, or the only square that may be camouflaged


class Ending(Record):
    winner: int | None
    reason: str


class Battle(msgspec.Struct):
    id: str  # that of its game in the club's fixtures
    code: str
    scenario: ScenarioKey
    size: Size
    sides: tuple[Side, Side]
    units: dict[str, Unit] = msgspec.field(default_factory=dict)
    specials: dict[str, Special] = msgspec.field(default_factory=dict)
    tokens: dict[str, Token] = msgspec.field(default_factory=dict)
    dice: dict[int, Dice] = msgspec.field(default_factory=lambda: {0: Dice(), 1: Dice()})
    turn: Turn = Turn()
    opening: Opening | None = None
    unlocked: tuple[int, ...] = ()  # the sides whose reinforcements may enter
    ending: Ending | None = None

    @property
    def grid(self) -> Grid:
        return GRIDS[self.size]

    @property
    def billing(self) -> str:
        return " v ".join(side.name for side in self.sides)

    @property
    def title(self) -> str:
        return f"{SCENARIOS[self.scenario].title}: {self.billing}"

    def scratch(self) -> "Battle":
        """A copy for a rule to work an action out on."""
        made = copy(self)
        made.units, made.specials = dict(self.units), dict(self.specials)
        made.tokens, made.dice = dict(self.tokens), dict(self.dice)
        return made

    def at(self, square: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.square == square]

    def on_board(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side and unit.square]

    def ships(self, side: int) -> list[Unit]:
        """The fleet as it was bought, lost ships included."""
        return [unit for unit in self.units.values() if unit.side == side and unit.ship.ship_class]

    def squadrons(self, home: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.home == home]

    def barring(self, side: int, square: str) -> list[Unit]:
        """The enemies that keep that side out of a square. A docked ship is in nobody's way."""
        return [unit for unit in self.at(square) if unit.side != side and not unit.docked]

    def docked_at(self, square: str) -> Unit | None:
        return next((unit for unit in self.at(square) if unit.docked), None)

    def squares_of(self, kind: SquareKind) -> list[Special]:
        return [special for special in self.specials.values() if special.kind == kind]

    def is_a(self, kind: SquareKind, square: str) -> bool:
        return square in self.specials and self.specials[square].kind == kind

    def tokens_of(self, kind: TokenKind, side: int | None = None) -> list[Token]:
        return [token for token in self.tokens.values() if token.kind == kind and side in (None, token.side)]

    def sheltered(self, square: str) -> Token | None:
        return next(
            (t for t in self.tokens_of("sanctuary") if self.grid.distance(t.square, square) <= 1), None
        )

    def fielded(self, side: int) -> int:
        return sum(unit.ship.ship_class for unit in self.ships(side))

    def points_left(self, side: int) -> int:
        return sum(unit.ship.ship_class for unit in self.ships(side) if not unit.fate)

    def side_of(self, faction: str) -> int:
        return next(side for side in (0, 1) if self.sides[side].faction == faction)

    def seat(self, player: str) -> int:
        return [side.player for side in self.sides].index(player)

    def pool(self, side: int) -> dict[str, int]:
        """The dice of each colour that are neither rolled nor stored."""
        out = [colour_of(die) for die in self.dice[side].held]
        owned = zip(COLOURS, self.sides[side].leader.pool, strict=True)
        return {colour: count - out.count(colour) for colour, count in owned}
