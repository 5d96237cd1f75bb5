"""Finding what a game's actions mean to a merge and a rewind."""

from typing import Any

from campaign_manager.games import GAMES
from campaign_manager.games.game import Game
from campaign_manager.journal.merging.rules import MergeRules


def merge_rules(game: Game[Any]) -> MergeRules:
    if game.merging:
        return game.merging
    listing = GAMES.get(game.key)
    return listing.part("campaign_manager.games.{game}.merging:MERGING")() if listing else MergeRules()
