"""A Billion Suns' documents."""

from campaign_manager.documents import Builder, deferred
from campaign_manager.documents.rounds import round_documents


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents import fixtures
    from campaign_manager.documents.billion_suns import (
        battle_sheets,
        reference,
        ship_cards,
        tokens,
    )

    return {
        "standings": fixtures.build,
        "battle-sheets": battle_sheets.build,
        "ship-cards": ship_cards.build,
        "tokens": tokens.build,
        "reference": reference.build,
    }


_document = deferred(_builders, "billion-suns")
DOCUMENTS = (
    _document("standings", "Standings"),
    _document("battle-sheets", "Battle sheets"),
    _document("ship-cards", "Ship cards"),
    _document("tokens", "Tokens and templates"),
    *round_documents("billion-suns"),
    _document("reference", "Rules reference"),
)
