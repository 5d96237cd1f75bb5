"""The ship table and the players, as the editor and the importer change them."""

from campaign_manager.games.common.editing import Editing, HeldPack
from campaign_manager.games.common.fixtures.reporting import reporting_for
from campaign_manager.games.common.fixtures.roster import ROSTER
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.state import FORMAT, Season

EDITING = Editing[Season](
    held=lambda season: HeldPack(season.pack.name, {"ships": season.pack.ships}),
    change=lambda _, edit: [do.ChangePack(tuple(rows)) for rows in edit.tables.values()],
    players=ROSTER,
    results=reporting_for(FORMAT),
)
