"""The galaxy as it stands. Its parts are immutable, so a copy to try a move on is cheap."""

from collections.abc import Iterable
from copy import copy
from datetime import datetime
from typing import Literal

from campaign_manager.games.bellum_astralis.settings import Settings
from campaign_manager.games.common.members import Details, names_of
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Entry, Record

Kind = Literal["agricultural", "industrial", "core"]
KINDS: tuple[Kind, ...] = ("agricultural", "industrial", "core")
Ship = Literal["cruiser", "frigate", "freighter"]
SHIPS: tuple[Ship, ...] = ("cruiser", "frigate", "freighter")
Phase = Literal["setup", "breed", "swarm", "income", "initiative", "production", "orders", "scoring", "over"]
Control = Literal["player", "computer", "absent"]
Stage = Literal["space", "damage", "ground", "landing", "settling", "regroup"]
Troop = tuple[int, int]  # shock, defence
Troops = tuple[Troop, ...]
Ships = tuple[int, int, int]  # in the order of SHIPS
Link = tuple[str, str]
MILITIA: Troop = (1, 1)


class World(Record):
    id: str
    name: str
    x: int
    y: int
    kind: Kind = "agricultural"
    owner: str = ""  # only while it has troops
    troops: Troops = ()
    bugs: int = 0
    colony: int = 0  # the lower, the older


class Fleet(Record):
    id: str
    name: str
    owner: str
    at: str
    ships: Ships = (0, 0, 0)
    troops: Troops = ()


class Empire(Record):
    id: str
    name: str
    seat: int
    control: Control = "player"
    home: str = ""
    status: Literal["playing", "out", "left"] = "playing"
    converts: bool = True


class Purse(Record):
    food: int = 0
    machinery: int = 0
    pp: int = 0
    vp: int = 0


class Line(Record):
    turn: int
    empire: str
    reason: str
    change: Purse


class Engagement(Record):
    """An order, or a colony's attack, that is not finished yet."""

    stage: Stage
    world: str
    origin: str
    empire: str = ""  # none for the bugs
    fleet: str = ""
    bugs: int = 0
    colony: int = 0
    damage: int = 0
    won: bool = False  # the space battle, by the attacker
    struck: bool = False  # the first duel has been decided
    sent: Troop | None = None  # the attacker's pick for the next duel, while the defender chooses
    sending_best: tuple[str, ...] = ()  # the empires that send their best for the rest of the battle
    spent: Troops = ()  # attackers that have won their one duel


class Order(Record):
    """An order that is sealed until all are revealed. `kind` is the tag of its action."""

    kind: str
    fleet: str = ""
    world: str = ""
    other: str = ""
    name: str = ""
    dice: tuple[int | None, int | None, int | None] = (None, None, None)


class Deadline(Record):
    at: datetime
    grace_minutes: int  # the least time that a choice is left open, however late in the turn it comes up


class Event(Record):
    turn: int
    phase: Phase
    entry: Entry


class Galaxy:
    def __init__(self) -> None:
        self.name = ""
        self.settings = Settings()
        self.turn = 0
        self.phase: Phase = "setup"
        self.worlds: dict[str, World] = {}
        self.routes: dict[str, tuple[str, ...]] = {}
        self.empires: dict[str, Empire] = {}  # in seating order
        self.details: dict[str, Details] = {}  # private, by player
        self.purses: dict[str, Purse] = {}
        self.fleets: dict[str, Fleet] = {}
        self.trade: dict[str, tuple[Link, ...]] = {}
        self.route_holder = ""  # whose trade route was the longest, alone, when the last turn ended
        self.order: tuple[str, ...] = ()
        self.waiting: tuple[str, ...] = ()  # the colonies' worlds, or the empires, still to act in this phase
        self.engagement: Engagement | None = None
        self.winners: tuple[str, ...] = ()
        self.ledger: list[Line] = []
        self.trails: list[tuple[int, str, str, str]] = []  # turn, the empire or "" for bugs, from, to
        self.chronicle: list[Event] = []
        self.milestones: list[Milestone] = []
        self.sealed: dict[str, Order] = {}  # secret until `revealed`, by empire
        self.revealed = False
        self.deadline: Deadline | None = None
        self.waiting_since: datetime | None = None  # when the choices that are now open came up
        self.late: tuple[str, ...] = ()  # the empires that have missed this turn's deadline
        self.plays_on = 0  # the turn that a player has asked to play by itself
        self.converting: tuple[str, ...] = ()  # the empires that have said this turn whether they convert
        self.scouted: dict[str, World] = {}  # the worlds before any colony moved, if all choose at once

    def copy(self) -> "Galaxy":
        twin = copy(self)
        vars(twin).update(
            {name: copy(part) for name, part in vars(self).items() if type(part) in (dict, list)}
        )
        return twin

    def playing(self) -> list[Empire]:
        return [empire for empire in self.empires.values() if empire.status == "playing"]

    def empty_worlds(self) -> list[World]:
        return [world for world in self.worlds.values() if not (world.troops or world.bugs)]

    def worlds_of(self, empire: str) -> list[World]:
        return [world for world in self.worlds.values() if world.owner == empire]

    def fleets_of(self, empire: str, at: str = "") -> list[Fleet]:
        return [fleet for fleet in self.fleets.values() if fleet.owner == empire and at in ("", fleet.at)]

    def hostile_fleets(self, empire: str, at: str) -> list[Fleet]:
        return [fleet for fleet in self.fleets.values() if fleet.at == at and fleet.owner != empire]

    def fleets_at(self, world: str) -> list[Fleet]:
        return [fleet for fleet in self.fleets.values() if fleet.at == world]

    def has_troops(self, empire: str) -> bool:
        holds_a_world = any(world.owner == empire for world in self.worlds.values())
        return holds_a_world or any(fleet.troops for fleet in self.fleets_of(empire))

    def neighbours(self, world: str) -> list[World]:
        return [self.worlds[other] for other in self.routes[world]]

    def links(self) -> list[Link]:
        return [(a, b) for a, others in self.routes.items() for b in others if a < b]


def link(a: str, b: str) -> Link:
    return (a, b) if a < b else (b, a)


def ranked(troops: Iterable[Troop]) -> Troops:
    """Sorts troops, the dearest first, so that equal forces compare equal."""
    return tuple(sorted(troops, key=lambda troop: (-troop[0] * troop[1], troop)))


NAMES = names_of(lambda galaxy: galaxy.empires)
