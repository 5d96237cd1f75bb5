"""Each game's part of the window, imported only when that game is opened."""

from collections.abc import Callable

from campaign_manager import lazy_value
from ui.shell.plug import GameUi

GAME_UIS: dict[str, Callable[[], GameUi]] = {
    "silent-death": lazy_value("ui.silent_death:GAME_UI"),
    "bellum-astralis": lazy_value("ui.bellum_astralis:GAME_UI"),
    "billion-suns": lazy_value("ui.billion_suns:GAME_UI"),
    "factions": lazy_value("ui.factions:GAME_UI"),
    "fleet-commander": lazy_value("ui.fleet_commander:GAME_UI"),
}
