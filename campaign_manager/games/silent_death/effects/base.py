"""What every effect of a league has."""

from typing import Any

from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Effect, Entry


class LeagueEffect(Effect):
    def apply(self, league: League, entry: Entry) -> None:
        raise NotImplementedError


def apply(league: League, effect: Any, entry: Entry) -> None:
    effect.apply(league, entry)
