"""What a scorekeeper can enter. Players, battles and resources are given by name and stored by id."""

# ruff: noqa: F403
from campaign_manager.games.silent_death.actions.battles import *
from campaign_manager.games.silent_death.actions.fleets import *
from campaign_manager.games.silent_death.actions.league import *
from campaign_manager.games.silent_death.actions.nights import *
from campaign_manager.games.silent_death.actions.resources import *
from campaign_manager.games.silent_death.actions.terrain import *
