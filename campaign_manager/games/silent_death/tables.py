"""The columns of a Silent Death pack, and how its tables become one `Pack`."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from campaign_manager.games.common import cells
from campaign_manager.games.common.cells import BadCell, name_key, quoted
from campaign_manager.games.common.dice import parse_dice, parse_dice_text
from campaign_manager.games.common.tables import Column, Table, Tables, part_name
from campaign_manager.games.silent_death.figures import remounted
from campaign_manager.games.silent_death.invented import STARTER_NAMES
from campaign_manager.games.silent_death.mounts import format_mounts, parse_mounts
from campaign_manager.games.silent_death.pack import TIERS, Pack, Resource, Ship, Terrain, Weapon
from campaign_manager.games.silent_death.table_checks import (
    EVERY_HOUSE,
    check_houses,
    check_resources,
    check_ships,
)
from campaign_manager.journal.records import Record


class HouseRow(Record):
    name: str


def is_tractor_beam(weapon: str) -> bool:
    """Whether a weapon is a tractor beam, which is banned whatever the weapons table says."""
    return "tractorbeam" in name_key(weapon).replace("-", "")


def _parse_pieces(text: str) -> str:
    if parse_dice(text).lowest < 0:
        raise BadCell(f"{quoted(text)} could give fewer than no pieces.")
    return parse_dice_text(text)


def _parse_owners(text: str) -> tuple[str, ...]:
    """Reads the houses that may field a ship. One that names no house is open to all."""
    return () if name_key(text) in EVERY_HOUSE else cells.parse_names(text)


def _name(*headings: str) -> Column:
    return Column("name", "Name", headings, required=True)


def _houses(field: str, title: str, *headings: str) -> Column:
    return Column(field, title, headings, cells.parse_names, cells.format_names, many=True, names="houses")


def _bonus(field: str, title: str, *headings: str) -> Column:
    return Column(field, title, headings, cells.whole_between(-9999, 9999), cells.format_unless_zero)


_count = cells.whole_between(0)
_tier = cells.one_of({tier: (tier, f"{tier} resource", f"{tier} resources") for tier in TIERS})
_duration = cells.one_of({"permanent": ("permanent", "perm", "p"), "temporary": ("temporary", "temp", "t")})
_kind = cells.one_of({"shared": ("shared",), "terrain": ("terrain",), "": ("ordinary", "normal", "standard")})
_ROLL = Column(
    "roll",
    "Roll",
    ("d100", "1d100", "d%", "Die Roll", "Dice Roll", "d100 Roll", "Dice", "Die", "Range"),
    cells.parse_d100_range,
    cells.format_d100_range,
    required=True,
)
_PIECES = Column(
    "pieces", "Pieces", ("Number of Pieces", "Items", "Quantity", "Count", "Number"), _parse_pieces
)

HOUSES = Table(
    "houses",
    "Houses",
    HouseRow,
    (_name("House", "House Name", "Faction"),),
    key="name",
    check=check_houses,
    starter_names=STARTER_NAMES["houses"],
    other_names=("factions",),
)
SHIPS = Table(
    "ships",
    "Ships",
    Ship,
    (
        _name("Ship", "Ship Name", "Ship Class", "Vessel", "Craft", "Fighter", "Unit"),
        Column("miniature", "Miniature", ("Mini", "Model", "Figure"), names="ships"),
        replace(_houses("houses", "Houses", "Faction", "Available To", "Used By"), parse=_parse_owners),
        Column(
            "bpv",
            "BPV",
            (
                "Base Point Value",
                "Cost",
                "Points",
                "Pts",
                "Point Value",
                "Point Cost",
                "Price",
                "PV",
                "Value",
            ),
            _count,
            required=True,
        ),
        Column("gunners", "Gunners", ("Number of Gunners", "No. of Gunners"), cells.whole_between(0, 99)),
        Column(
            "weapons",
            "Weapons",
            ("Armament", "Weapon Systems"),
            parse_mounts,
            format_mounts,
            many=True,
            names="weapons",
            renamed=remounted,
        ),
    ),
    key="name",
    further=True,
    check=check_ships,
    starter_names=STARTER_NAMES["ships"],
    owner="houses",
)
WEAPONS = Table(
    "weapons",
    "Weapons",
    Weapon,
    (
        _name("Weapon", "Weapon Name", "Weapon System", "System"),
        Column("size", "Size", ("Weapon Size", "Slots", "Space"), _count, required=True),
        Column("banned", "Banned", ("Ban", "Illegal", "Forbidden"), cells.parse_yes_no, cells.format_yes_no),
    ),
    key="name",
    further=True,
    starter_names=STARTER_NAMES["weapons"],
)
RESOURCES = Table(
    "resources",
    "Resources",
    Resource,
    (
        Column("tier", "Tier", ("Level", "Table", "Rank"), _tier, required=True),
        _ROLL,
        _name("Resource", "Resource Name", "Result"),
        Column("duration", "Duration", ("Permanent/Temporary", "Perm/Temp", "Lasts", "Type"), _duration),
        Column("kind", "Kind", ("Category",), _kind),
        _houses("preferred", "Preferred", "Preferred By", "Preferred Houses", "Prefer"),
        _houses("reroll", "Reroll", "Reroll Houses", "Reroll For", "Must Reroll"),
        Column("effect", "Effect", ("Description", "Text", "Rules", "Notes")),
        _bonus("cp_per_kill", "CP per Kill", "CP/Kill", "Kill CP", "CP per Pilot"),
        _bonus("cp_per_win", "CP per Win", "CP/Win", "Win CP"),
        Column(
            "weekly_cp", "Weekly CP", ("CP per Week", "CP/Week", "Weekly Roll", "Weekly"), parse_dice_text
        ),
        _bonus("budget", "Budget", "Fleet Budget", "Extra Points"),
        _PIECES,
    ),
    dice=True,
    part="tier",
    check=check_resources,
)
TERRAIN = Table(
    "terrain",
    "Terrain",
    Terrain,
    (
        _ROLL,
        _name("Terrain", "Terrain Type", "Result"),
        _PIECES,
        Column("rules", "Rules", ("Optional Rules", "Special Rules", "Effect", "Description", "Notes")),
    ),
    dice=True,
)
# Each is checked against those before it.
TABLES: tuple[Table, ...] = (HOUSES, WEAPONS, SHIPS, RESOURCES, TERRAIN)


def assemble(name: str, tables: Tables, invented: Collection[str] = ()) -> Pack:
    """One pack, with each house and weapon spelled one way. A borrowed table brings no houses."""
    has_own = any(rows and table not in invented for table, rows in tables.items())
    # Invented ships are never borrowed: with them, this is the starter pack and keeps its houses.
    borrowed = invented if has_own and SHIPS.name not in invented else ()
    ships: Sequence[Ship] = tables.get(SHIPS.name, ())
    resources: Sequence[Resource] = tables.get(RESOURCES.name, ())
    weapons: Sequence[Weapon] = tables.get(WEAPONS.name, ())

    named = [] if HOUSES.name in borrowed else [row.name for row in tables.get(HOUSES.name, ())]
    named += (house for ship in ships for house in ship.houses)
    for row in resources:
        if RESOURCES.name not in borrowed and part_name(RESOURCES, row.tier) not in borrowed:
            named += row.preferred + row.reroll
    houses: dict[str, str] = {}
    for house in dict.fromkeys(named):
        houses.setdefault(name_key(house), house)
    armoury = {name_key(weapon.name): weapon.name for weapon in weapons}

    def spelled(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(houses[key] for key in dict.fromkeys(map(name_key, names)) if key in houses)

    def respelled(ship: Ship) -> Ship:
        mounts = (replace(m, weapon=armoury.setdefault(name_key(m.weapon), m.weapon)) for m in ship.weapons)
        return replace(ship, houses=spelled(ship.houses), weapons=tuple(mounts))

    return Pack(
        name=name,
        houses=tuple(houses.values()),
        ships=tuple(map(respelled, ships)),
        weapons=tuple(replace(row, banned=row.banned or is_tractor_beam(row.name)) for row in weapons),
        resources=tuple(
            replace(row, preferred=spelled(row.preferred), reroll=spelled(row.reroll))
            for row in sorted(resources, key=lambda row: (TIERS.index(row.tier), row.roll))
        ),
        terrain=tuple(sorted(tables.get(TERRAIN.name, ()), key=lambda row: row.roll)),
        invented=tuple(invented),
    )


def tables_of(pack: Pack) -> Tables:
    """The tables that `assemble` would make this pack from."""
    return {
        HOUSES.name: tuple(map(HouseRow, pack.houses)),
        SHIPS.name: pack.ships,
        WEAPONS.name: pack.weapons,
        RESOURCES.name: pack.resources,
        TERRAIN.name: pack.terrain,
    }
