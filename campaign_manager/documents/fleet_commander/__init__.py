"""Fleet Commander's documents."""

from campaign_manager.documents import Builder, deferred
from campaign_manager.documents.rounds import round_documents


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents import fixtures
    from campaign_manager.documents.fleet_commander import (
        battle_sheets,
        commander_cards,
        reference,
        rosters,
        ship_cards,
    )

    return {
        "standings": fixtures.build,
        "battle-sheets": battle_sheets.build,
        "rosters": rosters.build,
        "ship-cards": ship_cards.build,
        "commander-cards": commander_cards.build,
        "reference": reference.build,
    }


_document = deferred(_builders, "fleet-commander")
DOCUMENTS = (
    _document("standings", "Standings"),
    _document("battle-sheets", "Battle sheets"),
    _document("rosters", "Fleet rosters"),
    _document("ship-cards", "Ship cards"),
    _document("commander-cards", "Commander cards"),
    *round_documents("fleet-commander"),
    _document("reference", "Rules reference"),
)


def _fleet_builders() -> dict[str, Builder]:
    from campaign_manager.documents.fleet_commander import one_fleet

    return {
        "roster-and-cards": one_fleet.build_both,
        "roster": one_fleet.build_roster,
        "ship-cards": one_fleet.build_cards,
    }


_of_fleet = deferred(_fleet_builders, "fleet-commander")
FLEET_DOCUMENTS = (
    _of_fleet("roster-and-cards", "Roster and cards"),
    _of_fleet("roster", "Fleet roster"),
    _of_fleet("ship-cards", "Ship and commander cards"),
)
