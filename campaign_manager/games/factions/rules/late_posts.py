"""Posts that the referee enters later, with the time at which they were made."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.factions.clock import span
from campaign_manager.games.factions.state import Fleet, FleetChange, Galaxy
from campaign_manager.journal.decision import Decision, Impossible

_MINUTE = timedelta(minutes=1)  # posts are timed to the minute
_MOST_NAMED = 3


def posted_at(posted: datetime | None, decision: Decision, earliest: datetime | None = None) -> datetime:
    if posted and posted > decision.at:
        raise Impossible("That time is still to come.", "posted")
    if posted and earliest and posted < earliest - _MINUTE:
        raise Impossible(f"That is {span(earliest - posted)} before the declaration.", "posted")
    return posted or decision.at


def changes_since(galaxy: Galaxy, fleets: Iterable[str], posted: datetime | None) -> list[FleetChange]:
    """The entries that changed those fleets after a post was made, the earliest first."""
    if posted is None:
        return []
    changes = (change for fleet in fleets for change in galaxy.changes.get(fleet, ()))
    later = {change.entry_id: change for change in changes if change.at >= posted + _MINUTE}
    return sorted(later.values(), key=lambda change: change.at)


def as_it_was(galaxy: Galaxy, fleet: Fleet, posted: datetime | None) -> Fleet | None:
    """A fleet at the time of a post, or None if it was formed later."""
    later = changes_since(galaxy, [fleet.id], posted)
    return later[0].before if later else fleet


def crossed_in(galaxy: Galaxy, fleet: Fleet, week: int) -> int:
    """The grids that a fleet has crossed in a calendar week, which may be an earlier one."""
    if fleet.jumped[0] <= week:
        return fleet.jumped[1] if fleet.jumped[0] == week else 0
    earlier = (change.before.jumped for change in galaxy.changes.get(fleet.id, ()) if change.before)
    return max((grids for of, grids in earlier if of == week), default=0)


def check_freeze(galaxy: Galaxy, fleets: list[Fleet], posted: datetime | None, decision: Decision) -> None:
    """Objects to a declaration whose fleets did not exist when it was posted, or have changed since."""
    if unformed := [fleet.name for fleet in fleets if as_it_was(galaxy, fleet, posted) is None]:
        decision.object("unformed", f"That is before {listed(unformed)} had been formed.", "posted")
    elif later := changes_since(galaxy, (fleet.id for fleet in fleets), posted):
        message = f"The freeze began when it was posted, and {_in_words(later)} came after that."
        _object(galaxy, f"{message} Insert the declaration at its own time to take that back.", decision)


def check_order(galaxy: Galaxy, fleet: Fleet, posted: datetime | None, decision: Decision) -> None:
    """Objects to a move that was posted before the fleet came to the place that it would leave."""
    later = changes_since(galaxy, [fleet.id], posted)
    places = {(c.before.grid, c.before.system) if c.before else None for c in later}
    if places - {(fleet.grid, fleet.system)}:
        message = f"That is before {fleet.name} came to where it is now: {_in_words(later)} came after it."
        _object(galaxy, f"{message} Insert the move at its own time in History.", decision)


def _in_words(changes: list[FleetChange]) -> str:
    more = [counted(len(changes) - _MOST_NAMED, "more change")] if len(changes) > _MOST_NAMED else []
    return listed([*(f"“{change.summary}”" for change in changes[:_MOST_NAMED]), *more])


def _object(galaxy: Galaxy, message: str, decision: Decision) -> None:
    if galaxy.settings.late_posts == "refuse":
        decision.object("changed-since", message, "posted")
    else:
        decision.warn(message)
