"""The rules as this game plays them, and the odds of one roll, on one sheet."""

from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.bellum_astralis.furniture import begin_page
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import HEADING, STRONG
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.bellum_astralis import odds
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.reference import reference
from campaign_manager.games.common.words import signed

_TOPIC = HEADING.sized(12)
_EDGES = range(-2, 6)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    begin_page(sheet, galaxy)
    setter, columns = sheet.typesetter, (Column("Attacker's edge", style=STRONG), Column("Wins", "right"))
    blocks: list[list[Flowable]] = []
    for topic, lines in groupby(reference(galaxy), lambda line: line.topic):
        blocks.append([setter.heading(topic, _TOPIC), *(setter.bullet(line.rule) for line in lines)])
    rows = [(signed(edge), odds.in_words(odds.wins(edge, galaxy.settings.ties))) for edge in _EDGES]
    blocks.append(
        [
            setter.heading("Odds of one fight", _TOPIC),
            table(setter, columns, rows, sheet.column_width, padding=2),
        ]
    )
    sheet.columns_on_this_page(blocks)
