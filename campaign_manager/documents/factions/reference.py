"""The rules as this campaign plays them, on one sheet."""

from itertools import groupby

from campaign_manager.documents.factions.furniture import begin_page
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import HEADING
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.reference import reference


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    begin_page(sheet, galaxy)
    setter, topics = sheet.typesetter, groupby(reference(galaxy), lambda line: line.topic)
    sheet.columns_on_this_page(
        [
            [setter.heading(topic, HEADING.sized(12)), *(setter.bullet(line.rule) for line in lines)]
            for topic, lines in topics
        ]
    )
