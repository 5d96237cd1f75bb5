"""What every effect of a galaxy has, and the bookkeeping that they share."""

from campaign_manager.games.common.dispatch import apply_effect
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions.grids import calendar_week
from campaign_manager.games.factions.state import (
    FleetChange,
    Galaxy,
)
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Effect, Entry


class GalaxyEffect(Effect):
    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        raise NotImplementedError


def apply(galaxy: Galaxy, effect: Effect, entry: Entry) -> None:
    """Applies an effect, and keeps the calendar."""
    apply_effect(galaxy, effect, entry)
    if entry.id != galaxy.last_entry and galaxy.factions:
        _keep_calendar(galaxy, entry)


def _keep_calendar(galaxy: Galaxy, entry: Entry) -> None:
    """Ends a week when an entry is dated after it. Week 1 is that of the first faction."""
    week = calendar_week(entry.at)
    if not galaxy.last_entry:
        galaxy.first_week = galaxy.last_week = week
    elif week > galaxy.last_week:
        galaxy.weeks.append(Milestone(f"Week {galaxy.last_week - galaxy.first_week + 1}", galaxy.last_entry))
        galaxy.last_week = week
    galaxy.last_entry, galaxy.last_entered = entry.id, entry.at


def note_change(galaxy: Galaxy, fleet: str, entry: Entry) -> None:
    """Notes that an entry changes a fleet, for posts that are entered late. Call it before the change."""
    earlier = galaxy.changes.get(fleet, ())
    if not earlier or earlier[-1].entry_id != entry.id:
        at = getattr(entry.action, "posted", None) or entry.at
        galaxy.changes[fleet] = (*earlier, FleetChange(at, entry.id, entry.summary, galaxy.fleets.get(fleet)))


def file_under(galaxy: Galaxy, kind: str, id_: str, name: str) -> None:
    """Indexes something by its new name, or removes it if that is empty. Call it before the change."""
    if old := galaxy.name_of(id_):
        galaxy.by_name.pop((kind, normalised(old)), None)
    if name:
        galaxy.by_name[kind, normalised(name)] = id_
    else:
        galaxy.gone[id_] = old
