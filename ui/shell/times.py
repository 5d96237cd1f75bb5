"""Times are stored in UTC and shown in the computer's own zone."""

from datetime import datetime


def local_time(at: datetime) -> str:
    """Such as "Fri 4 Dec, 19:30", with the year in place of the weekday when it is not this one."""
    local = at.astimezone()
    if local.year == datetime.now().astimezone().year:
        return f"{local:%a} {local.day} {local:%b, %H:%M}"
    return f"{local.day} {local:%b %Y, %H:%M}"
