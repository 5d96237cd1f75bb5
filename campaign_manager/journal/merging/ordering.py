"""Where the other copy's entries go among ours."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from campaign_manager.journal.merging.rows import Row
from campaign_manager.journal.merging.rules import MergeRules


def interleave(rules: MergeRules, ours: list[Row], theirs: list[Row]) -> list[Row]:
    """Order their rows among ours by time, each in its period and after all that it followed."""
    places = {row: place for place, row in enumerate(ours)}
    ends = [place for place, row in enumerate(ours) if ends_period(rules, row)] + [len(ours)]
    next_of_ours, following = [], len(ours)
    for row in reversed(theirs):
        next_of_ours.append(following)
        following = places.get(row, following)
    before: dict[int, list[Row]] = defaultdict(list)
    place = 0
    for row, following in zip(theirs, reversed(next_of_ours), strict=True):
        period_end = ends[bisect_left(ends, place)]
        # What we entered a period later than they did moves up, since their next entries may build on it.
        if row in places and (places[row] <= period_end or not row.matched or ends_period(rules, row)):
            place = max(place, places[row] + 1)
            continue
        last = min(period_end, following) if following >= place else period_end
        assert row.theirs
        while place < last and (ends_period(rules, row) or _is_earlier(ours[place], row)):
            place += 1
        before[place].append(row)
    moved = {row for rows in before.values() for row in rows}
    merged: list[Row] = []
    for place, row in enumerate(ours):
        merged += before.get(place, ())
        if row not in moved:
            merged.append(row)
    return merged + before[len(ours)]


def other_orders(rules: MergeRules, rows: list[Row], blocker: Row, blocked: Row) -> Iterator[list[Row]]:
    """Orders that put the blocking entry, and what its copy entered next, after the one that it blocks."""
    first, last = rows.index(blocker), rows.index(blocked)
    if not (_is_one_sided(blocker) and _is_one_sided(blocked)):
        return
    end = next((n for n in range(first, len(rows)) if ends_period(rules, rows[n])), len(rows))
    if end <= last:
        return
    for stop in dict.fromkeys((last + 1, end)):
        between = rows[first:stop]
        late = [row for row in between if row.side == blocker.side and _is_one_sided(row)]
        for moved in dict.fromkeys((tuple(late), (blocker,))):
            yield [*rows[:first], *(row for row in between if row not in moved), *moved, *rows[stop:]]


def ends_period(rules: MergeRules, row: Row) -> bool:
    entry = row.entry or row.ours or row.theirs
    return entry is not None and isinstance(entry.action, rules.ends_period)


def _is_earlier(ours: Row, theirs: Row) -> bool:
    return bool(ours.ours and theirs.theirs and ours.ours.at <= theirs.theirs.at)


def _is_one_sided(row: Row) -> bool:
    return row.entry is not None and (row.ours is None or row.theirs is None)
