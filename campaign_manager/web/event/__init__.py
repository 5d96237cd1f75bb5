"""An event's pages: those of any league, and the players' lists."""

from campaign_manager.games.event.state import Event
from campaign_manager.web import fixtures
from campaign_manager.web.event.lists import edit_list, list_page, lists_due
from campaign_manager.web.parts import Block
from campaign_manager.web.plug import Pages, Visit


def _home(visit: Visit[Event]) -> list[Block]:
    """During a round, the player's table comes before anything else."""
    due, usual = lists_due(visit), fixtures.LEAGUE_PAGES.home(visit)
    return [*usual, *due] if visit.state.club.current_round else [*due, *usual]


PAGES = Pages[Event](
    _home,
    {**fixtures.LEAGUE_PAGES.pages, "list": list_page},
    (*fixtures.LEAGUE_PAGES.tabs, ("list", "Lists")),
    {"list": edit_list},
)
