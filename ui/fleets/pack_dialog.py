"""The table editor, on a pack of the player's own."""

from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.exchange.packs import write_pack
from campaign_manager.games.common.editing import PackEdit
from campaign_manager.journal.errors import UserError
from campaign_manager.library import rules_of
from ui.fleets.open_fleet import OpenFleet
from ui.shell import file_dialogs
from ui.tables.editor import PackEditor
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, confirm


class PackDialog(Dialog):
    enter_confirms = False  # it belongs to the grid

    def __init__(self, parent: QWidget, opened: OpenFleet[Any, Any]) -> None:
        intro = "Type in a cell, or paste from a spreadsheet. Fleets follow new prices, and lose no ship."
        super().__init__(parent, opened.pack.name, "Save", intro=intro, width=760)
        self._opened, self._rules = opened, rules_of(opened.fleet.game)
        # An edit of nothing fills in what the tables only imply, such as the list of houses.
        whole = self._rules.edited(opened.pack, PackEdit({}, opened.pack.invented))
        self.editor = PackEditor(self._rules.tables, whole)
        for place, page in enumerate(self.editor.draft.pages):
            # Dice tables are the league's affair, but they too must follow a renamed house.
            self.editor.tabs.setTabVisible(place, not page.table.dice)
        self.editor.show_table("ships")
        self.export_button = Button("Export workbook…", self._export, "quiet", "save")
        self.body.addWidget(self.editor, 1)
        self.footer.insertWidget(0, self.export_button)
        self.resize(self.fitting(1180, 760))
        self.editor.changed.connect(self._offer)
        self.editor.grid.setFocus()
        self._offer()

    def confirm(self) -> None:
        self.editor.grid.finish_typing()
        if why_not := self.editor.why_not():
            self.editor.notice.show_text(why_not)
            return
        pack, edit = self._opened.pack, self.editor.edit()
        try:
            self._opened.change_pack(self._rules.edited(pack, edit), edit.renamings)
        except UserError as error:
            self.editor.notice.show_text(str(error))
        else:
            self.accept()

    def reject(self) -> None:
        text = "The pack stays as it was."
        if not self.editor.draft.touched or confirm(
            self, "Discard your edits?", text, "Discard", danger=True
        ):
            super().reject()

    def _offer(self) -> None:
        self.confirm_button.disable_because(self.editor.why_not())
        self.export_button.disable_because("Save your edits first." if self.editor.draft.touched else "")

    def _export(self) -> None:
        pack = self._opened.pack
        if path := file_dialogs.file_to_save(self, "Export the pack", pack.name, ".xlsx"):
            write_pack(self._opened.fleet.game, self._rules.tables, pack, path)
            self.intro.show_text(f"Saved {path}", "good")
