"""A club's ship table, and the abilities and weapons that the rules know by name."""

from collections.abc import Collection

from campaign_manager.games.common.tables import Tables
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Record

ION = "Ion Propulsion"
MULTIPOINT = "Multipoint Weapons"
DEPOLARIZED = "Depolarized Shields"
SPECIAL_WEAPON = "Special Weapon"
MISSILES = "Long-Range Missiles"
BAYS = "Interceptor Bays"
DRIFT = "Drift"
ABILITIES = {
    ION: "Moves up to 2 squares.",
    MULTIPOINT: "Fires up to 2 squares away, without support.",
    DEPOLARIZED: "A base-game shield, settled at the table.",
    SPECIAL_WEAPON: "Fires for two specials. No reaction is allowed.",
    MISSILES: "With two specials stored, one red die fires twice, up to 2 squares, without support.",
    BAYS: "A red die launches a squadron, up to six. Two specials order an Offensive.",
    DRIFT: "Moves one square for free as its owner's turn starts.",
}

MINEFIELDS, GAMMA_BOMB, SANCTUARY, OTHER_WEAPON = "Minefields", "Gamma Bomb", "Sanctuary", "Base-game weapon"
AVATAR_WEAPONS = (MINEFIELDS, GAMMA_BOMB, SANCTUARY)
WEAPONS = {
    MINEFIELDS: "Two mines on empty squares within 2. Each deals 2 to every enemy ship that enters.",
    GAMMA_BOMB: "Set within 2. Next turn it deals 2 there and where the die points, or 4 there on a special.",
    SANCTUARY: "The ship's square and the eight around it cannot be targeted until its next turn.",
    OTHER_WEAPON: "Settled at the table, and its damage then entered.",
}
BY_HAND = "By hand"  # a station's token on a real table, which the app is told of when it fires
TOP_CLASS = 5
MOST_HULL = 60  # as many boxes as a card holds


class Ship(Record):
    name: str
    ship_class: int  # its cost in class points, too
    firepower: int
    hull: int
    ability: str = ""
    faction: str = ""  # empty: either
    source: str = ""  # where its figures come from


SQUADRON = Ship("Squadron", 0, 1, 1, DRIFT)
DECOY = Ship("Decoy", 0, 0, 1)


class Pack(Record):
    name: str = ""
    ships: tuple[Ship, ...] = ()

    def ship(self, name: str) -> Ship | None:
        wanted = normalised(name)
        return next((ship for ship in self.ships if normalised(ship.name) == wanted), None)


def assemble(name: str, tables: Tables, starter: Collection[str] = ()) -> Pack:
    """Makes a pack from its tables. The starter's ships name their sources, and are not invented."""
    return Pack("Starter pack" if "ships" in starter else name, tuple(tables.get("ships", ())))


def weapon_named(name: str) -> str:
    wanted = normalised(name).removesuffix("s")
    return next((weapon for weapon in WEAPONS if normalised(weapon).removesuffix("s") == wanted), "")
