"""Where the fleet library looks for a game's rules."""

from campaign_manager.games.silent_death.fleets.plug import FLEET_RULES as FLEET_RULES
