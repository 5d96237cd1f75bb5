"""What a galaxy's entries store, each with its bookkeeping. A released meaning never changes."""

from datetime import datetime

from msgspec.structs import replace

from campaign_manager.games.common.words import fold
from campaign_manager.games.factions.grids import Grid, calendar_week
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import (
    Ban,
    Battle,
    Build,
    Ending,
    Faction,
    Fleet,
    Galaxy,
    Garrison,
    Hold,
    Item,
    Line,
    Log,
    Right,
    Siege,
    Stage,
    System,
)
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Effect, Entry


class GalaxyEffect(Effect):
    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        raise NotImplementedError


def apply(galaxy: Galaxy, effect: Effect, entry: Entry) -> None:
    assert isinstance(effect, GalaxyEffect)
    effect.apply(galaxy, entry)
    if entry.id != galaxy.last_entry and galaxy.factions:
        _keep_calendar(galaxy, entry)


def _keep_calendar(galaxy: Galaxy, entry: Entry) -> None:
    """Week 1 is that of the first faction. A week has ended once an entry is dated after it."""
    week = calendar_week(entry.at)
    if not galaxy.last_entry:
        galaxy.first_week = galaxy.last_week = week
    elif week > galaxy.last_week:
        galaxy.weeks.append(Milestone(f"Week {galaxy.last_week - galaxy.first_week + 1}", galaxy.last_entry))
        galaxy.last_week = week
    galaxy.last_entry = entry.id


def _index(galaxy: Galaxy, kind: str, id_: str, name: str) -> None:
    """File something under its name, or under none when it goes. Call it before the change."""
    if old := galaxy.name_of(id_):
        galaxy.by_name.pop((kind, fold(old)), None)
    if name:
        galaxy.by_name[kind, fold(name)] = id_
    else:
        galaxy.gone[id_] = old


def _book(
    galaxy: Galaxy,
    entry: Entry,
    hold: Hold,
    why: str,
    figures: tuple[int, int, int],
    item: str = "",
    way: int = 1,
) -> None:
    ip, rp, credits = (way * figure for figure in figures)
    old = galaxy.stock(hold)
    items = old.items
    if item:
        items = (*items, item) if way > 0 else tuple(each for each in items if each != item)
    stock = replace(old, ip=old.ip + ip, rp=old.rp + rp, credits=old.credits + credits, items=items)
    if hold.fleet:
        galaxy.fleets[hold.fleet] = replace(galaxy.fleets[hold.fleet], stock=stock)
    elif hold.grid:
        galaxy.adrift[hold.grid] = stock
    else:
        system = galaxy.systems[hold.system]
        galaxy.systems[system.id] = replace(system, stocks={**system.stocks, hold.faction: stock})
    galaxy.lines.append(
        Line(entry.at, entry.id, galaxy.owner(hold), hold, why, ip, rp, credits, way if item else 0)
    )


class Named(GalaxyEffect, tag="named"):
    name: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.name = self.name


class SettingsChanged(GalaxyEffect, tag="settings"):
    settings: Settings

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.settings = self.settings


class FactionSet(GalaxyEffect, tag="faction"):
    faction: str
    name: str
    leader: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "force", self.faction, self.name)
        old = galaxy.factions.get(self.faction)
        colour = old.colour if old else len(galaxy.factions)
        galaxy.factions[self.faction] = Faction(self.faction, self.name, colour, self.leader)


class RightsSet(GalaxyEffect, tag="rights"):
    by: str
    to: str
    rights: tuple[Right, ...]

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.rights[self.by, self.to] = self.rights


class SystemSet(GalaxyEffect, tag="system"):
    system: str
    name: str  # none removes it
    grid: Grid
    notes: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "system", self.system, self.name)
        old = galaxy.systems.get(self.system)
        if old and (old.grid != self.grid or not self.name):
            galaxy.by_grid[old.grid] = tuple(each for each in galaxy.by_grid[old.grid] if each != old.id)
        if not self.name:
            del galaxy.systems[self.system]
            return
        if not old or old.grid != self.grid:
            galaxy.by_grid[self.grid] = (*galaxy.by_grid.get(self.grid, ()), self.system)
        galaxy.systems[self.system] = (
            replace(old, name=self.name, grid=self.grid, notes=self.notes)
            if old
            else System(self.system, self.name, self.grid, self.notes)
        )


class GarrisonSet(GalaxyEffect, tag="garrison"):
    system: str
    faction: str
    garrison: Garrison | None = None

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        system = galaxy.systems[self.system]
        garrisons = {whose: g for whose, g in {**system.garrisons, self.faction: self.garrison}.items() if g}
        galaxy.systems[system.id] = replace(system, garrisons=garrisons)


class DenialSet(GalaxyEffect, tag="denial"):
    system: str
    by: str
    to: str
    denied: bool

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        system, pair = galaxy.systems[self.system], (self.by, self.to)
        others = tuple(each for each in system.denials if each != pair)
        galaxy.systems[system.id] = replace(system, denials=others + ((pair,) if self.denied else ()))


