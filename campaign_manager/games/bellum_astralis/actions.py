"""What a person can enter. An empire, a world or a fleet is given by its name or its id.

A troop is [shock, defence], and ships are [cruisers, frigates, freighters]. A die left out is rolled by the
app. Once play has begun, an edit needs a `reason`.
"""

from typing import Annotated, Literal

import msgspec

from campaign_manager.games.bellum_astralis.state import MILITIA, Control, Kind, Ship, Ships, Troop, Troops
from campaign_manager.games.common.references import Names, PlayerName
from campaign_manager.games.common.setup import ChangeSettings as ChangeSettings
from campaign_manager.games.common.setup import Name as Name
from campaign_manager.journal.records import Action

WorldName = Annotated[str, Names("world")]
FleetName = Annotated[str, Names("fleet")]


class UsePreset(Action, tag="preset"):
    """Plays by the standard rulings, or by the Balanced house rule."""

    preset: Literal["standard", "balanced"]


class Join(Action, tag="join"):
    """Seats an empire. A latecomer names an empty world, and gets the starting kit there."""

    name: str
    control: Control = "player"
    world: WorldName = ""


class ChangeEmpire(Action, tag="empire"):
    """Renames an empire, says who plays it, or whether its industry converts food."""

    player: PlayerName
    name: str | None = None
    control: Control | None = None
    converts: bool | None = None


class Leave(Action, tag="leave"):
    """Drops out. The garrisons stay as neutrals."""

    player: PlayerName


class GenerateMap(Action, tag="generate-map"):
    """Replaces the map with one made by the dice. Typed dice are used first: routes, then types."""

    worlds: int | None = None
    dice: tuple[int, ...] = ()


class AddWorld(Action, tag="add-world"):
    """Draws a world. Without a place, it finds a free one beside the world that it is linked to."""

    name: str = ""
    kind: Kind = "agricultural"
    place: tuple[int, int] | None = None
    other: WorldName = ""
    reason: str = ""


class PlaceWorld(Action, tag="place-world"):
    """Moves a world on the drawing, which changes nothing in play."""

    world: WorldName
    place: tuple[int, int]


class EditWorld(Action, tag="edit-world"):
    """Sets a world's name, type, garrison or bugs."""

    world: WorldName
    name: str | None = None
    kind: Kind | None = None
    player: PlayerName | None = None
    troops: Troops | None = None
    bugs: int | None = None
    reason: str = ""


class RemoveWorld(Action, tag="remove-world"):
    """Rubs out a world, with its routes and all that is on it."""

    world: WorldName
    reason: str = ""


class EditRoute(Action, tag="route"):
    """Draws or rubs out a route or, given a player, that empire's trade route."""

    world: WorldName
    other: WorldName
    open: bool = True
    player: PlayerName = ""
    reason: str = ""


class EditFleet(Action, tag="edit-fleet"):
    """Sets a fleet's place, ships and troops. Without `fleet` it makes one; without ships it removes it."""

    player: PlayerName
    world: WorldName
    ships: Ships
    troops: Troops = ()
    fleet: FleetName = ""
    name: str = ""
    reason: str = ""


class EditStock(Action, tag="edit-stock"):
    """Sets what an empire holds."""

    player: PlayerName
    food: int | None = None
    machinery: int | None = None
    pp: int | None = None
    vp: int | None = None
    reason: str = ""


class ChooseHome(Action, tag="home"):
    """Picks a home, rolls its type and takes the starting kit."""

    player: PlayerName
    world: WorldName
    d6: int | None = None


class SeedBugs(Action, tag="seed-bugs"):
    """Puts one bug on each of a d6 of empty worlds: those named, then random ones.

    Worlds named without a die stand for the die.
    """

    d6: int | None = None
    worlds: tuple[WorldName, ...] = ()


class Start(Action, tag="start"):
    """Begins play, at a later turn for a game already under way on paper."""

    turn: int = 1


class Breed(Action, tag="breed"):
    """Every colony grows."""


class Swarm(Action, tag="swarm"):
    """The next colony moves. `die` picks among equally weak targets."""

    die: int | None = None


class Income(Action, tag="income"):
    """Every empire harvests, converts and trades."""


class Initiative(Action, tag="turn-order"):
    """Rolls for the first player; `dice` is by player. Tied leaders roll again."""

    dice: dict[PlayerName, int] = msgspec.field(default_factory=dict)


class BuildShips(Action, tag="build"):
    """Builds ships for a fleet, or as a new fleet at a world."""

    player: PlayerName
    ship: Ship
    count: int = 1
    fleet: FleetName = ""
    world: WorldName = ""


