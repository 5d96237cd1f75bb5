"""A league's own tables: houses, ships, weapons, resources and terrain."""

from typing import Literal

from campaign_manager.journal.records import Record

Tier = Literal["minor", "major", "greater"]
TIERS: tuple[Tier, ...] = ("minor", "major", "greater")


class Mount(Record):
    weapon: str
    arcs: tuple[str, ...] = ()


class Ship(Record):
    name: str
    bpv: int
    miniature: str = ""  # empty: the ship's own name
    houses: tuple[str, ...] = ()
    gunners: int = 0
    weapons: tuple[Mount, ...] = ()
    further: tuple[tuple[str, str], ...] = ()  # the club's other columns, as (heading, cell)


class Weapon(Record):
    name: str
    size: int
    banned: bool = False
    further: tuple[tuple[str, str], ...] = ()


class Resource(Record):
    """One row of a resource table."""

    tier: Tier
    roll: tuple[int, int]  # lowest and highest d100 total
    name: str
    duration: Literal["permanent", "temporary"] = "permanent"
    kind: Literal["", "shared", "terrain"] = ""
    preferred: tuple[str, ...] = ()
    reroll: tuple[str, ...] = ()
    effect: str = ""
    cp_per_kill: int = 0
    cp_per_win: int = 0
    weekly_cp: str = ""  # dice, such as "1d6"
    budget: int = 0
    pieces: str = ""  # dice or a number, for a terrain resource


class Terrain(Record):
    roll: tuple[int, int]
    name: str
    pieces: str = ""  # "2", "1d6" or "2-12"
    rules: str = ""


class Pack(Record):
    name: str = ""
    houses: tuple[str, ...] = ()
    ships: tuple[Ship, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    resources: tuple[Resource, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    invented: tuple[str, ...] = ()  # the tables that came from the starter pack
