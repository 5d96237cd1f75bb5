"""Ship classes and their weapons."""

from typing import Literal

from campaign_manager.games.common.dice import Dice
from campaign_manager.games.common.tables import Further
from campaign_manager.journal.records import Record

Mount = Literal["primary", "auxiliary"]
ARCS: dict[Mount, int] = {"primary": 45, "auxiliary": 180}  # degrees in all, centred on the bow


def inches(distance: float) -> str:
    return f"{distance:g}″"


class Weapon(Record):
    mount: Mount
    name: str
    nearest: int
    farthest: int
    dice: int
    sides: int
    damage: int

    def reaches(self, distance: float) -> bool:
        return self.nearest <= distance <= self.farthest

    @property
    def range(self) -> str:
        return f"{self.nearest}–{inches(self.farthest)}"

    @property
    def figures(self) -> str:
        return f"{self.range}, {self.dice}D{self.sides}, damage {self.damage}"


class ShipClass(Record):
    """One row of the ship table."""

    name: str
    cost: int
    silhouette: int
    mass: int = 0
    thrust: int = 0
    shields: int = 0
    primary: str = ""
    primary_range: tuple[int, int] | None = None
    primary_dice: Dice | None = None
    primary_damage: int | None = None
    auxiliary: str = ""
    auxiliary_range: tuple[int, int] | None = None
    auxiliary_dice: Dice | None = None
    auxiliary_damage: int | None = None
    source: str = ""
    further: Further = ()

    @property
    def weapons(self) -> dict[Mount, Weapon]:
        found = {}
        for mount in ARCS:
            name, reach, dice, damage = (getattr(self, mount + part) for part in WEAPON_PARTS)
            if reach and dice:
                named = name or f"{mount.capitalize()} weapon"
                found[mount] = Weapon(mount, named, reach[0], reach[1], dice.count, dice.sides, damage or 1)
        return found

    @property
    def figures(self) -> str:
        return (
            f"Mass {self.mass} · Thrust {inches(self.thrust)} · "
            f"Silhouette {self.silhouette} · Shields {self.shields}"
        )


WEAPON_PARTS = ("", "_range", "_dice", "_damage")
