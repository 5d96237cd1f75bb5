"""The rules as this club plays them, and its ship classes."""

from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.billion_suns.furniture import add_classes, begin_page
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import HEADING, NOTE
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views.reference import reference


def build(sheet: Sheet, season: Season, only: str) -> None:
    begin_page(sheet, season)
    heading, bullet = sheet.typesetter.heading, sheet.typesetter.bullet
    blocks: list[list[Flowable]] = [
        [heading(topic, HEADING.sized(12)), *(bullet(line.rule) for line in lines)]
        for topic, lines in groupby(reference(season), lambda line: line.topic)
    ]
    sheet.columns_on_this_page(blocks)
    sheet.heading("Ship classes")
    add_classes(sheet, season.classes)
    for kind in season.classes:
        if kind.source:
            sheet.paragraph(f"{kind.name}: {kind.source}", NOTE)
