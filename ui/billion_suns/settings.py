"""The campaign's name, numbers and rulings."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.settings import GUIDE
from campaign_manager.games.billion_suns.state import Season
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.layout import Card


class SettingsScreen(SettingsForm[Season]):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, GUIDE, do.ChangeSettings, do.Name)
        left = [
            Card("This club", self.name_line()),
            self.card("The game", "rounds", "initiative", "final_tie"),
            self.card("Jumping in", "jump_distance", "debt_limit", "passing"),
        ]
        right = [
            self.card("Attacks", "passive_trigger", "passive_limit", "damage", "top_face", "repairs"),
            self.card(
                "Scoring", "beacon_credits", "sector_credits", "control_range", "tied_control", "massless"
            ),
        ]
        self.lay_out(left, right)
