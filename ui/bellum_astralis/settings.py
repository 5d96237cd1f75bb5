"""The game's name, presets, numbers and rulings."""

from functools import partial

from campaign_manager.games.bellum_astralis.settings import ARRANGEMENTS, BALANCED, PRESET_TITLES, PRESETS
from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, add, row
from ui.widgets.text import muted


class SettingsScreen(SettingsForm[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session)
        presets = (Button(title, partial(self._use, key)) for key, title in PRESET_TITLES.items())
        add(self.about.body, row(*presets, STRETCH), muted(f"Balanced: {BALANCED}", wrap=True))

    def _use(self, preset: str) -> None:
        """Fill in a preset's rulings, and keep the length of the game and how it is played."""
        kept = {field: self.fields[field].value() for field in ARRANGEMENTS}
        self.fill(PRESETS[preset])
        for field, value in kept.items():
            self.fields[field].set_value(value)
