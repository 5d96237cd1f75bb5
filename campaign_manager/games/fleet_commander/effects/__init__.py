"""What a season's entries store, each with its bookkeeping. A released meaning never changes."""

# ruff: noqa: F403
from campaign_manager.games.fleet_commander.effects.board import *
from campaign_manager.games.fleet_commander.effects.season import *
