"""The documents of Factions."""

from campaign_manager.documents import Builder, deferred


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents.factions import (
        battle_reports,
        fleet_sheets,
        galaxy_map,
        reference,
        standings,
    )

    return {
        "standings": standings.build,
        "map": galaxy_map.build,
        "fleet-sheets": fleet_sheets.build,
        "battle-reports": battle_reports.build,
        "reference": reference.build,
    }


_document = deferred(_builders, "factions")
DOCUMENTS = (
    _document("standings", "Standings"),
    _document("map", "Galaxy map"),
    _document("fleet-sheets", "Fleet sheets"),
    _document("battle-reports", "Battle reports"),
    _document("reference", "Rules reference"),
)
