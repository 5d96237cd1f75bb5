"""Times in words. A rule knows no zone, so it speaks of spans, and a screen adds the local time."""

from datetime import UTC, datetime, timedelta

from campaign_manager.games.common.words import counted


def span(length: timedelta) -> str:
    """A length of time in words. It counts real hours, whatever the clocks do meanwhile."""
    hours, minutes = divmod(abs(length) // timedelta(minutes=1), 60)
    if hours >= 72:
        return counted(hours // 24, "day") + (f" {hours % 24} h" if hours % 24 else "")
    parts = ([f"{hours} h"] if hours else []) + ([f"{minutes} min"] if minutes else [])
    return " ".join(parts) or "less than a minute"


def time_left(deadline: datetime, now: datetime) -> str:
    return f"{span(deadline - now)} {'left' if now <= deadline else 'overdue'}"


def utc_time(at: datetime) -> str:
    """A time in UTC, for posts, which are read in many zones."""
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
