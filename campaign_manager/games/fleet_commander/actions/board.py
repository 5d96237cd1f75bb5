"""What is entered on the board. Ships and players are given by name, squares as "C3", dice as "red multi".

`battle` is the battle's code, and may be left out while only one is being played. Where `dice` is left out,
the rules spend the ones that fit.
"""

from typing import Annotated, Literal

from msgspec import field

from campaign_manager.games.common.references import Names, PlayerName
from campaign_manager.games.fleet_commander.battle import SquareKind
from campaign_manager.journal.records import Action

BattleCode = Annotated[str, Names("battle")]
Square = Annotated[str, Names("square")]
OwnShip = Annotated[str, Names("ship", once=True)]
EnemyShip = Annotated[str, Names("enemy", once=True)]
Bays = Annotated[str, Names("bays")]  # a Carrier, or a station's square
Die = Annotated[str, Names("die")]
Colour = Annotated[str, Names("colour")]
Face = Annotated[str, Names("face")]


Reaction = Literal["", "shields", "counter-attack", "withdrawal"]


class Order(Action, kw_only=True):
    battle: BattleCode = ""


class PlaceSquare(Order, tag="place-square"):
    """Adds a special square during set-up. A station's weapon is drawn in secret, given, or "by hand"."""

    player: PlayerName
    kind: SquareKind
    square: Square
    name: str = ""
    weapon: str = ""


class ClearSquare(Order, tag="clear-square"):
    """Takes a special square off again during set-up."""

    square: Square


class Deploy(Order, tag="deploy"):
    """Puts ships in their deployment zone: during set-up, or as a Duel's reinforcements."""

    player: PlayerName
    ships: tuple[OwnShip, ...]
    square: Square


class Begin(Order, tag="begin"):
    """Ends the set-up. The player named takes the first turn."""

    player: PlayerName


class Drift(Order, tag="drift"):
    """Squadrons move one square for free as their owner's turn starts."""

    ships: tuple[OwnShip, ...]
    square: Square


class CarryOn(Order, tag="carry-on"):
    """Leaves the other squadrons, or the docking bays, as they are."""


class Explode(Order, tag="explode"):
    """Rolls for a Gamma Bomb as its owner's turn starts."""

    dice_fields = ("face",)
    face: Face | None = None
    square: Square = ""


class RollHole(Order, tag="black-hole"):
    """Rolls for a Black Hole as any turn starts."""

    dice_fields = ("face",)
    face: Face | None = None
    square: Square = ""


class Dock(Order, tag="dock"):
    """A ship docks at the station in its square, taking the place of a friend that was docked."""

    ship: OwnShip


class Undock(Order, tag="undock"):
    """A ship leaves the docking bay."""

    ship: OwnShip


class RollDice(Order, tag="roll"):
    """Rolls three dice of the pool, or the specials that Anata has just spent."""

    dice_fields = ("faces",)
    colours: tuple[Colour, ...] = ()
    faces: tuple[Face, ...] | None = None


class Store(Order, tag="store"):
    """Keeps rolled dice on the Command Board."""

    dice: tuple[Die, ...]


class Spend(Order, tag="spend"):
    """Uses dice for something that is settled at the table or, with unused, just returns them to the pool."""

    player: PlayerName
    dice: tuple[Die, ...]
    unused: bool = False


class Move(Order, tag="move"):
    """Ships of one square move in a straight line, entering every square on the way."""

    ships: tuple[OwnShip, ...]
    square: Square
    dice: tuple[Die, ...] | None = None


class Leave(Order, tag="leave"):
    """Ships leave the Combat Zone, and count as lost."""

    ships: tuple[OwnShip, ...]


class Attack(Order, tag="attack"):
    """An attack with its reaction. Damage is what each ship takes after shields."""

    ship: OwnShip
    damage: dict[EnemyShip, int]
    support: tuple[OwnShip, ...] = ()
    missiles: bool = False
    dice: tuple[Die, ...] | None = None
    reaction: Reaction = ""
    reaction_dice: tuple[Die, ...] = ()
    damage_back: int = 0
    withdrawing: tuple[EnemyShip, ...] = ()
    withdraw_to: Square = ""


class Launch(Order, tag="launch"):
    """A Carrier, or a station named by its square, deploys one squadron for a red die."""

    bays: Bays
    square: Square
    dice: tuple[Die, ...] | None = None


class Offensive(Order, tag="offensive"):
    """For two specials, each squadron deals 2 to the adjacent ship given for it, and all fly home."""

    bays: Bays
    targets: dict[OwnShip, EnemyShip] = field(default_factory=dict)
    dice: tuple[Die, ...] | None = None


class Fire(Order, tag="fire"):
    """A ship's Special Weapon or, while it is docked, its station's. Give a square for each mine or bomb."""

    ship: OwnShip
    squares: tuple[Square, ...] = ()
    dice: tuple[Die, ...] | None = None
    weapon: str = ""  # what a station's token turns out to be, if it was drawn by hand


class LiftMine(Order, tag="lift-mine"):
    """Takes back one of the player's own mines, for free."""

    square: Square


class Drain(Order, tag="drain"):
    """Spends a die to send one of the opponent's stored dice back to their pool."""

    player: PlayerName
    die: Die
    drained: Die


class Camouflage(Order, tag="camouflage"):
    """Ilya's ships in a square become signals, with one decoy."""

    square: Square


class Reveal(Order, tag="reveal"):
    """Turns signals over."""

    ships: tuple[OwnShip, ...]


class EndTurn(Order, tag="end-turn"):
    """Returns the dice that were not stored, and starts the other player's turn."""


class Referee(Order, tag="referee"):
    """Sets a ship's hull or square: for a base-game effect, or to put a slip right."""

    ship: OwnShip
    reason: str
    hull: int | None = None
    square: Square | None = None


class Concede(Order, tag="concede"):
    """A player gives the battle up. Without a player, both agree to a draw."""

    player: PlayerName | None
