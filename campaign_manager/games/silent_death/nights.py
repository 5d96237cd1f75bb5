"""When each week's night falls, and when and where each battle is to be fought."""

from datetime import date, time, timedelta

from msgspec.structs import replace

from campaign_manager.games.common.days import day_at, short_day
from campaign_manager.games.common.words import capitalised
from campaign_manager.games.silent_death.state import Battle, League, Night, Slot

_SMALL_HOURS = timedelta(hours=5)  # a result entered after midnight belongs to the evening before


def night_of(league: League, week: int) -> Night | None:
    if week in league.odd_nights:
        return league.odd_nights[week]
    if first := max((each for each in league.series if each <= week), default=0):
        night, every = league.series[first]
        return replace(night, day=night.day + timedelta(days=every * (week - first)))
    return None


def last_week(league: League) -> int:
    """Before the start, it is the length that the season would have by the rules."""
    return league.weeks or max(len(league.active_players()) - 1, 1)


def night_words(league: League, week: int) -> str:
    """Such as "Thu 4 Mar, 19:00", or nothing for a week without a date."""
    night = night_of(league, week)
    return _when(night.day, night.starts) if night else ""


def slot_of(league: League, battle: Battle) -> Slot | None:
    """A booking runs out when its week closes with the battle unplayed, unless its own day is still ahead."""
    slot, night = battle.slot, night_of(league, league.week)
    if slot is None or battle.outcome or slot.week >= league.week:
        return slot
    return slot if slot.day and (night is None or slot.day > night.day - timedelta(days=7)) else None


def day_of(league: League, slot: Slot) -> date | None:
    night = night_of(league, slot.week)
    return slot.day or (night.day if night else None)


def time_of(league: League, slot: Slot) -> time | None:
    night = night_of(league, slot.week)
    return slot.starts or (night.starts if night and slot.day in (None, night.day) else None)


def table_words(table: str) -> str:
    """A number becomes "Table 2". A name such as "Back room" stays as it is."""
    return f"Table {table}" if table.isdecimal() or len(table) == 1 else table


def slot_words(league: League, slot: Slot | None) -> str:
    """Such as "Table 2, Thu 4 Mar, 19:30"."""
    if slot is None:
        return ""
    day = day_of(league, slot)
    parts = table_words(slot.table), "" if day else f"week {slot.week}", _when(day, time_of(league, slot))
    words = ", ".join(filter(None, parts))
    return capitalised(words)


def is_tonight(league: League, battle: Battle) -> bool:
    """Whether it is fought on this week's night. An open battle is taken to be, until booked for another."""
    night = night_of(league, league.week)
    if battle.status == "played":
        if battle.moved_week != league.week:
            return False
        if night is None or day_at(battle.moved_at - _SMALL_HOURS, night.zone) >= night.day:
            return True
    elif battle.id not in league.unplayed:
        return False
    if (slot := slot_of(league, battle)) is None:
        return battle.status != "played"
    return slot.week == league.week if slot.day is None else night is not None and slot.day == night.day


def is_put_off(league: League, battle: Battle) -> bool:
    """Whether it is booked for after the week under way, and so needs no paper yet."""
    slot = slot_of(league, battle)
    return slot is not None and slot.week > league.week


def _when(day: date | None, starts: time | None) -> str:
    return ", ".join(filter(None, (short_day(day) if day else "", f"{starts:%H:%M}" if starts else "")))
