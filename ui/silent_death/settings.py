"""The league's name, length, numbers and rulings."""

from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm, labelled
from ui.silent_death.bands_editor import BandsEditor
from ui.widgets.fields import NumberField
from ui.widgets.layout import add
from ui.widgets.text import muted, set_tooltip


class SettingsScreen(SettingsForm[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, bands=BandsEditor())
        self.weeks, self.pack = NumberField("Weeks in the season"), muted(wrap=True)
        self.weeks.changed.connect(self.preview)
        add(self.about.body, labelled("Weeks in the season", self.weeks), self.pack)

    def stored(self) -> tuple[object, ...]:
        return *super().stored(), self.session.state.weeks

    def load(self) -> None:
        self.weeks.set_value(self.session.state.weeks or None)
        super().load()

    def changes(self) -> list[Action]:
        league, weeks = self.session.state, self.weeks.value() or 0
        return super().changes() + ([do.SetLength(weeks)] if league.week and weeks != league.weeks else [])

    def refresh(self) -> None:
        super().refresh()
        league = self.session.state
        self.weeks.setEnabled(bool(league.week))
        self.weeks.setPlaceholderText("" if league.week else "At start")
        set_tooltip(self.weeks, "" if league.week else "The length is set when the league starts.")
        tables = listed(league.pack.invented)
        invented = tables and f" Invented: {tables}, except for any rows that you added."
        self.pack.setText(f"Tables: {league.pack.name}.{invented}")
