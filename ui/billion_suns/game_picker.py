"""Choosing among the games of the companion."""

from collections.abc import Callable

from campaign_manager.games.billion_suns.state import Battle, Season
from campaign_manager.games.common.names import short_name
from ui.theme import GAP
from ui.widgets.fields import Picker


class GamePicker(Picker):
    """Picks one of the companion's games. Those in play come first, the newest at the top."""

    def __init__(self, chosen: Callable[[], object]) -> None:
        super().__init__("Game", placeholder="No games yet")
        self.setMinimumWidth(33 * GAP)
        self.changed.connect(chosen)

    def offer_games(self, season: Season) -> None:
        battles = sorted(season.battles.values(), key=lambda battle: battle.live)[::-1]
        self.blockSignals(True)
        self.offer([(battle.id, _label(season, battle)) for battle in battles])
        self.blockSignals(False)


def _label(season: Season, battle: Battle) -> str:
    billing = " v ".join(short_name(season.club.name_of(player)) for player in battle.players)
    return f"{battle.code}  {billing}" + ("" if battle.live else " (over)")
