"""The Silent Death league's documents. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _standings() -> Builder:
    from campaign_manager.documents.silent_death.standings import build

    return build


def _statements() -> Builder:
    from campaign_manager.documents.silent_death.statements import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.silent_death.reference import build

    return build


def _certificates() -> Builder:
    from campaign_manager.documents.silent_death.certificates import build

    return build


def _game_night() -> Builder:
    from campaign_manager.documents.silent_death.game_night import build

    return build


def _battle_sheets() -> Builder:
    from campaign_manager.documents.silent_death.battle_sheets import build

    return build


def _blank_sheet() -> Builder:
    from campaign_manager.documents.silent_death.battle_sheets import build_blank

    return build_blank


def _resource_cards() -> Builder:
    from campaign_manager.documents.silent_death.resource_cards import build

    return build


def _tables() -> Builder:
    from campaign_manager.documents.silent_death.tables import build

    return build


def _rosters() -> Builder:
    from campaign_manager.documents.silent_death.league_fleets import build_rosters

    return build_rosters


def _ship_cards() -> Builder:
    from campaign_manager.documents.silent_death.league_fleets import build_cards

    return build_cards


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("game-night", "Game night pack", _game_night),
    Document("battle-sheets", "Battle sheets", _battle_sheets),
    Document("blank-sheet", "Blank battle sheet", _blank_sheet),
    Document("resource-cards", "Resource cards", _resource_cards),
    Document("tables", "Roll tables", _tables),
    Document("rosters", "Fleet rosters", _rosters),
    Document("ship-cards", "Ship cards", _ship_cards),
    Document("statements", "Player statements", _statements),
    Document("certificates", "Certificates", _certificates, landscape=True),
    Document("reference", "Rules reference", _reference),
)
