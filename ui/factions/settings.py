"""The campaign's name, numbers and rulings."""

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.state import Galaxy
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.layout import Card


class SettingsScreen(SettingsForm[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, GUIDE, do.ChangeSettings, do.Name)
        card = self.card
        self.lay_out(
            [
                Card("This campaign", self.name_line()),
                card(
                    "Declaring and retreating",
                    "answer_hours",
                    "silence",
                    "immunity_days",
                    "immunity",
                    "carrier_drop",
                ),
                card(
                    "Battles", "light_step", "medium_step", "heavy_step", "dice", "halving", "carried", "tie"
                ),
            ],
            [
                card("Entries and fleets", "credits_a_point", "slots", "ground_bays", "ground_carriers"),
                card(
                    "Systems", "outpost_ip", "control_margin", "control_minimum", "opposing", "subjugation_ip"
                ),
                card("Grids", "systems_to_open", "closed_grids"),
            ],
        )
