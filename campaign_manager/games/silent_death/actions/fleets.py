"""Actions on the fleets that players hand in. A league needs none of them."""

from typing import Any

from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.silent_death.actions.names import BattleCode
from campaign_manager.games.silent_death.pack import Ship, Weapon
from campaign_manager.journal.records import Action


class HandIn(Action, tag="hand-in"):
    """Hands in a fleet, as the object in a .fleet file, or a roster with its name, total and units.

    It replaces the player's fleet or, with battle, is their list for that battle only. exception is a
    reason to accept an illegal one.
    """

    player: PlayerName
    fleet: dict[str, Any] | None = None
    roster: dict[str, Any] | None = None
    battle: BattleCode = ""
    exception: str = ""


class UseFleet(Action, tag="use-fleet"):
    """Names one of the fleets that a player handed in as their list for a battle. With none, their latest."""

    battle: BattleCode
    player: PlayerName
    fleet: str = ""


class LetStand(Action, tag="let-stand"):
    """Notes that a player's fleet was found illegal after a battle, and that the result stands."""

    battle: BattleCode
    player: PlayerName
    reason: str


class AddShips(Action, tag="add-ships"):
    """Adds ships and weapons to the league's tables, or replaces those of the same names.

    The rows are as in a .fleet file's ship_figures and weapon_figures. player is whose fleet brought them.
    Given that fleet in place of rows, it takes what the hand-in form would tick.
    """

    ships: tuple[Ship, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    player: PlayerName | None = None
    fleet: dict[str, Any] | None = None


class RenameWeapon(Action, tag="rename-weapon"):
    """Renames a weapon in its table, on every ship, and in every fleet handed in."""

    weapon: str
    name: str


class RenameShip(Action, tag="rename-ship"):
    """Renames a ship in its table, and in every fleet handed in."""

    ship: str
    name: str
