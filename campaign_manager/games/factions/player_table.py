"""The factions and their leaders as a table to import. A faction is never removed."""

from collections.abc import Sequence

from campaign_manager.games.common import player_columns as columns
from campaign_manager.games.common.editing import Roster, with_details
from campaign_manager.games.common.tables import Column, Further, Table
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import NAMES, Galaxy
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Action, Record


class FactionRow(Record):
    name: str
    leader: str = ""
    notes: str = ""
    further: Further = ()


def _enrol(galaxy: Galaxy, rows: Sequence[FactionRow]) -> list[Action]:
    founded, actions = {normalised(each.name): each for each in galaxy.factions.values()}, list[Action]()
    for row in rows:
        if not (known := founded.get(normalised(row.name))):
            actions.append(do.SetFaction(row.name, row.leader))
        elif known.leader != row.leader:
            actions.append(do.SetFaction(known.name, row.leader, known.id))
    if left_out := [
        each.name for key, each in founded.items() if key not in {normalised(r.name) for r in rows}
    ]:
        raise Refused(f"A faction is never removed, and the table lacks {listed(left_out)}.")
    return actions


_WHY_A_FACTION = (
    "Each row is a faction, and a person's name is its leader's. "
    "Add a column headed “Faction” that names the faction each person leads."
)
_TABLE = Table(
    "players",
    "Factions",
    FactionRow,
    (
        Column(
            "name",
            "Faction",
            ("Faction Name", "Name", "Team", "Army"),
            required=True,
            needed_because=_WHY_A_FACTION,
        ),
        Column("leader", "Leader", columns.PERSON, pieces=columns.NAME_PIECES, guesses=("Name", "Your name")),
        columns.NOTES,
    ),
    key="name",
    further=True,
    other_names=("factions", "members"),
    people=True,
    derived=(
        *columns.DERIVED,
        "Systems",
        "Outposts",
        "IP",
        "XP",
        "RP",
        "Credits",
        "Fleets",
        "Wins",
        "Losses",
    ),
)
ROSTER = with_details(
    Roster[Galaxy](
        _TABLE,
        lambda galaxy: [FactionRow(each.name, each.leader) for each in galaxy.factions.values()],
        _enrol,
    ),
    NAMES,
)
