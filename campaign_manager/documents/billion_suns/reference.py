"""The rules as this club plays them, and its ship classes."""

from campaign_manager.documents.billion_suns.parts import add_classes
from campaign_manager.documents.reference import topics
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views.reference import reference


def build(sheet: Sheet, season: Season, only: str) -> None:
    sheet.begin_page()
    sheet.columns_on_this_page(topics(sheet, reference(season)))
    sheet.heading("Ship classes")
    add_classes(sheet, season.classes)
    for kind in season.classes:
        if kind.source:
            sheet.paragraph(f"{kind.name}: {kind.source}", NOTE)
