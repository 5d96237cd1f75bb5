"""What a file can hold: a campaign of one of the games, or a club. A club is not a game to start."""

from campaign_manager import lazy_value
from campaign_manager.games import GAMES, Listing

CLUB = Listing(
    "club",
    "Club",
    "Three years of careers, ratings and honours",
    lazy_value("campaign_manager.club.game:GAME"),
)
CLUB_SUFFIX = ".club"
KINDS = {**GAMES, CLUB.key: CLUB}
