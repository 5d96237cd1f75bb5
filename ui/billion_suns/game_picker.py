"""Choosing among the games of the companion."""

from collections.abc import Callable

from campaign_manager.games.billion_suns.state import Season
from ui.theme import GAP
from ui.widgets.fields import Picker


class GamePicker(Picker):
    """Those in play come first, the newest at the top."""

    def __init__(self, chosen: Callable[[], object]) -> None:
        super().__init__("Game", placeholder="No games yet")
        self.setMinimumWidth(30 * GAP)
        self.changed.connect(chosen)

    def offer(self, season: Season) -> None:
        battles = sorted(reversed(season.battles.values()), key=lambda battle: not battle.live)
        self.blockSignals(True)
        self.set_choices(
            (
                b.id,
                f"{b.code}  {' v '.join(map(season.club.name_of, b.players))}{'' if b.live else f' ({b.phase})'}",
            )
            for b in battles
        )
        if battles and not self.value():
            self.set_value(battles[0].id)
        self.blockSignals(False)
