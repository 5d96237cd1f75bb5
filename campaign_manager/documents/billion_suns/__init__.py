"""A Billion Suns' documents. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _battle_sheets() -> Builder:
    from campaign_manager.documents.billion_suns.battle_sheets import build

    return build


def _ship_cards() -> Builder:
    from campaign_manager.documents.billion_suns.ship_cards import build

    return build


def _tokens() -> Builder:
    from campaign_manager.documents.billion_suns.tokens import build

    return build


def _standings() -> Builder:
    from campaign_manager.documents.billion_suns.standings import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.billion_suns.reference import build

    return build


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("battle-sheets", "Battle sheets", _battle_sheets),
    Document("ship-cards", "Ship cards", _ship_cards),
    Document("tokens", "Tokens and templates", _tokens),
    Document("reference", "Rules reference", _reference),
)
