"""Entries as an older version stored them."""

from contextlib import contextmanager

from msgspec.structs import replace


@contextmanager
def without_choosers(campaign, wanted=True):
    """Inside the block, a choice is stored without the name of who made it."""
    game = campaign.game

    def resolve(state, action):
        action = game.rules.resolve(state, action)
        return replace(action, chooser="") if hasattr(action, "chooser") else action

    if wanted:
        campaign.game = replace(game, rules=replace(game.rules, resolve=resolve))
    yield
    campaign.game = game
