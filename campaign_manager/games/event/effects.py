"""An event's bookkeeping, besides that of the fixtures kit."""

from datetime import datetime
from typing import Any

from campaign_manager.games.common.fixtures import effects as kit
from campaign_manager.games.event.settings import Settings
from campaign_manager.games.event.state import Builder, Event, PlayerList, format_of
from campaign_manager.journal.records import Effect, Entry


class _OnEvent(Effect):
    """An effect on what an event adds to the kit."""


class Named(_OnEvent, tag="named"):
    name: str

    def apply(self, event: Event, entry: Entry) -> None:
        event.name = self.name


class SettingsChanged(_OnEvent, tag="settings"):
    settings: Settings

    def apply(self, event: Event, entry: Entry) -> None:
        event.settings = event.club.settings = self.settings
        event.club.format = format_of(self.settings)


class BuilderChosen(_OnEvent, tag="builder-chosen"):
    builder: Builder | None = None

    def apply(self, event: Event, entry: Entry) -> None:
        event.builder = self.builder


class HandedIn(_OnEvent, tag="handed-in"):
    player: str
    handed: PlayerList

    def apply(self, event: Event, entry: Entry) -> None:
        event.lists.setdefault(self.player, {})[self.handed.round] = self.handed


class ListsTimed(_OnEvent, tag="lists-timed"):
    when: datetime | None = None

    def apply(self, event: Event, entry: Entry) -> None:
        event.lists_shown_at = self.when


def apply(event: Event, effect: Any, entry: Entry) -> None:
    effect.apply(event, entry)
    # Not the latest of all, or one entry with a mistyped year would open the lists for good.
    event.latest = entry.at


EFFECTS: tuple[type[Effect], ...] = (*kit.EFFECTS, *_OnEvent.__subclasses__())
