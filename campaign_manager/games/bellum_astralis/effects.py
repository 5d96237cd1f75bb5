"""What the game's entries store, each with its bookkeeping. A released meaning never changes."""

from msgspec.structs import astuple, replace

from campaign_manager.games.bellum_astralis.settings import Settings
from campaign_manager.games.bellum_astralis.state import (
    Deadline,
    Empire,
    Engagement,
    Event,
    Fleet,
    Galaxy,
    Line,
    Link,
    Order,
    Phase,
    Purse,
    Troops,
    World,
)
from campaign_manager.games.common.dispatch import apply_effect
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Effect, Entry


class GalaxyEffect(Effect):
    """An effect on the galaxy. It needs no entry, so a rule can try it on a copy."""

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        raise NotImplementedError


class Named(GalaxyEffect, tag="named"):
    name: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.name = self.name


class SettingsChanged(GalaxyEffect, tag="settings"):
    settings: Settings

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.settings = self.settings


class Charted(GalaxyEffect, tag="world"):
    """A world is new, or has a new name, place or type."""

    world: World

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.worlds[self.world.id] = self.world
        galaxy.routes.setdefault(self.world.id, ())


class Erased(GalaxyEffect, tag="world-erased"):
    world: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        del galaxy.worlds[self.world]
        for other in galaxy.routes.pop(self.world):
            galaxy.routes[other] = tuple(w for w in galaxy.routes[other] if w != self.world)


class Routed(GalaxyEffect, tag="route"):
    ends: Link
    open: bool = True

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        for a, b in (self.ends, self.ends[::-1]):
            galaxy.routes[a] = tuple(w for w in galaxy.routes[a] if w != b) + ((b,) if self.open else ())


class Traded(GalaxyEffect, tag="trade"):
    empire: str
    ends: Link
    open: bool = True

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        others = tuple(ends for ends in galaxy.trade[self.empire] if ends != self.ends)
        galaxy.trade[self.empire] = others + ((self.ends,) if self.open else ())


class Garrisoned(GalaxyEffect, tag="garrison"):
    world: str
    owner: str = ""
    troops: Troops = ()

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.worlds[self.world] = replace(galaxy.worlds[self.world], owner=self.owner, troops=self.troops)


class Infested(GalaxyEffect, tag="bugs"):
    world: str
    bugs: int = 0
    colony: int = 0

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.worlds[self.world] = replace(galaxy.worlds[self.world], bugs=self.bugs, colony=self.colony)


class Seated(GalaxyEffect, tag="empire"):
    empire: Empire

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.empires[self.empire.id] = self.empire
        galaxy.purses.setdefault(self.empire.id, Purse())
        galaxy.trade.setdefault(self.empire.id, ())


class Unseated(GalaxyEffect, tag="empire-removed"):
    empire: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        del galaxy.empires[self.empire], galaxy.purses[self.empire], galaxy.trade[self.empire]
        galaxy.ledger = [line for line in galaxy.ledger if line.empire != self.empire]


class Booked(GalaxyEffect, tag="booked"):
    empire: str
    reason: str
    change: Purse

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        pairs = zip(astuple(galaxy.purses[self.empire]), astuple(self.change), strict=True)
        galaxy.purses[self.empire] = Purse(*(held + change for held, change in pairs))
        galaxy.ledger.append(Line(galaxy.turn, self.empire, self.reason, self.change))


class Mustered(GalaxyEffect, tag="fleet"):
    fleet: Fleet

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.fleets[self.fleet.id] = self.fleet


class Disbanded(GalaxyEffect, tag="fleet-gone"):
    fleet: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        del galaxy.fleets[self.fleet]


class Travelled(GalaxyEffect, tag="travelled"):
    """The arrow that a move leaves on the map."""

    empire: str
    start: str
    end: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.trails.append((galaxy.turn, self.empire, self.start, self.end))


class Advanced(GalaxyEffect, tag="phase"):
    turn: int
    phase: Phase
    waiting: tuple[str, ...] = ()

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.turn, galaxy.phase, galaxy.waiting = self.turn, self.phase, self.waiting


class Ordered(GalaxyEffect, tag="turn-order"):
    order: tuple[str, ...]

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.order = self.order


class Served(GalaxyEffect, tag="acted"):
    who: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.waiting = tuple(who for who in galaxy.waiting if who != self.who)


class Engaged(GalaxyEffect, tag="engagement"):
    engagement: Engagement | None = None

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.engagement = self.engagement


class RouteHeld(GalaxyEffect, tag="route-held"):
    empire: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.route_holder = self.empire


class Crowned(GalaxyEffect, tag="winners"):
    winners: tuple[str, ...] = ()

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.winners = self.winners


class Sealed(GalaxyEffect, tag="sealed"):
    empire: str
    turn: int
    order: Order

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.sealed[self.empire] = self.order


class Revealed(GalaxyEffect, tag="revealed"):
    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.revealed = True


class OrdersDone(GalaxyEffect, tag="orders-done"):
    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.sealed, galaxy.revealed = {}, False


class DeadlineSet(GalaxyEffect, tag="deadline"):
    """The turn has a new deadline, or none, and so nobody is late."""

    deadline: Deadline | None = None

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.deadline, galaxy.late = self.deadline, ()


class Missed(GalaxyEffect, tag="deadline-missed"):
    empire: str

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.late += (self.empire,)


class PlayingOn(GalaxyEffect, tag="playing-on"):
    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.plays_on = galaxy.turn


class ConversionsChosen(GalaxyEffect, tag="conversions-chosen"):
    empires: tuple[str, ...] = ()

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.converting = self.empires


class Scouted(GalaxyEffect, tag="scouted"):
    """The colonies see the worlds as they now are, and choose by that."""

    def apply(self, galaxy: Galaxy, entry: Entry | None = None) -> None:
        galaxy.scouted = dict(galaxy.worlds)


def apply(galaxy: Galaxy, effect: Effect, entry: Entry) -> None:
    """Applies an effect, and keeps the chronicle, the ends of the turns, and when the present wait began."""
    if not galaxy.chronicle or galaxy.chronicle[-1].entry.id != entry.id:
        galaxy.chronicle.append(Event(galaxy.turn, galaxy.phase, entry))
    if isinstance(effect, Advanced) and effect.phase in ("breed", "over") and galaxy.phase != "over":
        galaxy.milestones.append(Milestone(f"Turn {galaxy.turn}" if galaxy.turn else "Set-up", entry.id))
    in_turn = galaxy.phase == "orders" and galaxy.settings.orders == "open"
    if isinstance(effect, Advanced | Engaged) or (in_turn and isinstance(effect, Served)):
        galaxy.waiting_since = entry.at
    apply_effect(galaxy, effect, entry)


EFFECTS = tuple(GalaxyEffect.__subclasses__())
