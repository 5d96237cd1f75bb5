"""Sending a campaign's data out: files to save, and text for a chat."""

from typing import Any

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.chat import LONGEST_MESSAGE, Message, messages
from campaign_manager.exchange.digest import digest
from campaign_manager.exchange.exports import Export, exports
from campaign_manager.games.common.bulletin import Section
from ui.shell.session import Session
from ui.tables.saving import save_as
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.form import Form
from ui.widgets.layout import Card, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

_FORMATS = {".xlsx": "Workbook (xlsx)", ".csv": "CSV", ".jsonl": "JSON Lines", ".ics": "Calendar (ics)"}


class ExportDialog(Dialog):
    def __init__(self, session: Session[Any], first: str = "") -> None:
        super().__init__(session.window, "Export", "Save as…", intro="For a spreadsheet, or another program.")
        self._session, self._offered, form = session, _exports(session), Form()
        choices = [(name, export.title) for name, export in self._offered.items()]
        self.what = Picker("What", choices, first if first in self._offered else "standings")
        self.format = Picker("Format")
        form.add_row("What", self.what)
        form.add_row("Format", self.format)
        self.body.addLayout(form)
        self.what.changed.connect(self._offer_formats)
        self.format.changed.connect(self._check)
        self._offer_formats()

    def confirm(self) -> None:
        name = self.what.value()
        if save_as(self._session, "Export", name, self.format.value(), self._offered[name].write):
            self.accept()

    def _offer_formats(self) -> None:
        if export := self._offered.get(self.what.value()):
            chosen = self.format.value()
            self.format.set_choices((suffix, _FORMATS[suffix]) for suffix in export.suffixes)
            self.format.set_value(chosen if chosen in export.suffixes else export.suffixes[0])
        self._check()

    def _check(self) -> None:
        ready = self.what.value() and self.format.value()
        self.confirm_button.disable_because("" if ready else "Choose what to export, and its format.")


def _screen_of(section: Section) -> str:
    """The key of the screen that shows the same news."""
    if section.grid or section.results:
        return "standings" if section.grid else "battles"
    return "fleets" if section.groups and not section.first_open else "-"


class ChatDialog(Dialog):
    """Offers messages to copy. It stays open, since a night's news is often several."""

    def __init__(self, session: Session[Any], screen: str = "") -> None:
        intro = "Written for Discord. Choose a message, copy it, and paste it into the chat."
        super().__init__(session.window, "Copy for a chat", "Copy", intro=intro, cancel="Close", width=840)
        campaign, period = session.campaign, session.campaign.game.period(session.state)
        offered, start = digest(campaign.game, session.state, campaign.name, campaign.journal), None
        for section in bulletin_of(campaign.game, session.state, campaign.journal).sections:
            found = messages(section, campaign.name, period) if section.chat else []
            if found and start is None and _screen_of(section) == screen:
                start = len(offered)
            offered += found
        columns: list[Column[Message]] = [Column("Message", lambda message: message.full_title, stretch=True)]
        self.list = RecordTable("Messages", columns, empty="There is no news yet.")
        self.text, self.status = QPlainTextEdit(readOnly=True, tabChangesFocus=True), muted()
        self.text.setAccessibleName("The message")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.body.addLayout(row((Card("", self.list, padding=GAP), 1), (self.text, 2), spacing=2 * GAP), 1)
        self.footer.insertWidget(0, self.status, 99)
        self.resize(self.fitting(840, 520))
        self.list.row_selected.connect(self._show)
        self.list.row_activated.connect(self.confirm)
        self.list.set_rows(offered)
        self.list.selectRow(start or 0)
        self._show(self.list.current())

    def confirm(self) -> None:
        if message := self.list.current():
            QGuiApplication.clipboard().setText(message.text)
            self.status.show_text(f"Copied: {message.full_title}", "good")

    def _show(self, message: Message | None) -> None:
        self.text.setPlainText(message.text if message else "")
        self.status.setText(f"{len(message.text):,} of {LONGEST_MESSAGE:,} letters" if message else "")
        self.status.set_tone("muted")
        self.confirm_button.disable_because("" if message else "There is nothing to copy yet.")


def export_pack(session: Session[Any]) -> None:
    save_as(session, "Export the tables", "pack", ".xlsx", _exports(session)["pack"].write)


def _exports(session: Session[Any]) -> dict[str, Export]:
    campaign = session.campaign
    return exports(campaign.game, campaign.views(), campaign.state, campaign.journal)
