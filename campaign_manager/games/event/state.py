"""An event: its players and games, and the lists that were handed in."""

from datetime import datetime
from typing import Any

import msgspec

from campaign_manager.games.common.fixtures.state import Club, Format
from campaign_manager.games.common.members import Details
from campaign_manager.games.event.settings import Settings
from campaign_manager.journal.records import Record


class Builder(Record):
    """The fleet builder that checks the lists, with the pack that prices them."""

    game: str
    pack: str = ""
    tables: dict[str, list[dict[str, Any]]] = msgspec.field(default_factory=dict)
    invented: tuple[str, ...] = ()


class PlayerList(Record):
    name: str
    total: int
    round: int  # the first that it is for
    lines: tuple[str, ...] = ()
    faction: str = ""
    exception: str = ""  # why it was accepted, if it broke a rule


def format_of(settings: Settings) -> Format:
    score = settings.score_name.strip()
    return Format(score, score_wins=bool(score), winner_suffices=True)


class Event:
    def __init__(self) -> None:
        self.name = ""
        self.settings = Settings()
        self.club = Club(format_of(self.settings), self.settings)
        self.details: dict[str, Details] = {}  # private, by player
        self.builder: Builder | None = None
        self.lists: dict[str, dict[int, PlayerList]] = {}  # by player and first round
        self.lists_shown_at: datetime | None = None
        self.latest: datetime | None = None  # when anything last happened

    def list_of(self, player: str, round_: int = 0) -> PlayerList | None:
        """The player's list for that round, or else their newest."""
        own = self.lists.get(player, {})
        return own.get(max((first for first in own if not 0 < round_ < first), default=0))
