"""The players' lists as rows, and when the other players may see each."""

from copy import copy
from datetime import datetime

from campaign_manager.games.event.state import Event, PlayerList
from campaign_manager.journal.records import Record


class ListRow(Record):
    player: str
    status: str
    name: str
    faction: str
    total: int | None
    round: int | None  # the first that it is for
    lines: tuple[str, ...]
    player_id: str
    fits_key: bool  # it is in, and within the next round's limit or excused


def seen_at(event: Event, now: datetime) -> Event:
    """The event for a reader at that time, with the lists whose time has come."""
    seen = copy(event)
    seen.latest = now
    return seen


def is_shown(event: Event, handed: PlayerList, now: datetime | None = None) -> bool:
    """Whether everybody may see it. Without a clock, the time is that of the last entry."""
    posted, now = handed.round <= event.club.round_now, now or event.latest
    if event.lists_shown_at is None:
        return posted
    return bool(now and now >= event.lists_shown_at) and (posted or handed.round == 1)


def shown_list(event: Event, player: str, now: datetime | None = None) -> PlayerList | None:
    """The player's newest list that everybody may see."""
    shown = [each for each in event.lists.get(player, {}).values() if is_shown(event, each, now)]
    return max(shown, key=lambda each: each.round, default=None)


def all_lists(event: Event) -> list[ListRow]:
    """Each player's newest list, hidden or not."""
    return [_row(event, player.id, event.list_of(player.id)) for player in event.club.active_players()]


def shown_lists(event: Event, now: datetime | None = None) -> list[ListRow]:
    found = ((player, shown_list(event, player, now)) for player in event.club.players)
    return [_row(event, player, handed) for player, handed in found if handed]


def _row(event: Event, player: str, handed: PlayerList | None) -> ListRow:
    name = event.club.name_of(player)
    if handed is None:
        return ListRow(name, "Not handed in", "", "", None, None, (), player, False)
    limit = event.settings.limit_in(max(handed.round, event.club.round_now))
    over = bool(limit) and handed.total > limit and not handed.exception
    status = (
        f"Over the limit of {limit}"
        if over
        else f"Excused: {handed.exception}"
        if handed.exception
        else "Accepted"
    )
    return ListRow(
        name, status, handed.name, handed.faction, handed.total, handed.round, handed.lines, player, not over
    )
