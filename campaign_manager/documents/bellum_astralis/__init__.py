"""Bellum Astralis's documents. Each is imported when it is first written."""

from campaign_manager import lazy_call
from campaign_manager.documents import Document

DOCUMENTS = (
    Document("standings", "Standings", lazy_call(f"{__package__}.standings:build")),
    Document("map", "Galaxy map", lazy_call(f"{__package__}.star_map:build"), landscape=True),
    Document(
        "map-poster",
        "Galaxy map as a poster",
        lazy_call(f"{__package__}.star_map:build_poster"),
        landscape=True,
    ),
    Document("empire-sheets", "Empire sheets", lazy_call(f"{__package__}.empire_sheets:build")),
    Document("turn-report", "Turn report", lazy_call(f"{__package__}.turn_report:build")),
    Document("chits", "Chits", lazy_call(f"{__package__}.chits:build")),
    Document("reference", "Rules reference", lazy_call(f"{__package__}.reference:build")),
)
