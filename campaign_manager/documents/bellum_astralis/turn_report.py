"""One turn's story, phase by phase: the turn named, or else the latest in which anything happened."""

from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.bellum_astralis.standings import add_table
from campaign_manager.documents.reference import topic
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import QUIET, STRONG, Span
from campaign_manager.documents.tables import height_of
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    happenings = board.happenings(galaxy)
    turn = int(only) if only.isdecimal() else happenings[-1].turn
    sheet.new_page()
    sheet.moment = f"Turn {turn} of {galaxy.settings.turns}" if turn else "Set-up"
    sheet.masthead(sheet.game)
    if galaxy.empires:
        sheet.heading("The empires now")
        add_table(sheet, galaxy)
        sheet.space(10)
    phases = groupby((each for each in happenings if each.turn == turn), lambda each: each.phase)
    blocks: list[list[Flowable]] = []
    for phase, events in phases:
        lines = []
        for event in events:
            gap = "\n" if event.details.count("\n") > 1 else " "
            lines.append(
                sheet.typesetter.bullet((Span(f"{event.summary}.", STRONG), Span(gap + event.details, QUIET)))
            )
        blocks.append(topic(sheet, phase, *lines))
    story = [part for block in blocks for part in block]
    if height_of(story, sheet.column_width) < 2 * sheet.room_left():
        sheet.columns_on_this_page(blocks)
    else:
        sheet.add(*story)
