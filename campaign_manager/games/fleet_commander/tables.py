"""The columns of a Fleet Commander pack."""

from campaign_manager.games.common import cells
from campaign_manager.games.common.tables import Column, Table
from campaign_manager.games.fleet_commander.commanders import FACTIONS
from campaign_manager.games.fleet_commander.pack import ABILITIES, MOST_HULL, TOP_CLASS, Ship

_KNOWN = {cells.name_key(ability.replace("-", "")): ability for ability in ABILITIES}
_faction = cells.one_of(
    {**{short: (short, full) for short, full in FACTIONS.items()}, "": ("either", "both", "any")}
)


def _ability(text: str) -> str:
    """Reads an ability. A known one gets the rules' spelling, and any other is kept as typed."""
    return _KNOWN.get(cells.name_key(text.replace("-", "")), cells.tidy(text))


SHIPS = Table(
    "ships",
    "Ships",
    Ship,
    (
        Column("name", "Name", ("Ship",), required=True),
        Column(
            "ship_class",
            "Class",
            ("Class Points", "Points"),
            cells.whole_between(1, TOP_CLASS),
            required=True,
        ),
        Column("firepower", "Firepower", (), cells.whole_between(0, 99), required=True),
        Column("hull", "Hull", ("Hull Points", "HP"), cells.whole_between(1, MOST_HULL), required=True),
        Column("ability", "Ability", ("Special Ability",), _ability),
        Column("faction", "Faction", ("Only For",), _faction),
        Column("source", "Source"),
    ),
    key="name",
    owner="faction",
)
TABLES = (SHIPS,)
