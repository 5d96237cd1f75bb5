"""Publishing the web page: what goes on it, and as of when."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QGridLayout

from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.web_page import Publishing, parts_of, write_web_page
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Session
from ui.tables.saving import save_as
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker, TextField, Tick
from ui.widgets.form import Form
from ui.widgets.layout import clear
from ui.widgets.text import muted

_NOW = "now"


class PublishDialog(Dialog):
    """The parts that are left out are remembered, for each game."""

    def __init__(self, session: Session[Any]) -> None:
        intro = "One file, to send or to put on any web space. The standings are always on it."
        super().__init__(session.window, "Publish a web page", "Save as…", intro=intro)
        game, form = session.campaign.game, Form()
        self._session, self._preferences, self._key = session, PreferenceFile(), f"publish {game.key}"
        self._ticked = dict(self._preferences.now.ticks.get(self._key, {}))
        ends = [
            (each.entry_id, f"The end of {each.label.lower()}") for each in game.milestones(session.state)
        ]
        self.as_of = Picker("As of", [(_NOW, "Now"), *reversed(ends)], _NOW)
        self.message = TextField("Message", placeholder="Optional, such as: No games on the 31st")
        self.ticks: dict[str, Tick] = {}
        self._grid, self._withheld = QGridLayout(), muted(wrap=True)
        form.add_row("As of", self.as_of)
        form.add_row("Message", self.message)
        self._parts = form.add_row("Parts", self._grid)
        self.body.addLayout(form)
        self.body.addWidget(self._withheld)
        self.body.addStretch(1)
        self.as_of.changed.connect(self._offer_parts)
        self._offer_parts()

    def confirm(self) -> None:
        campaign = self._session.campaign
        self._note_ticks()
        options = Publishing(tuple(name for name, on in self._ticked.items() if not on), self.message.value())

        def write(path: Path) -> None:
            about = campaign.game, self._state(), campaign.name, campaign.clock()
            write_web_page(*about, path, campaign.journal, options)

        if save_as(self._session, "Publish a web page", "", ".html", write):
            self._preferences.remember_ticks(self._key, self._ticked)
            self.accept()

    def _state(self) -> Any:
        campaign, chosen = self._session.campaign, self.as_of.value()
        if chosen in (_NOW, ""):
            return campaign.state
        return campaign.game.keep_secrets(campaign.state_after(chosen), campaign.state)

    def _note_ticks(self) -> None:
        self._ticked |= {name: tick.value() for name, tick in self.ticks.items()}

    def _offer_parts(self) -> None:
        campaign = self._session.campaign
        self._note_ticks()
        clear(self._grid)
        bulletin = bulletin_of(
            campaign.game, campaign.game.shown(self._state(), campaign.clock()), campaign.journal
        )
        self.ticks = {
            name: Tick(title, self._ticked.get(name, True)) for name, title in parts_of(bulletin).items()
        }
        for place, tick in enumerate(self.ticks.values()):
            self._grid.addWidget(tick, *divmod(place, 2))
        self._parts.set_visible(bool(self.ticks))
        self._withheld.show_text(bulletin.withheld)
        self.confirm_button.disable_because("" if self.as_of.value() else "Choose the time to publish as of.")
