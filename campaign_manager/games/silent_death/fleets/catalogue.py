"""A pack, indexed so that checking a fleet takes no longer with 2,000 ships than with 20."""

from collections.abc import Iterable, Sequence

from campaign_manager.games.common.cells import closest, name_key
from campaign_manager.games.silent_death.figures import with_figures
from campaign_manager.games.silent_death.invented import is_invented
from campaign_manager.games.silent_death.pack import Mount, Pack, Ship, Weapon
from campaign_manager.games.silent_death.tables import is_tractor_beam
from campaign_manager.journal.records import Record


class Limits(Record):
    budget: int = 300
    miniatures: int = 4  # the most of any one


def miniature_of(ship: Ship) -> str:
    return ship.miniature or ship.name


class Catalogue:
    def __init__(self, pack: Pack, limits: Limits | None = None) -> None:
        self.pack, self.limits = pack, limits or Limits()
        self._ships = {name_key(ship.name): ship for ship in pack.ships}
        self._weapons = {name_key(weapon.name): weapon for weapon in pack.weapons}
        self._houses = {name_key(house): house for house in pack.houses}
        self._rosters: dict[str, list[Ship]] = {}
        self._armouries: dict[str, list[Weapon]] = {}
        self._meant: dict[str, str] = {}
        self._miniatures = {ship.name: name_key(miniature_of(ship)) for ship in pack.ships}
        self._banned: dict[str, bool] = {}
        self._extended: dict[tuple[tuple[Ship, ...], tuple[Weapon, ...]], Catalogue] = {}

    @property
    def is_invented(self) -> bool:
        """Whether it has the starter pack's ships, perhaps among a club's own."""
        return "ships" in self.pack.invented

    def is_invented_ship(self, name: str) -> bool:
        return is_invented(self.pack, "ships", name)

    def name_for(self, ships: Iterable[str]) -> str:
        """The pack's name, to print beside these ships. The starter pack's would call typed ones invented."""
        known = [name for name in ships if self.ship(name)] if self.is_invented else []
        return "" if known and not any(map(self.is_invented_ship, known)) else self.pack.name

    def extended(self, ships: tuple[Ship, ...], weapons: tuple[Weapon, ...]) -> "Catalogue":
        """Another catalogue, with these rows too."""
        if (ships, weapons) not in self._extended:
            self._extended[ships, weapons] = Catalogue(with_figures(self.pack, ships, weapons), self.limits)
        return self._extended[ships, weapons]

    def ship(self, name: str) -> Ship | None:
        return self._ships.get(name_key(name))

    def weapon(self, name: str) -> Weapon | None:
        return self._weapons.get(name_key(name))

    def house(self, name: str) -> str:
        """A house's name as the pack spells it, or nothing."""
        return self._houses.get(name_key(name), "")

    def miniature_key(self, ship: Ship) -> str:
        return self._miniatures[ship.name]

    def ship_meant_by(self, name: str) -> str:
        if name not in self._meant:
            self._meant[name] = closest(name, (ship.name for ship in self.pack.ships))
        return self._meant[name]

    def slip_for(self, name: str) -> str:
        """The ship that a new name very probably misspells. "Night Hawk II" is a variant, and no slip."""
        meant = closest(name, [self.ship_meant_by(name)], 0.85)
        return "" if name.casefold().startswith(f"{meant.casefold()} ") else meant

    def flies(self, house: str, ship: Ship) -> bool:
        """Whether a house may field a ship. One that names no house is open to all."""
        return not ship.houses or self.house(house) in ship.houses

    def roster(self, house: str) -> Sequence[Ship]:
        spelled = self.house(house)
        if spelled not in self._rosters:
            self._rosters[spelled] = [s for s in self.pack.ships if not s.houses or spelled in s.houses]
        return self._rosters[spelled]

    def is_banned(self, weapon: str) -> bool:
        if weapon not in self._banned:
            known = self.weapon(weapon)
            self._banned[weapon] = is_tractor_beam(weapon) or (known is not None and known.banned)
        return self._banned[weapon]

    def banned_mounts(self, ship: Ship) -> list[Mount]:
        return [mount for mount in ship.weapons if self.is_banned(mount.weapon)]

    def armoury(self, house: str) -> Sequence[Weapon]:
        """The weapons that a house has access to: those on any ship of its roster, unless banned."""
        spelled = self.house(house)
        if spelled not in self._armouries:
            mounted = {mount.weapon for ship in self.roster(house) for mount in ship.weapons}
            keys = {name_key(name) for name in mounted if not self.is_banned(name)}
            self._armouries[spelled] = [weapon for key, weapon in self._weapons.items() if key in keys]
        return self._armouries[spelled]
