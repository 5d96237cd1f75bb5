"""The Silent Death league's documents."""

from campaign_manager.documents import Builder, deferred
from campaign_manager.documents.silent_death.options import NIGHT, TWO_TO_A_PAGE


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents.silent_death import (
        battle_sheets,
        certificates,
        game_night,
        league_fleets,
        reference,
        resource_cards,
        standings,
        statements,
        tables,
    )

    return {
        "standings": standings.build,
        "game-night": game_night.build,
        "battle-sheets": battle_sheets.build,
        "blank-sheet": battle_sheets.build_blank,
        "resource-cards": resource_cards.build,
        "tables": tables.build,
        "rosters": league_fleets.build_rosters,
        "ship-cards": league_fleets.build_cards,
        "statements": statements.build,
        "certificates": certificates.build,
        "reference": reference.build,
    }


_document = deferred(_builders, "silent-death")
DOCUMENTS = (
    _document("standings", "Standings"),
    _document("game-night", "Game night pack", options=NIGHT),
    _document("battle-sheets", "Battle sheets", options=(TWO_TO_A_PAGE,)),
    _document("blank-sheet", "Blank battle sheet", options=(TWO_TO_A_PAGE,)),
    _document("resource-cards", "Resource cards"),
    _document("tables", "Roll tables"),
    _document("rosters", "Fleet rosters"),
    _document("ship-cards", "Ship cards"),
    _document("statements", "Player statements"),
    _document("certificates", "Certificates", landscape=True),
    _document("reference", "Rules reference"),
)


def _fleet_builders() -> dict[str, Builder]:
    from campaign_manager.documents.silent_death import one_fleet

    return {
        "roster-and-cards": one_fleet.build_both,
        "roster": one_fleet.build_roster,
        "ship-cards": one_fleet.build_cards,
        "ship-list": one_fleet.build_ship_list,
        "foreign": one_fleet.build_foreign_roster,
    }


_of_fleet = deferred(_fleet_builders, "silent-death")
FLEET_DOCUMENTS = (
    _of_fleet("roster-and-cards", "Roster and cards"),
    _of_fleet("roster", "Fleet roster"),
    _of_fleet("ship-cards", "Ship cards"),
    _of_fleet("ship-list", "House ship list"),
)
FOREIGN_ROSTER = _of_fleet("foreign", "Fleet roster")
