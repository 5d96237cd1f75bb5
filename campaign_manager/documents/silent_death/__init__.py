"""The Silent Death league's documents. Each is imported when it is first written."""

from campaign_manager import lazy_call
from campaign_manager.documents import Document, Option

TWO_TO_A_PAGE = Option("two-to-a-page", "Two battle sheets to a page", usual=False, part=False)
_NIGHT = (
    Option("standings", "Standings"),
    Option("sheets", "Tonight's battle sheets"),
    Option("blanks", "Two blank sheets"),
    Option("tables", "Roll tables"),
    Option("holdings", "What each holds"),
    Option("waiting", "Still to settle"),
    TWO_TO_A_PAGE,
)

DOCUMENTS = (
    Document("standings", "Standings", lazy_call(f"{__package__}.standings:build")),
    Document("game-night", "Game night pack", lazy_call(f"{__package__}.game_night:build"), options=_NIGHT),
    Document(
        "battle-sheets",
        "Battle sheets",
        lazy_call(f"{__package__}.battle_sheets:build"),
        options=(TWO_TO_A_PAGE,),
    ),
    Document(
        "blank-sheet",
        "Blank battle sheet",
        lazy_call(f"{__package__}.battle_sheets:build_blank"),
        options=(TWO_TO_A_PAGE,),
    ),
    Document("resource-cards", "Resource cards", lazy_call(f"{__package__}.resource_cards:build")),
    Document("tables", "Roll tables", lazy_call(f"{__package__}.tables:build")),
    Document("rosters", "Fleet rosters", lazy_call(f"{__package__}.league_fleets:build_rosters")),
    Document("ship-cards", "Ship cards", lazy_call(f"{__package__}.league_fleets:build_cards")),
    Document("statements", "Player statements", lazy_call(f"{__package__}.statements:build")),
    Document("certificates", "Certificates", lazy_call(f"{__package__}.certificates:build"), landscape=True),
    Document("reference", "Rules reference", lazy_call(f"{__package__}.reference:build")),
)
