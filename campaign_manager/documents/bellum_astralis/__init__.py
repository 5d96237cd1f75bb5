"""Bellum Astralis's documents."""

from campaign_manager.documents import Builder, deferred


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents.bellum_astralis import (
        chits,
        empire_sheets,
        reference,
        standings,
        star_map,
        turn_report,
    )

    return {
        "standings": standings.build,
        "map": star_map.build,
        "map-poster": star_map.build_poster,
        "empire-sheets": empire_sheets.build,
        "turn-report": turn_report.build,
        "chits": chits.build,
        "reference": reference.build,
    }


_document = deferred(_builders, "bellum-astralis")
DOCUMENTS = (
    _document("standings", "Standings"),
    _document("map", "Galaxy map", landscape=True),
    _document("map-poster", "Galaxy map as a poster", landscape=True),
    _document("empire-sheets", "Empire sheets"),
    _document("turn-report", "Turn report"),
    _document("chits", "Chits"),
    _document("reference", "Rules reference"),
)
