"""An event's set-up, as the actions that give it to another."""

from campaign_manager.games.common.fixtures.templates import Templates, all_settings
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.actions import UseBuilder
from campaign_manager.games.event.state import Event
from campaign_manager.journal.records import Action

TEMPLATE_KINDS: tuple[type[Action], ...] = (ChangeSettings, UseBuilder)


def template_of(event: Event) -> list[Action]:
    builder = event.builder
    return [
        *all_settings(event),
        *([UseBuilder(builder.game, builder.pack, builder.tables, builder.invented)] if builder else []),
    ]


TEMPLATES = Templates(template_of, TEMPLATE_KINDS, "the settings and the builder's pack")
