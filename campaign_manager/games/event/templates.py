"""An event's set-up, as the actions that give it to another."""

import msgspec

from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.actions import UseBuilder
from campaign_manager.games.event.state import Event
from campaign_manager.journal.records import Action

TEMPLATE_KINDS: tuple[type[Action], ...] = (ChangeSettings, UseBuilder)


def template_of(event: Event) -> list[Action]:
    """It has every setting, so that it also sets back those of an event that were changed."""
    settings = ChangeSettings(msgspec.to_builtins(msgspec.structs.asdict(event.settings)))
    builder = event.builder
    return [
        settings,
        *([UseBuilder(builder.game, builder.pack, builder.tables, builder.invented)] if builder else []),
    ]
