"""What is entered beside the club's own actions and the orders on the board."""

from typing import Any

from campaign_manager.games.fleet_commander.fleets import Fleet
from campaign_manager.games.fleet_commander.grid import Size
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.games.fleet_commander.scenarios import ScenarioKey
from campaign_manager.journal.records import Action


class Name(Action, tag="name"):
    """Names the club."""

    name: str


class ChangeSettings(Action, tag="settings"):
    """Changes some numbers or rulings, from now on."""

    changes: dict[str, Any]


class ChangePack(Action, tag="pack"):
    """Replaces the ship table. Ships already on a board keep their figures."""

    ships: tuple[Ship, ...]
    name: str | None = None


class SetUp(Action, tag="set-up"):
    """Lays out a board for one of the club's games, with each player's fleet as a fleet file lists it."""

    game: str
    fleets: dict[str, Fleet]
    scenario: ScenarioKey = "battle"
    size: Size = "5x5"
    points: int | None = None


class Abandon(Action, tag="abandon"):
    """Clears an unfinished board. Its game is still to be played."""

    game: str
