"""The members' private notes and details, as a sheet to type in."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtGui import QGuiApplication

from campaign_manager.exchange.members import MemberSheet
from campaign_manager.exchange.proposals import editing_of
from campaign_manager.games.common.members import PRIVATE_VIEW
from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import UserError
from ui.shell.session import Session
from ui.tables.editing_grid import EditingGrid
from ui.tables.naming import ask_heading, pop_up_columns
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, confirm
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.text import Label

_PRIVATE = "Only you see these. No published page, chat text or printed sheet shows them."


class MembersDialog(Dialog):
    """Edits wait until Save, which is one step to undo."""

    def __init__(self, session: Session[Any], player_id: str = "") -> None:
        super().__init__(session.window, "Members' private notes", "Save", intro=_PRIVATE, width=640)
        self._session = session
        members: Any = session.campaign.game.views[PRIVATE_VIEW].rows(session.state)
        self.sheet = MemberSheet(members)
        self.grid, self.status = EditingGrid("Members", self._keys), Label("", wrap=True)
        self.grid.cells.fixed = {0}
        self.add_button = Button("Add a column…", self._add_column, "quiet", "plus")
        self.columns_button = Button("Columns", self._column_menu, "quiet", "tables")
        paste = Button("Paste", self._paste, "quiet", tip="Cells from a spreadsheet, at the cursor (Ctrl+V)")
        tools = row(self.add_button, self.columns_button, paste, STRETCH, spacing=2)
        add(self.body, (Card("", tools, (self.grid, 1), padding=GAP), 1))
        self.footer.insertWidget(0, self.status, 99)
        self.resize(self.fitting(960, 560))
        self.grid.cells.typed.connect(lambda line, column, text: self._write({(line, column): text}))
        self.grid.typing.connect(lambda typing: self._offer_save(typing=typing))
        self._show()
        self.grid.go_to(next((at for at, each in enumerate(members) if each.player_id == player_id), 0), 1)
        self.grid.setFocus()

    def confirm(self) -> None:
        self.grid.finish_typing()
        actions = self.sheet.actions()
        if not actions or self._session.record(*actions, label="Edit the members' private notes"):
            self.accept()
        else:
            self.status.show_text(self._session.last_error, "bad")

    def reject(self) -> None:
        self.grid.finish_typing()
        lost = "What you typed is not saved yet."
        if not self.sheet.actions() or confirm(self, "Discard the edits?", lost, "Discard", danger=True):
            super().reject()

    def _keys(self) -> dict[str, Callable[[], object]]:
        def clear() -> None:
            self._write(dict.fromkeys(self.grid.chosen_cells(), ""))

        return {"Ctrl+C": self.grid.copy, "Ctrl+V": self._paste, "Del": clear, "Backspace": clear}

    def _write(self, cells: Mapping[tuple[int, int], str]) -> None:
        try:
            self.sheet.write(cells)
        except UserError as error:
            self.status.show_text(str(error), "bad")
        else:
            self._show()

    def _paste(self) -> None:
        self.grid.finish_typing()
        try:
            if text := QGuiApplication.clipboard().text().rstrip("\r\n"):
                self._write(self.grid.landing(text))
        except UserError as error:
            self.status.show_text(str(error), "bad")

    def _show(self) -> None:
        reshaped = self.sheet.headings != self.grid.cells.headings
        self.grid.cells.fill(list(self.sheet.headings), self.sheet.rows)
        self.grid.setRowHidden(len(self.sheet.rows), True)  # members join elsewhere
        if reshaped:
            self.grid.fit_columns(14 * GAP)
            self.grid.setColumnWidth(1, 34 * GAP)
        self.grid.viewport().update()
        self.columns_button.setVisible(len(self.sheet.headings) > 2)
        self._offer_save(typing=False)

    def _offer_save(self, *, typing: bool) -> None:
        changed = len(self.sheet.actions())
        sheet = "File > Import keeps a spreadsheet's other columns here."
        hint = f"Type in a cell. {sheet if self._session.campaign.game.editing else 'Cells can be pasted.'}"
        self.status.show_text(f"Changed for {counted(changed, 'member')}." if changed else hint, "muted")
        self.confirm_button.disable_because("" if changed or typing else "Nothing has been changed.")

    def _add_column(self) -> None:
        self._name_column(len(self.sheet.headings))

    def _column_menu(self) -> None:
        own = enumerate(self.sheet.headings[2:], 2)
        pop_up_columns(self.columns_button, own, self._name_column, lambda at: self._set_heading(at, ""))

    def _name_column(self, at: int) -> None:
        self.grid.finish_typing()
        game = self._session.campaign.game
        roster = editing_of(game).players if game.editing else None
        reserved = [column.title for column in roster.table.columns] if roster else []
        hint = "Such as Email, Chat name or Subs paid."
        if new := ask_heading(self, self.sheet.headings, at, reserved, hint):
            self._set_heading(at, new)
            self.grid.go_to(0, at)
            self.grid.setFocus()

    def _set_heading(self, at: int, heading: str) -> None:
        self.sheet.name_column(at, heading)
        self._show()
