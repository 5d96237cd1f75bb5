"""Actions that plan the club's nights, and that tell of them afterwards."""

from datetime import date

from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.silent_death.actions.names import BattleCode
from campaign_manager.journal.records import Action


class DateWeek(Action, tag="date-week"):
    """Gives a week its night: by default the week under way, or week 1 before the start.

    The later weeks follow `every` so many days, or with 0 stay as they are. time is on the club's clock,
    and zone names that clock, such as Europe/London.
    """

    night: date
    week: int = 0
    time: str = ""
    zone: str = ""
    place: str = ""
    every: int = 7


class Book(Action, tag="book"):
    """Books an open battle for a table on this week's night, on another week's, or on any other day."""

    battle: BattleCode
    table: str | int = ""
    week: int = 0
    night: date | None = None
    time: str = ""


class Unbook(Action, tag="unbook"):
    """Frees a battle's table and night. The battle stays open."""

    battle: BattleCode


class Attend(Action, tag="attend"):
    """A player says whether they are coming, by default to this week's night. null takes the answer back."""

    player: PlayerName
    coming: bool | None = True
    week: int = 0


class Report(Action, tag="report"):
    """Tells in words how a played battle went. It replaces any earlier report, and no text removes that."""

    battle: BattleCode
    text: str
