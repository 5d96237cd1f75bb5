"""The club's table, its records by faction and commander, and its fixtures."""

from campaign_manager.documents.club import add_league
from campaign_manager.documents.fleet_commander.furniture import begin_page
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.fleet_commander.state import Season


def build(sheet: Sheet, season: Season, only: str) -> None:
    begin_page(sheet, season)
    add_league(sheet, season.club)
