"""The rules as this league plays them, on one sheet."""

from campaign_manager.documents.reference import topic, topics
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import STRONG
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death.settings import band_table
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.reference import OPTIONAL_RULES, reference

_BANDS = (Column("FTPV", grows=True), Column("CP", "right", STRONG))


def build(sheet: Sheet, league: League, only: str) -> None:
    sheet.begin_page()
    blocks = topics(sheet, reference(league))
    bands = [(span, str(cp)) for span, cp in band_table(league.settings)]
    awards = table(sheet.typesetter, _BANDS, bands, sheet.column_width, padding=2.5)
    blocks.insert(len(blocks) // 2, topic(sheet, "The winner's award", awards))
    options = sheet.typesetter.paragraph(f"{listed(OPTIONAL_RULES)}.")
    blocks.append(topic(sheet, "Optional rules in force", options))
    sheet.columns_on_this_page(blocks)
