"""Keeps released names importable."""

from campaign_manager.games.silent_death.views.pairings import Pairing as Pairing  # Released name
from campaign_manager.games.silent_death.views.pairings import pairing as pairing  # Released name
from campaign_manager.games.silent_death.views.pairings import pairings

desk = pairings  # Released name
