"""The factions and their leaders as a table to import. A faction is never removed."""

from collections.abc import Sequence

from campaign_manager.games.common.editing import Roster
from campaign_manager.games.common.tables import Column, Table
from campaign_manager.games.common.words import fold, listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Action, Record


class FactionRow(Record):
    name: str
    leader: str = ""


def _enrol(galaxy: Galaxy, rows: Sequence[FactionRow]) -> list[Action]:
    founded, actions = {fold(each.name): each for each in galaxy.factions.values()}, list[Action]()
    for row in rows:
        if not (known := founded.get(fold(row.name))):
            actions.append(do.SetFaction(row.name, row.leader))
        elif known.leader != row.leader:
            actions.append(do.SetFaction(known.name, row.leader, known.id))
    if left_out := [each.name for key, each in founded.items() if key not in {fold(r.name) for r in rows}]:
        raise Refused(f"A faction is never removed, and the table lacks {listed(left_out)}.")
    return actions


_COLUMNS = (
    Column("name", "Name", ("Faction", "Faction Name"), required=True),
    Column("leader", "Leader", ("Player", "Member")),
)
ROSTER = Roster[Galaxy](
    Table("players", "Factions", FactionRow, _COLUMNS, key="name", other_names=("factions",)),
    lambda galaxy: [FactionRow(each.name, each.leader) for each in galaxy.factions.values()],
    _enrol,
)
