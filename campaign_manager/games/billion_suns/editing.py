"""The ship table and the players, as the editor and the importer change them."""

from campaign_manager.games.billion_suns.actions import ChangeClasses
from campaign_manager.games.billion_suns.state import FORMAT, Season
from campaign_manager.games.billion_suns.tables import SHIPS
from campaign_manager.games.common.editing import Editing, HeldPack, PackEdit
from campaign_manager.games.common.fixtures.reporting import reporting_for
from campaign_manager.games.common.fixtures.roster import roster_for
from campaign_manager.journal.records import Action


def _change(season: Season, edit: PackEdit) -> list[Action]:
    classes = tuple(edit.tables.get(SHIPS.name, season.classes))
    return [] if classes == season.classes else [ChangeClasses(classes)]


EDITING = Editing[Season](
    lambda season: HeldPack(season.pack, {SHIPS.name: season.classes}),
    _change,
    roster_for(FORMAT),
    results=reporting_for(FORMAT),
)