class Recruit(Action, tag="recruit"):
    """Raises troops for a fleet or a world."""

    player: PlayerName
    troop: Troop = MILITIA
    count: int = 1
    fleet: FleetName = ""
    world: WorldName = ""


class Ready(Action, tag="ready"):
    """Ends an empire's production."""

    player: PlayerName


class Transfer(Action, tag="transfer"):
    """Moves units from a fleet to another, to its world, or to a new fleet."""

    player: PlayerName
    fleet: FleetName
    ships: Ships = (0, 0, 0)
    troops: Troops = ()
    other_fleet: FleetName = ""
    split: bool = False


class Embark(Action, tag="embark"):
    """Lifts troops from a world into a fleet there."""

    player: PlayerName
    fleet: FleetName
    troops: Troops


class Discover(Action, tag="discover"):
    """An order: finds a world beside one of yours. `dice` are its type, infestation and number of bugs."""

    player: PlayerName
    world: WorldName
    name: str = ""
    dice: tuple[int | None, int | None, int | None] = (None, None, None)


class Promote(Action, tag="infrastructure"):
    """An order: promotes a world one step."""

    player: PlayerName
    world: WorldName


class Trade(Action, tag="trade"):
    """An order: opens a trade route."""

    player: PlayerName
    world: WorldName
    other: WorldName


class Imperial(Action, tag="imperial"):
    """An order: gains VP."""

    player: PlayerName


class Move(Action, tag="move"):
    """An order: moves a fleet. Where it meets a fleet of yours, `transfer` or `merge`, then `finish`."""

    player: PlayerName
    fleet: FleetName
    world: WorldName


class Attack(Action, tag="attack"):
    """An order: a fleet attacks the world where it is, or one a route away."""

    player: PlayerName
    fleet: FleetName
    world: WorldName


class Pass(Action, tag="pass"):
    """Gives no order this turn."""

    player: PlayerName


class Merge(Action, tag="merge"):
    """The fleet that has just moved joins another, which ends the order."""

    fleet: FleetName


class SpaceBattle(Action, tag="space-battle"):
    """One roll of the space battle: the attacker's die, then the defender's."""

    dice: tuple[int | None, int | None] = (None, None)


class SpaceResult(Action, tag="space-result"):
    """The outcome of a space battle fought with miniatures. `losses` are ships, by fleet."""

    winner: Literal["attacker", "defender"]
    losses: dict[FleetName, Ships] = msgspec.field(default_factory=dict)


class TakeDamage(Action, tag="damage"):
    """The loser's choice of ships to lose, by fleet. Without `losses`, those least missed."""

    losses: dict[FleetName, Ships] | None = None


class Duel(Action, tag="duel"):
    """One troop against one. Each side sends its best unless it names another."""

    attacker: Troop | None = None
    defender: Troop | None = None
    dice: tuple[int | None, int | None] = (None, None)


class FightOn(Action, tag="fight-on"):
    """Resolves the ground battle at once, each side sending its best."""


class Land(Action, tag="land"):
    """Leaves troops on a world just cleared or discovered, and so takes it."""

    troops: Troops


class Finish(Action, tag="finish"):
    """Ends the order: breaks off an invasion, lands nobody, or hands over no more."""


class Score(Action, tag="score"):
    """Collects victory points, and ends the turn."""


class PlaceBug(Action, tag="place-bug"):
    """Puts one of the first bugs on an empty world, where the empires pick them in turn."""

    player: PlayerName
    world: WorldName


class Convert(Action, tag="convert"):
    """Says whether an empire's industry converts food in this turn's income."""

    player: PlayerName
    converts: bool


class Reveal(Action, tag="reveal"):
    """Shows all the secret orders at once, when the last is sealed."""


class CarryOut(Action, tag="carry-out"):
    """Carries out the next revealed order, in turn order."""


class Send(Action, tag="send"):
    """One side's own pick for the next duel, the attacker's first. Without `troop`, its best from now on."""

    player: PlayerName
    troop: Troop | None = None


class SetDeadline(Action, tag="deadline"):
    """Gives this turn so many hours from now. 0 lifts its deadline."""

    hours: int


class Overdue(Action, tag="overdue"):
    """An empire has missed the deadline, so the rest of its turn is played for it."""

    player: PlayerName


class PlayOn(Action, tag="play-on"):
    """Has the steps with no choice in them play by themselves until the turn ends. It is for phones."""

    player: PlayerName


AnyOrder = Discover | Promote | Trade | Imperial | Move | Attack | Pass
