"""The sheet for the club's wall."""

from campaign_manager.documents.billion_suns.furniture import begin_page
from campaign_manager.documents.club import add_league
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.billion_suns.state import Season


def build(sheet: Sheet, season: Season, only: str) -> None:
    begin_page(sheet, season)
    add_league(sheet, season.club)
