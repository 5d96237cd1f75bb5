"""One action being decided. Each effect also lands on a copy of the galaxy, so a rule can go step by step."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import (
    Engagement,
    Fleet,
    Galaxy,
    Kind,
    Phase,
    Purse,
    Stage,
    Troop,
    Troops,
    World,
    ranked,
)
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Decision, Impossible, Problem

_NOW: dict[Phase, str] = {
    "setup": "the game has not started",
    "breed": "the bugs are about to breed",
    "swarm": "the bugs are moving",
    "income": "income is to be collected",
    "initiative": "the turn order is to be rolled",
    "production": "the empires are still producing",
    "orders": "orders are being given",
    "scoring": "victory points are to be collected",
    "over": "the game is over",
}
_NEXT: dict[Stage, str] = {
    "space": "the space battle at {} is to be fought",
    "damage": "the damage at {} is to be allocated",
    "ground": "the ground battle on {} is under way",
    "landing": "troops may still land on {}",
    "settling": "{} may still be settled",
    "regroup": "the fleets at {} are regrouping",
}


class NoChange(Problem):
    """The problem with an edit that leaves everything as it is."""


class Unchanged(Impossible):
    def __init__(self) -> None:
        super().__init__("That changes nothing.")
        self.problem = NoChange(str(self))


class Play:
    def __init__(self, galaxy: Galaxy, decision: Decision) -> None:
        self.galaxy, self.decision, self.settings = galaxy.copy(), decision, galaxy.settings
        self.say, self.tell = decision.say, decision.tell

    def put(self, *effects: did.GalaxyEffect) -> None:
        for effect in effects:
            effect.apply(self.galaxy)
        self.decision.add(*effects)

    def d6(self, purpose: str, typed: int | None = None, by: str = "") -> int:
        return self.decision.roll(purpose, 6, typed=None if typed is None else [typed], by=by)[0]

    def roll_kind(self, typed: int | None) -> tuple[Kind, int]:
        face = self.d6("world type", typed)
        while face == 4 and self.settings.type_roll == "reroll":
            if typed == 4:
                raise Impossible("By this game's settings a 4 is rolled again. Give the new roll.")
            face = self.d6("world type")
        return "agricultural" if face <= 3 else "industrial" if face <= 5 else "core", face

    def name(self, empire: str) -> str:
        return self.galaxy.empires[empire].name

    def during(self, what: str, *phases: Phase) -> None:
        """Refuse unless it is one of these phases, with nothing half done."""
        if self.galaxy.phase not in phases:
            raise Impossible(f"{what} is not possible now: {_NOW[self.galaxy.phase]}.")
        self.at_rest(what)

    def at_rest(self, what: str) -> None:
        if engagement := self.galaxy.engagement:
            raise Impossible(f"{what} must wait: {self._next(engagement)}.")

    def engaged(self, what: str, *stages: Stage) -> Engagement:
        engagement = self.galaxy.engagement
        if engagement is None or engagement.stage not in stages:
            now = self._next(engagement) if engagement else _NOW[self.galaxy.phase]
            raise Impossible(f"{what} is not possible now: {now}.")
        return engagement

    def own_world(self, empire: str, world: str, field: str = "world") -> World:
        found = self.galaxy.worlds[world]
        if found.owner != empire:
            raise Impossible(
                f"{self.name(empire)} has no troops on {found.name}, so does not control it.", field
            )
        return found

    def own_fleet(self, empire: str, fleet: str, field: str = "fleet") -> Fleet:
        found = self.galaxy.fleets[fleet]
        if found.owner != empire:
            raise Impossible(f"{found.name} is not one of {self.name(empire)}'s fleets.", field)
        return found

    def book(self, empire: str, reason: str, change: Purse) -> None:
        if change != Purse():
            self.put(did.Booked(empire, reason, change))

    def pay(self, empire: str, reason: str, price: int) -> None:
        held = self.galaxy.purses[empire].pp
        if price > held:
            raise Impossible(
                f"That costs {price} PP, and {self.name(empire)} has {held}: {price - held} short."
            )
        if price:
            self.book(empire, reason, Purse(pp=-price))
            self.tell(f"Costs {price} PP, which leaves {held - price}.")

    def garrison(self, world: str, empire: str, troops: Iterable[Troop]) -> None:
        held = ranked(troops)
        self.put(did.Garrisoned(world, empire if held else "", held))

    def infest(self, world: str, bugs: int, colony: int = 0) -> None:
        """Sets a world's bugs. Without a colony's number, they keep theirs, or found a new colony."""
        colony = colony or self.galaxy.worlds[world].colony or self.new_colony()
        self.put(did.Infested(world, bugs, colony if bugs else 0))

    def new_colony(self) -> int:
        return 1 + max(world.colony for world in self.galaxy.worlds.values())

    def muster(self, fleet: Fleet) -> None:
        """Stores a changed fleet, if its troops fit. A fleet with no ships is removed."""
        room = forces.space(self.settings, fleet)
        if len(fleet.troops) > room:
            raise Impossible(
                f"{fleet.name} would have room for {counted(room, 'troop')} but carry {len(fleet.troops)}. "
                f"A freighter holds {self.settings.freighter_space}.",
                "troops",
            )
        if any(fleet.ships):
            self.put(did.Mustered(replace(fleet, troops=ranked(fleet.troops))))
        elif fleet.id in self.galaxy.fleets:
            self.put(did.Disbanded(fleet.id))

    def new_fleet(self, empire: str, world: str) -> Fleet:
        return Fleet(
            self.decision.new_id("fleet"), forces.next_fleet_name(self.galaxy, empire), empire, world
        )

    def _next(self, engagement: Engagement) -> str:
        return _NEXT[engagement.stage].format(self.galaxy.worlds[engagement.world].name)


def take(troops: Troops, wanted: Troops, holder: str) -> Troops:
    """What is left of the troops, if those wanted are among them."""
    if lacking := forces.without(wanted, troops):
        has, short = forces.troops_in_words(troops), forces.troops_in_words(lacking)
        raise Impossible(f"{holder} has {has}: {short} short.", "troops")
    return forces.without(troops, wanted)


def check_count(count: int, what: str, field: str, least: int = 0, most: int = forces.MOST_UNITS) -> None:
    if not least <= count <= most:
        raise Impossible(f"{what} must be from {least} to {most}, not {count}.", field)


def check_troops(troops: Troops, cap: int = 0) -> None:
    check_count(len(troops), "The number of troops", "troops")
    for value in {value for troop in troops for value in troop}:
        check_count(value, "Shock and defence", "troop", 1, cap or 99)
