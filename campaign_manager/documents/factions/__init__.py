"""The documents of Factions. Each is imported when it is first written."""

from campaign_manager import lazy_call
from campaign_manager.documents import Document

DOCUMENTS = (
    Document("standings", "Standings", lazy_call(f"{__package__}.standings:build")),
    Document("map", "Galaxy map", lazy_call(f"{__package__}.galaxy_map:build")),
    Document("fleet-sheets", "Fleet sheets", lazy_call(f"{__package__}.fleet_sheets:build")),
    Document("battle-reports", "Battle reports", lazy_call(f"{__package__}.battle_reports:build")),
    Document("reference", "Rules reference", lazy_call(f"{__package__}.reference:build")),
)
