"""What can be entered beside the club's own actions: for the season, and on a board."""

# ruff: noqa: F403
from campaign_manager.games.fleet_commander.actions.board import *
from campaign_manager.games.fleet_commander.actions.season import *
