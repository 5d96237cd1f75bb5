"""An event's news, with the lists whose time has come."""

from datetime import datetime

from campaign_manager.games.common.bulletin import Bulletin, Group, Item, Section
from campaign_manager.games.common.fixtures.bulletin import club_bulletin
from campaign_manager.games.common.words import counted
from campaign_manager.games.event.lists import shown_lists
from campaign_manager.games.event.state import Event


def bulletin(event: Event) -> Bulletin:
    return club_bulletin(event.club, Section("Lists", groups=list_groups(event)))


def list_groups(event: Event, now: datetime | None = None) -> list[Group]:
    return [
        Group(
            f"{row.player}: {row.name}",
            [Item(line) for line in row.lines or ("On paper",)],
            counted(row.total or 0, "point"),
        )
        for row in shown_lists(event, now)
    ]