class BuildSet(GalaxyEffect, tag="entry"):
    build: Build

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        build = self.build
        _index(galaxy, "thing", build.id, build.name)
        galaxy.builds[build.id] = build
        if build.kind == "starship":
            galaxy.berths.setdefault(build.id, build.system)
        elif item := galaxy.items.get(build.id):
            galaxy.items[item.id] = replace(item, name=build.name)


class BuildRemoved(GalaxyEffect, tag="entry-removed"):
    build: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "thing", self.build, "")
        del galaxy.builds[self.build]
        galaxy.berths.pop(self.build, None)


class Booked(GalaxyEffect, tag="booked"):
    """Earned, spent or adjusted: with `ItemMade` and `ItemSpent`, the only way that a total changes."""

    hold: Hold
    why: str
    ip: int = 0
    rp: int = 0
    credits: int = 0

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _book(galaxy, entry, self.hold, self.why, (self.ip, self.rp, self.credits))


class Moved(GalaxyEffect, tag="moved"):
    source: Hold
    target: Hold
    why: str
    rp: int = 0
    credits: int = 0

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _book(galaxy, entry, self.source, self.why, (0, self.rp, self.credits), way=-1)
        _book(galaxy, entry, self.target, self.why, (0, self.rp, self.credits))


class ItemMade(GalaxyEffect, tag="item"):
    item: Item
    why: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "thing", self.item.id, self.item.name)
        galaxy.items[self.item.id] = self.item
        _book(galaxy, entry, self.item.hold, self.why, (0, 0, 0), self.item.id)


class ItemMoved(GalaxyEffect, tag="item-moved"):
    item: str
    target: Hold
    why: str
    ship: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        item = galaxy.items[self.item]
        if item.hold != self.target:
            _book(galaxy, entry, item.hold, self.why, (0, 0, 0), item.id, -1)
            _book(galaxy, entry, self.target, self.why, (0, 0, 0), item.id)
        galaxy.items[item.id] = replace(item, hold=self.target, ship=self.ship)


class ItemSpent(GalaxyEffect, tag="item-spent"):
    item: str
    why: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        if self.item not in galaxy.builds:
            _index(galaxy, "thing", self.item, "")
        _book(galaxy, entry, galaxy.items.pop(self.item).hold, self.why, (0, 0, 0), self.item, -1)


class FleetFormed(GalaxyEffect, tag="fleet"):
    fleet: str
    name: str
    faction: str
    grid: Grid
    system: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "force", self.fleet, self.name)
        galaxy.fleets[self.fleet] = Fleet(self.fleet, self.name, self.faction, self.grid, self.system)


class FleetNamed(GalaxyEffect, tag="fleet-named"):
    fleet: str
    name: str  # none disbands it

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _index(galaxy, "force", self.fleet, self.name)
        if self.name:
            galaxy.fleets[self.fleet] = replace(galaxy.fleets[self.fleet], name=self.name)
        else:
            del galaxy.fleets[self.fleet]


class ShipsSet(GalaxyEffect, tag="ships"):
    """Those that leave are docked at the fleet's system."""

    fleet: str
    ships: tuple[str, ...]
    carried: dict[str, str]

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        fleet = galaxy.fleets[self.fleet]
        galaxy.berths.update(dict.fromkeys(fleet.ships, fleet.system) | dict.fromkeys(self.ships, fleet.id))
        galaxy.fleets[fleet.id] = replace(fleet, ships=self.ships, carried=self.carried)


class FleetMoved(GalaxyEffect, tag="fleet-moved"):
    fleet: str
    grid: Grid
    system: str
    jumped: tuple[int, int]

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        fleet = galaxy.fleets[self.fleet]
        galaxy.fleets[fleet.id] = replace(fleet, grid=self.grid, system=self.system, jumped=self.jumped)


class Beaten(GalaxyEffect, tag="beaten"):
    fleet: str
    by: tuple[str, ...]

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.fleets[self.fleet] = replace(galaxy.fleets[self.fleet], beaten_by=self.by)


class SiegeSet(GalaxyEffect, tag="siege"):
    system: str
    siege: Siege | None = None

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        if self.siege:
            galaxy.sieges[self.system] = self.siege
        else:
            del galaxy.sieges[self.system]


class Declared(GalaxyEffect, tag="declared"):
    battle: Battle

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.battles[self.battle.id] = self.battle
        galaxy.by_name["battle", fold(self.battle.code)] = self.battle.id
        galaxy.open_battles += (self.battle.id,)


class BattleMoved(GalaxyEffect, tag="battle"):
    """Whatever is not None replaces that part of the battle, and `story` is added to it."""

    battle: str
    stage: Stage
    story: tuple[str, ...] = ()
    logs: tuple[Log, ...] | None = None
    ending: Ending | None = None
    deadline: datetime | None = None

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        battle = galaxy.battles[self.battle]
        given = {part: v for part in ("logs", "ending", "deadline") if (v := getattr(self, part)) is not None}
        galaxy.battles[battle.id] = replace(
            battle, stage=self.stage, story=battle.story + self.story, **given
        )
        if self.stage == "over":
            galaxy.open_battles = tuple(each for each in galaxy.open_battles if each != battle.id)


class Banned(GalaxyEffect, tag="ban"):
    ban: Ban

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        galaxy.bans += (self.ban,)


EFFECTS = tuple(GalaxyEffect.__subclasses__())
