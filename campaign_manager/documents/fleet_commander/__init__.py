"""Fleet Commander's documents. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _battle_sheets() -> Builder:
    from campaign_manager.documents.fleet_commander.battle_sheets import build

    return build


def _rosters() -> Builder:
    from campaign_manager.documents.fleet_commander.rosters import build

    return build


def _ship_cards() -> Builder:
    from campaign_manager.documents.fleet_commander.ship_cards import build

    return build


def _commander_cards() -> Builder:
    from campaign_manager.documents.fleet_commander.commander_cards import build

    return build


def _standings() -> Builder:
    from campaign_manager.documents.fleet_commander.standings import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.fleet_commander.reference import build

    return build


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("battle-sheets", "Battle sheets", _battle_sheets),
    Document("rosters", "Fleet rosters", _rosters),
    Document("ship-cards", "Ship cards", _ship_cards),
    Document("commander-cards", "Commander cards", _commander_cards),
    Document("reference", "Rules reference", _reference),
)
