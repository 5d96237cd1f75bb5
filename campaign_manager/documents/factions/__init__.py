"""The documents of Factions. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _standings() -> Builder:
    from campaign_manager.documents.factions.standings import build

    return build


def _galaxy_map() -> Builder:
    from campaign_manager.documents.factions.galaxy_map import build

    return build


def _fleet_sheets() -> Builder:
    from campaign_manager.documents.factions.fleet_sheets import build

    return build


def _battle_reports() -> Builder:
    from campaign_manager.documents.factions.battle_reports import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.factions.reference import build

    return build


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("map", "Galaxy map", _galaxy_map),
    Document("fleet-sheets", "Fleet sheets", _fleet_sheets),
    Document("battle-reports", "Battle reports", _battle_reports),
    Document("reference", "Rules reference", _reference),
)
