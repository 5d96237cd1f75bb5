"""How the event is run, with its timetable, for the wall."""

from campaign_manager.documents.reference import topics
from campaign_manager.documents.sheet import Sheet, short_date
from campaign_manager.games.common.fixtures.reference import format_rules
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.event.state import Event


def build(sheet: Sheet, event: Event, only: str) -> None:
    times = (
        RuleLine("Timetable", f"Round {round_}: {short_date(starts)}, {starts.astimezone():%H:%M}")
        for round_, starts in enumerate(event.club.timetable, 1)
    )
    sheet.begin_page()
    sheet.columns_on_this_page(topics(sheet, [*format_rules(event.club), *times]))
