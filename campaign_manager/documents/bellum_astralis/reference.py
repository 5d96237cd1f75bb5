"""The rules as this game plays them, and the odds of one roll, on one sheet."""

from campaign_manager.documents.reference import topic, topics
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import STRONG
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.bellum_astralis import odds
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.reference import reference
from campaign_manager.games.common.words import signed

_EDGES = range(-2, 6)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    columns = (Column("Attacker's edge", style=STRONG), Column("Wins", "right"))
    rows = [(signed(edge), odds.in_words(odds.wins(edge, galaxy.settings.ties))) for edge in _EDGES]
    chances = table(sheet.typesetter, columns, rows, sheet.column_width, padding=2)
    sheet.columns_on_this_page(
        [*topics(sheet, reference(galaxy)), topic(sheet, "Odds of one fight", chances)]
    )
