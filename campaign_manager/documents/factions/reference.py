"""The rules as this campaign plays them, on one sheet."""

from campaign_manager.documents.reference import topics
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.reference import reference


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    sheet.columns_on_this_page(topics(sheet, reference(galaxy)))
