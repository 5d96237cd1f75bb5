"""Fleets, and their sieges and battles."""

from datetime import datetime

from msgspec.structs import replace

from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions.effects.base import GalaxyEffect, file_under, note_change
from campaign_manager.games.factions.grids import Grid
from campaign_manager.games.factions.state import (
    Ban,
    Battle,
    Ending,
    Fleet,
    Galaxy,
    Log,
    Siege,
    Stage,
)
from campaign_manager.journal.records import Entry


class FleetFormed(GalaxyEffect, tag="fleet"):
    fleet: str
    name: str
    faction: str
    grid: Grid
    system: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        file_under(galaxy, "force", self.fleet, self.name)
        note_change(galaxy, self.fleet, entry)
        galaxy.fleets[self.fleet] = Fleet(self.fleet, self.name, self.faction, self.grid, self.system)


class FleetNamed(GalaxyEffect, tag="fleet-named"):
    fleet: str
    name: str  # none disbands it

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        file_under(galaxy, "force", self.fleet, self.name)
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
        note_change(galaxy, self.fleet, entry)
        fleet = galaxy.fleets[self.fleet]
        galaxy.berths.update(dict.fromkeys(fleet.ships, fleet.system) | dict.fromkeys(self.ships, fleet.id))
        galaxy.fleets[fleet.id] = replace(fleet, ships=self.ships, carried=self.carried)


class FleetMoved(GalaxyEffect, tag="fleet-moved"):
    fleet: str
    grid: Grid
    system: str
    jumped: tuple[int, int]

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        note_change(galaxy, self.fleet, entry)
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
        galaxy.by_name["battle", normalised(self.battle.code)] = self.battle.id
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
