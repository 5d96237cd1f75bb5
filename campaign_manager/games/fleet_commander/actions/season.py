"""What is entered beside the club's own actions and the orders on the board."""

from campaign_manager.games.common.fixtures.actions import GameCode
from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.common.setup import ChangeSettings as ChangeSettings
from campaign_manager.games.common.setup import Name as Name
from campaign_manager.games.fleet_commander.actions.board import BattleCode
from campaign_manager.games.fleet_commander.fleets import Fleet
from campaign_manager.games.fleet_commander.grid import Size
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.games.fleet_commander.scenarios import ScenarioKey
from campaign_manager.journal.records import Action


class ChangePack(Action, tag="pack"):
    """Replaces the ship table. Ships already on a board keep their figures."""

    ships: tuple[Ship, ...]
    name: str | None = None


class SetUp(Action, tag="set-up"):
    """Lays out a board for one of the club's games, with each player's fleet as a fleet file lists it."""

    game: GameCode
    fleets: dict[PlayerName, Fleet]
    scenario: ScenarioKey = "battle"
    size: Size = "5x5"
    points: int | None = None


class Abandon(Action, tag="abandon"):
    """Clears an unfinished board. Its game is still to be played."""

    game: BattleCode
