"""Released names, which are now in `pairings`."""

from campaign_manager.games.silent_death.views.pairings import Pairing, pairing, pairings

__all__ = ["Pairing", "desk", "pairing"]
desk = pairings
