"""Rewinding: the game's own screens, as they stood before an entry, in which to play it otherwise."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import UserError
from campaign_manager.rewinding import Rehearsal, rewind
from ui.phones import PHONES
from ui.shell.plug import HISTORY, Command
from ui.shell.popup import fill_menu
from ui.shell.session import Session
from ui.shell.toasts import Toasts
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.layout import divider
from ui.widgets.text import ElidedLabel
from ui.window.campaign_page import CampaignPage
from ui.window.requests import Requests


def offer_rewind(session: Session[Any], entry_id: str) -> None:
    with TemporaryDirectory(prefix="campaign-manager-rewind-", ignore_cleanup_errors=True) as folder:
        try:
            rehearsal = Rehearsal(session.campaign, entry_id, Path(folder) / "Rewind.campaign")
        except UserError as error:
            session.notify(str(error), "bad")
            return
        dialog = RewindDialog(session, rehearsal)
        rewound = dialog.ask()
        dialog.page.leave()
        if rewound:  # play goes on from there
            session.go_to(next(iter(dialog.page.specs)), dialog.page.game_ui.game_of(rehearsal.entry))


class RewindDialog(Dialog):
    """Nothing here reaches the campaign until the preview of the replay is accepted."""

    def __init__(self, session: Session[Any], rehearsal: Rehearsal[Any]) -> None:
        super().__init__(session.window, "Rewind", "Preview the replay", width=880)
        self._session, self._rehearsal, self._toasts = session, rehearsal, Toasts(self, self._notice_ground)
        self.page = page = CampaignPage(self, Requests(self), rehearsal, demo=False)
        self.status, self._more = ElidedLabel("", "strong"), QMenu(self)
        more = Button(page.game_ui.menu.replace("&", ""), kind="quiet")
        more.setMenu(self._more)
        self._more.aboutToShow.connect(self._list_commands)
        self.heading.hide()
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._frame.setSpacing(0)
        self.footer.setContentsMargins(2 * GAP, GAP // 2, 2 * GAP, GAP // 2)
        self.footer.insertWidget(0, self.status, 99)
        self.footer.insertWidget(1, more)
        self.body.setSpacing(0)
        self.body.addWidget(page, 1)
        self.body.addWidget(divider())
        for needs_the_real_file in (page.tabs[HISTORY.key], page.tabs[PHONES.key], page.finder):
            needs_the_real_file.hide()
        page.setAcceptDrops(False)
        page.session.noticed.connect(self._toasts.say)
        page.session.changed.connect(self._show_status)
        for keys in {command.shortcut for command in self._commands() if command.shortcut}:
            QShortcut(QKeySequence(keys), self, autoRepeat=False).activated.connect(
                partial(self._press, keys)
            )
        self.setMinimumHeight(500)
        self.resize(self.fitting(1280, 760))
        page.show_screen(next(iter(page.specs)), page.game_ui.game_of(rehearsal.entry))
        self._show_status()

    def confirm(self) -> None:
        try:
            change = rewind(self._session.campaign, self._rehearsal.entry.id, self._rehearsal.played())
        except UserError as error:
            self._toasts.say(str(error), "bad")
            return
        if self._session.correct(change, self):
            self.accept()
        elif self._session.last_error:
            self._toasts.say(self._session.last_error, "bad")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Escape belong to the board."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            super().keyPressEvent(event)

    def _grow(self) -> None:
        """A game's screens shrink to fit, as in the window. Growing would push the buttons out of sight."""

    def _notice_ground(self) -> QWidget:
        return self.page.screen_shown().notice_ground or self.page

    def _show_status(self) -> None:
        played, was = self._rehearsal.played(), f"“{self._rehearsal.entry.summary}”"
        self.status.setText(
            f"{counted(len(played), 'action')} played in place of {was}"
            if played
            else f"Play what should have happened, in place of {was}"
        )
        self.confirm_button.set_text("Preview the replay" if played else "Preview it left out")

    def _commands(self) -> list[Command]:
        session = self.page.session
        own = [Command("Undo", session.undo, "Ctrl+Z"), Command("Redo", session.redo, "Ctrl+Shift+Z")]
        return [*own, *self.page.game_ui.commands(session)]

    def _list_commands(self) -> None:
        self._more.clear()
        fill_menu(self._more, self._commands())

    def _press(self, keys: str) -> None:
        for command in (each for each in self._commands() if each.shortcut == keys):
            if command.why_not:
                self._toasts.say(command.why_not)
            else:
                command.run()
