"""Reading the time of a post, as a referee would type it."""

import re
from datetime import UTC, date, datetime, time, timedelta

_TYPED = re.compile(
    r"(?:(?P<day>\d{4}-\d\d-\d\d|[a-z]{3,})[ ,t]+)?(?P<hour>\d{1,2})[:.](?P<minute>\d\d)"
    r" ?(?P<half>[ap]m)? ?(?P<utc>utc|gmt|z)?"
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def as_typed(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M}"


def read_time(text: str, now: datetime) -> datetime | None:
    """Such as "18:00", "yesterday 6:00 pm", "Mon 18:00" or "2026-03-02 18:00 UTC". None if it is no time.

    Without a date it is the latest such time that has passed.
    """
    if not (typed := _TYPED.fullmatch(" ".join(text.lower().split()))):
        return None
    hour, zone = int(typed["hour"]), UTC if typed["utc"] else None
    if typed["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if typed["half"] == "pm" else 0)
    try:
        days = _days(typed["day"] or "", now.astimezone(zone).date())
        times = [datetime.combine(day, time(hour, int(typed["minute"])), zone).astimezone() for day in days]
    except (ValueError, OverflowError, OSError):
        return None
    return next((at for at in times if at <= now), times[0] if times else None)


def _days(named: str, today: date) -> list[date]:
    """The days that a typed word can mean, the latest first."""
    if named[:1].isdigit():
        return [date.fromisoformat(named)]
    week = [today - timedelta(days=back) for back in range(8)]
    words = {"": week[:2], "today": week[:1], "yesterday": week[1:2]}
    return words.get(named) or [day for day in week if _WEEKDAYS[day.weekday()].startswith(named)]
