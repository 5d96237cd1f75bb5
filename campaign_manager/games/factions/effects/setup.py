"""The campaign's name and settings, its factions and its systems."""

from msgspec.structs import replace

from campaign_manager.games.factions.effects.base import GalaxyEffect, file_under
from campaign_manager.games.factions.grids import Grid
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import (
    Faction,
    Galaxy,
    Garrison,
    Right,
    System,
)
from campaign_manager.journal.records import Entry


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
        file_under(galaxy, "force", self.faction, self.name)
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
        file_under(galaxy, "system", self.system, self.name)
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
