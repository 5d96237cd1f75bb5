"""The dates of a column, as forms, spreadsheets and people write them."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo

from campaign_manager.games.common.cells import BadCell, plain, quoted
from campaign_manager.games.common.days import month_number
from campaign_manager.journal.records import Record

_TIME = re.compile(
    r"(?:^|[ t,]+|(?: at ))(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\.?)? ?"
    r"(?:(z|gmt|utc)?(?:([+-])(\d\d?):?(\d\d)?)?|[a-z]{2,5})$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet knows no zones)
_DAY = timedelta(days=1)


class Dates(Record):
    moments: tuple[datetime | None, ...]  # None for an empty cell
    guessed: str = ""  # a notice, if nothing showed whether the day or the month comes first


def check_date(text: str) -> str:
    """The text itself, if it is a date with its day first or with its month first."""
    now = datetime.now(UTC)
    if not any(_moment(text, now, day_first=first) for first in (True, False)):
        raise BadCell(f"{quoted(text)} is not a date such as 2026-11-10 or 10 Nov 2026.")
    return text


def read_dates(cells: Sequence[str], now: datetime) -> Dates:
    """All in one order of day and month: the one that reads them all, or else that comes closest to today."""
    readings = [[_moment(cell, now, day_first=first) for cell in cells] for first in (True, False)]

    def unlikeliness(moments: Sequence[datetime | None]) -> tuple[int, int, timedelta]:
        read = [moment for moment in moments if moment]
        ahead = sum(moment > now + _DAY for moment in read)
        return -len(read), ahead, sum((abs(now - moment) for moment in read), timedelta())

    best, other = sorted(readings, key=unlikeliness)
    moments = tuple(one or another for one, another in zip(best, other, strict=True))
    if best == other or (moments == tuple(best) and unlikeliness(best)[0] < unlikeliness(other)[0]):
        return Dates(moments)
    cell, moment = next(
        (c, one) for c, one, two in zip(cells, best, other, strict=True) if one and one != two
    )
    notice = f"{quoted(cell)} is read as {moment.astimezone():%Y-%m-%d}, and the other dates likewise."
    return Dates(moments, f"{notice} If day and month are swapped, write the dates in that form.")


def _moment(text: str, now: datetime, *, day_first: bool) -> datetime | None:
    written = _WEEKDAY.sub("", plain(text[:100]))
    try:
        if re.fullmatch(r"[3-6]\d{4}(?:[.,]\d+)?", written):  # a spreadsheet's count of days
            moment = _SPREADSHEET_EPOCH + timedelta(days=float(written.replace(",", ".")))
            return _on_day(moment, now) if moment.time() == time() else moment.astimezone(UTC)
        clock = _TIME.search(written)
        day = _day(written[: clock.start()] if clock else written, now, day_first=day_first)
        if day is None or clock is None:
            return day and _on_day(day, now)
        hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
        moment = day.replace(hour=hour, minute=int(clock[2]), second=int(clock[3] or 0), tzinfo=_zone(clock))
        return moment.astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None


def _zone(clock: re.Match[str]) -> tzinfo | None:
    """None, which is this computer's zone, unless an offset or UTC is written."""
    if not clock[6]:
        return UTC if clock[5] else None
    offset = timedelta(hours=int(clock[7]), minutes=int(clock[8] or 0))
    return timezone(-offset if clock[6] == "-" else offset)


def _on_day(day: datetime, now: datetime) -> datetime:
    """A day without a time is its last minute, so that it follows whatever else was entered that day."""
    end = day.replace(hour=23, minute=59).astimezone(UTC)
    return now if timedelta() < end - now < _DAY else end


def _day(written: str, now: datetime, *, day_first: bool) -> datetime | None:
    if not re.fullmatch(r"[\w ,./-]+", written):
        return None
    words = re.findall(r"[^\W\d]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b", "", written))
    figures = re.findall(r"\d+", written)
    if len(words) > 1 or len(words) + len(figures) not in (2, 3):
        return None
    year = figures.pop(0) if len(figures[0]) == 4 else ""
    year_first = bool(year)
    if not year and len(words) + len(figures) == 3:
        year = figures.pop()
    if len(words) + len(figures) != 2:
        return None
    if words:
        day, month = int(figures[0]), month_number(words[0])
    else:
        day, month = map(int, figures if day_first and not year_first else reversed(figures))
    if year:
        return datetime(int(year) + 2000 * (len(year) <= 2), month, day)  # noqa: DTZ001 (the zone comes later)
    this_year = datetime(now.year, month, day)  # noqa: DTZ001
    return this_year.replace(year=now.year - (this_year.astimezone(UTC) > now + _DAY))
