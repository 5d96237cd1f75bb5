"""What the league's documents have in common."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.reference import CREDIT
from campaign_manager.games.silent_death.views.standings import period
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import UserError


def furnish(sheet: Sheet, league: League) -> None:
    sheet.moment, sheet.credit = period(league), CREDIT


def begin_page(sheet: Sheet, league: League, title: str = "") -> None:
    furnish(sheet, league)
    sheet.new_page()
    sheet.masthead("Silent Death league", title)


def player_named(league: League, name_or_id: str) -> Player:
    try:
        return lookup.player(league, name_or_id)
    except Impossible as problem:
        raise UserError(str(problem)) from problem


def titles_are_contested(league: League) -> bool:
    """Until something has been scored, everybody would share the throne."""
    return league.finished or league.scored_week > 0
