"""A Billion Suns' documents. Each is imported when it is first written."""

from campaign_manager import lazy_call
from campaign_manager.documents import Document

DOCUMENTS = (
    Document("standings", "Standings", lazy_call(f"{__package__}.standings:build")),
    Document("battle-sheets", "Battle sheets", lazy_call(f"{__package__}.battle_sheets:build")),
    Document("ship-cards", "Ship cards", lazy_call(f"{__package__}.ship_cards:build")),
    Document("tokens", "Tokens and templates", lazy_call(f"{__package__}.tokens:build")),
    Document("reference", "Rules reference", lazy_call(f"{__package__}.reference:build")),
)
