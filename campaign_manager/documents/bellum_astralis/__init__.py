"""Bellum Astralis's documents. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _map() -> Builder:
    from campaign_manager.documents.bellum_astralis.star_map import build

    return build


def _map_poster() -> Builder:
    from campaign_manager.documents.bellum_astralis.star_map import build_poster

    return build_poster


def _empire_sheets() -> Builder:
    from campaign_manager.documents.bellum_astralis.empire_sheets import build

    return build


def _turn_report() -> Builder:
    from campaign_manager.documents.bellum_astralis.turn_report import build

    return build


def _chits() -> Builder:
    from campaign_manager.documents.bellum_astralis.chits import build

    return build


def _standings() -> Builder:
    from campaign_manager.documents.bellum_astralis.standings import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.bellum_astralis.reference import build

    return build


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("map", "Galaxy map", _map, landscape=True),
    Document("map-poster", "Galaxy map as a poster", _map_poster, landscape=True),
    Document("empire-sheets", "Empire sheets", _empire_sheets),
    Document("turn-report", "Turn report", _turn_report),
    Document("chits", "Chits", _chits),
    Document("reference", "Rules reference", _reference),
)
