"""Actions on the fleets that players hand in. A league needs none of them."""

from typing import Any

from campaign_manager.journal.records import Action


class HandIn(Action, tag="hand-in"):
    """Hands in a fleet, as the object in a .fleet file, or a roster with its name, total and units.

    It replaces the player's fleet or, with battle, is their list for that battle only. exception is a
    reason to accept an illegal one.
    """

    player: str
    fleet: dict[str, Any] | None = None
    roster: dict[str, Any] | None = None
    battle: str = ""
    exception: str = ""


class UseFleet(Action, tag="use-fleet"):
    """Names one of the fleets that a player handed in as their list for a battle. With none, their latest."""

    battle: str
    player: str
    fleet: str = ""


class LetStand(Action, tag="let-stand"):
    """Notes that a player's fleet was found illegal after a battle, and that the result stands."""

    battle: str
    player: str
    reason: str
