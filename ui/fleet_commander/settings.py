"""The club's name, numbers and rulings."""

from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views.reference import CREDIT
from ui.fixtures.settings import KitSettingsForm
from ui.shell.session import Session
from ui.widgets.text import muted


class SettingsScreen(KitSettingsForm):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.about.body.addWidget(muted(CREDIT, wrap=True))
