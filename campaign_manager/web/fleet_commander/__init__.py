"""The league's pages. A game at the table is played in the window."""

from campaign_manager.web.fixtures import LEAGUE_PAGES

PAGES = LEAGUE_PAGES
