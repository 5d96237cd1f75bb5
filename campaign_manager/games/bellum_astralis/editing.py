"""The empires as a table to import. The game has no other table."""

from collections.abc import Sequence

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.editing import Editing, HeldPack, Roster
from campaign_manager.games.common.tables import Column, Table
from campaign_manager.games.common.words import fold
from campaign_manager.journal.records import Action, Record


class EmpireRow(Record):
    name: str
    world: str = ""  # where a latecomer starts


def _enrol(galaxy: Galaxy, rows: Sequence[EmpireRow]) -> list[Action]:
    seated, staying = {fold(each.name) for each in galaxy.empires.values()}, {fold(row.name) for row in rows}
    joining = [do.Join(row.name, world=row.world) for row in rows if fold(row.name) not in seated]
    return [*joining, *(do.Leave(each.id) for each in galaxy.playing() if fold(each.name) not in staying)]


_COLUMNS = (
    Column("name", "Name", ("Player", "Empire", "Player Name"), required=True),
    Column("world", "World", ("Home", "Home World")),
)
PLAYERS = Table("players", "Players", EmpireRow, _COLUMNS, key="name", other_names=("empires",))
EDITING = Editing[Galaxy](
    held=lambda galaxy: HeldPack("", {}),
    change=lambda galaxy, edit: (),
    players=Roster(PLAYERS, lambda galaxy: [EmpireRow(each.name) for each in galaxy.playing()], _enrol),
)
