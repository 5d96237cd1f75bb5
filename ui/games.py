"""Each game's part of the window, imported only when that game is opened."""

from collections.abc import Callable

from campaign_manager.kinds import KINDS
from ui.shell.plug import GameUi

GAME_UIS: dict[str, Callable[[], GameUi]] = {
    key: game.part("ui.{game}:GAME_UI") for key, game in KINDS.items()
}
