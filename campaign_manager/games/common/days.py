"""Days and times of day, read and written the same way whatever the computer's locale."""

import re
from contextlib import suppress
from datetime import date, datetime, time, tzinfo

from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean

# Not strftime's names: Qt sets the locale, and they would then be in another language than the rest.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS: tuple[str, ...] = ("January", "February", "March", "April", "May", "June", "July")
_MONTHS += ("August", "September", "October", "November", "December")
_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?(?::00)? ?(am|pm)?"


def weekday_name(day: date) -> str:
    return _WEEKDAYS[day.weekday()]


def month_name(day: date) -> str:
    return _MONTHS[day.month - 1]


def month_number(word: str) -> int:
    """From 1, for a lower-case word that starts with a month's first three letters. 0 for any other."""
    return next((n for n, month in enumerate(_MONTHS, 1) if word.startswith(month[:3].lower())), 0)


def day_and_month(day: date) -> str:
    """Such as "4 Mar"."""
    return f"{day.day} {month_name(day)[:3]}"


def short_day(day: date) -> str:
    """Such as "Thu 4 Mar"."""
    return f"{weekday_name(day)[:3]} {day_and_month(day)}"


def day_with_year(day: date) -> str:
    """Such as "4 Mar 2027"."""
    return f"{day_and_month(day)} {day.year}"


def long_date(day: date) -> str:
    """Such as "4 March 2027"."""
    return f"{day.day} {month_name(day)} {day.year}"


def timestamp(moment: datetime) -> str:
    """Such as "2027-03-04 19:30", on this computer's clock."""
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def read_day(typed: str, today: date) -> date | None:
    """From "2027-03-04", "Thu 4 Mar 2027" or "March 4". Without a year it is the nearest such day.

    Figures alone, such as 4/3, are no date here, since countries read them in different orders.
    """
    words = re.findall(r"[a-z]+|[0-9]+", typed.lower())
    figures = [int(word) for word in words if word.isdecimal() and len(word) < 5]
    months = list(filter(None, map(month_number, words)))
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
