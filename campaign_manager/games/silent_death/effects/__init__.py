"""What a league's entries store, each with its bookkeeping. A released meaning never changes."""

# ruff: noqa: F403
from campaign_manager.games.silent_death.effects.base import *
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.effects.battles import *
from campaign_manager.games.silent_death.effects.fleets import *
from campaign_manager.games.silent_death.effects.league import *
from campaign_manager.games.silent_death.effects.nights import *
from campaign_manager.games.silent_death.effects.resources import *
from campaign_manager.games.silent_death.effects.terrain import *

EFFECTS = tuple(LeagueEffect.__subclasses__())
