"""Times are stored in UTC and shown in the computer's own zone."""

from datetime import datetime

from campaign_manager.games.common.days import day_with_year, short_day


def local_time(at: datetime) -> str:
    """Such as "Fri 4 Dec, 19:30", with the year in place of the weekday when it is not this one."""
    local = at.astimezone()
    this_year = local.year == datetime.now().astimezone().year
    return f"{short_day(local) if this_year else day_with_year(local)}, {local:%H:%M}"
