"""What an event's players may do and see from their phones."""

from collections.abc import Collection

from msgspec.structs import replace

from campaign_manager.games.common.access import SCOREKEEPER, Permit, as_named
from campaign_manager.games.common.fixtures.access import league_access
from campaign_manager.games.event import actions as do
from campaign_manager.games.event.lists import shown_lists
from campaign_manager.games.event.state import Event


def _confirmers(event: Event, action: do.HandIn, sender: str) -> Collection[str] | None:
    """The organiser agrees to a list for a round that has begun, or to a change made once lists are out."""
    club, limit_in = event.club, event.settings.limit_in
    begun = action.round <= club.round_now
    escalates = action.round > 1 and limit_in(action.round) != limit_in(action.round - 1)
    changes = event.list_of(action.player) is not None and bool(shown_lists(event))
    return SCOREKEEPER if begun or (changes and not escalates) else None


_LEAGUE = league_access("lists")
_HAND_IN = Permit[Event](
    as_named("player"),
    _confirmers,
    closed_fields=("exception",),
    file_fields=("fleet", "roster"),
)
ACCESS = replace(
    _LEAGUE,
    permits={**_LEAGUE.permits, do.HandIn: _HAND_IN},
    may_read=lambda event, action, viewer: (
        isinstance(action, do.HandIn) or _LEAGUE.may_read(event, action, viewer)
    ),
)
