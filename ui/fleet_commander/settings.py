"""The club's name, numbers and rulings."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.settings import GUIDE
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.reference import CREDIT
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.layout import Card
from ui.widgets.text import muted


class SettingsScreen(SettingsForm[Season]):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, GUIDE, do.ChangeSettings, do.Name)
        left = [
            Card("This club", self.name_line(), muted(CREDIT, wrap=True)),
            self.card("Fleets", "commander_bonus", "duel_bonus", "miniatures"),
            self.card("Planet Attack", "middle_row"),
        ]
        right = [
            self.card("Black Holes", "special_odds", "hole_entry", "docked_pull"),
            self.card("Who gets hurt", "squadron_hazards", "bomb_hits"),
        ]
        self.lay_out(left, right)
