"""What a season stores beside its league and its boards' play. A released meaning never changes."""

from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.dispatch import apply_effect
from campaign_manager.games.common.fixtures import effects as club
from campaign_manager.games.fleet_commander.battle import Battle, Side
from campaign_manager.games.fleet_commander.effects.board import BoardEffect
from campaign_manager.games.fleet_commander.grid import Size
from campaign_manager.games.fleet_commander.pack import Pack
from campaign_manager.games.fleet_commander.scenarios import ScenarioKey
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Effect, Entry


class SeasonEffect(Effect):
    def apply(self, season: Season, entry: Entry) -> None:
        raise NotImplementedError


class Named(SeasonEffect, tag="named"):
    name: str

    def apply(self, season: Season, entry: Entry) -> None:
        season.name = self.name


class SettingsChanged(SeasonEffect, tag="settings"):
    settings: Settings

    def apply(self, season: Season, entry: Entry) -> None:
        season.settings = season.club.settings = self.settings


class PackChanged(SeasonEffect, tag="pack"):
    pack: Pack

    def apply(self, season: Season, entry: Entry) -> None:
        season.pack = self.pack


class BoardLaid(SeasonEffect, tag="board"):
    """A game gets its board, in place of any that it had before its result was set aside."""

    game: str
    scenario: ScenarioKey
    size: Size
    sides: tuple[Side, Side]

    def apply(self, season: Season, entry: Entry) -> None:
        season.battles.pop(self.game, None)
        code = season.club.fixtures[self.game].code
        season.battles[self.game] = battle = Battle(self.game, code, self.scenario, self.size, self.sides)
        _name_sides(season, battle)


class BoardCleared(SeasonEffect, tag="board-cleared"):
    game: str

    def apply(self, season: Season, entry: Entry) -> None:
        del season.battles[self.game]


def _name_sides(season: Season, battle: Battle) -> None:
    first, second = (replace(side, name=season.club.name_of(side.player)) for side in battle.sides)
    battle.sides = first, second


def apply(season: Season, effect: Any, entry: Entry) -> None:
    """Applies an effect, and carries a player's new name to the boards."""
    apply_effect(season, effect, entry)
    if isinstance(effect, club.Renamed):
        for battle in season.battles.values():
            _name_sides(season, battle)


EFFECTS = (*SeasonEffect.__subclasses__(), *BoardEffect.__subclasses__(), *club.EFFECTS)
