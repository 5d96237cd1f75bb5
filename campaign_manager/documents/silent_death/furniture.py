"""What the league's documents have in common."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.reference import CREDIT
from campaign_manager.games.silent_death.views.standings import period


def furnish(sheet: Sheet, league: League) -> None:
    sheet.moment, sheet.credit = period(league), CREDIT


def begin_page(sheet: Sheet, league: League, title: str = "") -> None:
    furnish(sheet, league)
    sheet.new_page()
    sheet.masthead("Silent Death", title)
