"""Days and times of day, read and written the same way whatever the computer's locale."""

import re
from contextlib import suppress
from datetime import date, datetime, time, tzinfo

from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?(?::00)? ?(am|pm)?"


def short_day(day: date) -> str:
    """A day in short, such as "Thu 4 Mar"."""
    return f"{_WEEKDAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]}"


def read_day(typed: str, today: date) -> date | None:
    """From "2027-03-04", "Thu 4 Mar 2027" or "March 4". Without a year it is the nearest such day.

    Figures alone, such as 4/3, are no date here, since countries read them in different orders.
    """
    words = re.findall(r"[a-z]+|[0-9]+", typed.lower())
    figures = [int(word) for word in words if word.isdecimal() and len(word) < 5]
    months = [n for n, month in enumerate(_MONTHS, 1) for word in words if word.startswith(month.lower())]
    if re.fullmatch(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", typed.strip()):
        candidates = [figures]
    elif len(months) == 1 and len(figures) == 2 and max(figures) > 999:
        candidates = [[max(figures), months[0], min(figures)]]
    elif len(months) == 1 and len(figures) == 1:
        candidates = [[today.year + step, months[0], figures[0]] for step in (-1, 0, 1)]
    else:
        return None
    days = []
    for year, month, day in candidates:
        with suppress(ValueError):
            days.append(date(year, month, day))
    return min(days, key=lambda each: abs(each - today), default=None)


def day_at(moment: datetime, zone: str) -> date:
    """The day that it then was in that zone, or with no zone on this computer."""
    return moment.astimezone(zone_named(zone)).date()


def time_of_day(typed: str, field: str = "time") -> time | None:
    """Reads "19:30", "1930", "19" or "7.30 pm". None if nothing was typed."""
    if not typed.strip():
        return None
    if found := re.fullmatch(_CLOCK, typed.strip().lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "pm") if half else hour, minute)
    raise Impossible(f"“{typed.strip()}” is no time of day. Write it as 19:30 or 7:30 pm.", field)


def zone_named(name: str, field: str = "zone") -> tzinfo | None:
    """The time zone of a name such as "Europe/London". None if the name is empty."""
    import zoneinfo

    try:
        return zoneinfo.ZoneInfo(name) if name else None
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        hint = did_you_mean(name, sorted(zoneinfo.available_timezones())) or " An example is Europe/London."
        raise Impossible(f"There is no time zone “{name}”.{hint}", field) from None
