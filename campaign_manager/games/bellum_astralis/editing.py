"""The empires as a table to import. The game has no other table."""

from collections.abc import Sequence

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.state import NAMES, Galaxy
from campaign_manager.games.common import player_columns as columns
from campaign_manager.games.common.editing import Editing, HeldPack, Roster, with_details
from campaign_manager.games.common.tables import Column, Further, Table
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Action, Record


class EmpireRow(Record):
    name: str
    world: str = ""  # where a latecomer starts
    notes: str = ""
    further: Further = ()


def _enrol(galaxy: Galaxy, rows: Sequence[EmpireRow]) -> list[Action]:
    seated = {normalised(each.name) for each in galaxy.empires.values()}
    staying = {normalised(row.name) for row in rows}
    joining = [do.Join(row.name, world=row.world) for row in rows if normalised(row.name) not in seated]
    return [
        *joining,
        *(do.Leave(each.id) for each in galaxy.playing() if normalised(each.name) not in staying),
    ]


_COLUMNS = (
    Column("name", "Name", ("Player", "Empire", *columns.PERSON), required=True, pieces=columns.NAME_PIECES),
    Column("world", "World", ("Home", "Home World")),
    columns.NOTES,
)
_WORKED_OUT = ("VP", "VP a Turn", "Cores", "Cruisers", "Longest Route", "Food", "Machinery", "PP")
PLAYERS = Table(
    "players",
    "Players",
    EmpireRow,
    _COLUMNS,
    key="name",
    further=True,
    other_names=("empires", "members"),
    people=True,
    derived=(*columns.DERIVED, *_WORKED_OUT),
)
EDITING = Editing[Galaxy](
    held=lambda galaxy: HeldPack("", {}),
    change=lambda galaxy, edit: (),
    players=with_details(
        Roster[Galaxy](PLAYERS, lambda galaxy: [EmpireRow(each.name) for each in galaxy.playing()], _enrol),
        NAMES,
    ),
)
