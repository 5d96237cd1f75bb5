"""The club's name, numbers and rulings."""

from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.reference import CREDIT
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.text import muted


class SettingsScreen(SettingsForm[Season]):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.about.body.addWidget(muted(CREDIT, wrap=True))
