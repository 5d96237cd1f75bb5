"""Effects on the club's calendar, and on what is told of a battle."""

from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.state import League, Night, Slot
from campaign_manager.journal.records import Entry


class WeekDated(LeagueEffect, tag="week-dated"):
    week: int
    night: Night
    every: int = 0  # the days to each later week's night; 0 leaves those alone

    def apply(self, league: League, entry: Entry) -> None:
        if self.every:
            league.series = {week: each for week, each in league.series.items() if week < self.week}
            league.odd_nights = {week: each for week, each in league.odd_nights.items() if week < self.week}
            league.series[self.week] = self.night, self.every
        else:
            league.odd_nights[self.week] = self.night


class SlotBooked(LeagueEffect, tag="slot-booked"):
    battle: str
    slot: Slot | None = None

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].slot = self.slot


class Attending(LeagueEffect, tag="attending"):
    player: str
    week: int
    coming: bool | None = None

    def apply(self, league: League, entry: Entry) -> None:
        league.attendance.setdefault(self.week, {})[self.player] = self.coming


class Reported(LeagueEffect, tag="reported"):
    battle: str
    text: str

    def apply(self, league: League, entry: Entry) -> None:
        league.battles[self.battle].reports[entry.id] = self.text
