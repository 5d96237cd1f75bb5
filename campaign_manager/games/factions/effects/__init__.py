"""What a galaxy's entries store, each with its bookkeeping. A released meaning never changes."""

# ruff: noqa: F403
from campaign_manager.games.factions.effects.base import *
from campaign_manager.games.factions.effects.base import GalaxyEffect
from campaign_manager.games.factions.effects.books import *
from campaign_manager.games.factions.effects.fleets import *
from campaign_manager.games.factions.effects.setup import *

EFFECTS = tuple(GalaxyEffect.__subclasses__())
