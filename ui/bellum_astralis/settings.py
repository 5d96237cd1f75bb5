"""The game's name, presets, numbers and rulings."""

from functools import partial

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.settings import BALANCED, GUIDE, PRESET_TITLES, PRESETS
from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, row
from ui.widgets.text import muted

_LEFT = {
    "Setting up": "turns worlds_a_player starting_food starting_machinery starting_troops "
    "kit home_type world_types type_roll",
    "Bugs": "swarm bug_target colonies",
    "Income": "conversion trade_yield order_dice pp_rate unspent_pp core_pp core_upkeep",
    "Production": "cruiser_cost frigate_cost freighter_cost fleet_cost shipyards freighter_space troop_cap",
}
_RIGHT = {
    "Orders": "promotion_cost discovery settling trade_ends movement passage attack_range",
    "Battles": "capture damage soaking shock ties",
    "Victory": "agricultural_vp industrial_vp core_vp route_vp cruiser_vp imperial_vp "
    "route_ties scoring final_tie",
}


class SettingsScreen(SettingsForm[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, GUIDE, do.ChangeSettings, do.Name)
        presets = (Button(title, partial(self._use, key)) for key, title in PRESET_TITLES.items())
        game = Card(
            "This game", self.name_line(), row(*presets, STRETCH), muted(f"Balanced: {BALANCED}", wrap=True)
        )
        left, right = (
            [self.card(title, *names.split()) for title, names in side.items()] for side in (_LEFT, _RIGHT)
        )
        self.lay_out([game, *left], right)

    def _use(self, preset: str) -> None:
        """The length of the game is no ruling, so it stays."""
        turns = self.fields["turns"].value()
        self.fill(PRESETS[preset])
        self.fields["turns"].set_value(turns)
