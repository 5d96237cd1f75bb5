import re
from datetime import date
from pathlib import Path

from campaign_manager.games.common import days

ROOT = Path(__file__).parents[3]


def test_a_day_is_written_at_each_length_and_read_back():
    day, writers = date(2027, 3, 4), (days.day_and_month, days.short_day, days.day_with_year, days.long_date)
    written = [write(day) for write in writers]
    assert written == ["4 Mar", "Thu 4 Mar", "4 Mar 2027", "4 March 2027"]
    assert {days.read_day(each, date(2027, 1, 1)) for each in written} == {day}


def test_no_month_or_weekday_is_named_by_the_locale():
    """Qt sets the locale, so a German laptop would publish “4 März 2027” on an English page."""
    files = [file for top in ("campaign_manager", "ui") for file in (ROOT / top).rglob("*.py")]
    assert files
    assert [file.name for file in files if re.search(r"%[aAbB]\b", file.read_text(encoding="utf-8"))] == []
