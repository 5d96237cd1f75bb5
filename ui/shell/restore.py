"""Bringing a campaign back from one of its automatic backups."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign_manager import founding
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.backups import Backup, Backups
from campaign_manager.storage.file import Unreadable
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.dialog import Dialog, tell
from ui.widgets.layout import Card, add
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import banner

_COLUMNS: tuple[Column[Backup], ...] = (
    Column("Made", lambda b: local_time(b.label.made)),
    Column("Occasion", lambda b: b.label.occasion),
    Column("Stage", lambda b: b.label.period),
    Column("Entries", lambda b: b.label.entries, number=True),
    Column("Last entry", lambda b: b.label.latest, stretch=True, tooltip=lambda b: f"In “{b.label.name}”"),
)


class RestoreDialog(Dialog):
    """`why` is the reason that the file would not open, if it would not."""

    def __init__(self, parent: QWidget, path: Path, why: str = "") -> None:
        title = "This campaign cannot be opened" if why else "Restore a backup"
        intro = (
            "You can go back to a backup. The latest is selected. The file as it is now will be kept."
            if why
            else "The campaign as it is now is backed up first, so you can come back to it here."
        )
        super().__init__(parent, title, "Restore", intro=intro, width=820)
        self._path, self.outcome = path, ""
        empty = "There is no backup yet. One is made on opening, and at the end of each week or turn."
        self.table = RecordTable("Backups", _COLUMNS, lambda backup: backup.path, empty=empty)
        self.problem = banner(tone="bad")
        add(self.body, self.problem, (Card("", self.table, padding=GAP), 1))
        self.problem.show_text(why)
        self.table.set_rows(Backups(path).all())
        self.table.row_selected.connect(self._check)
        self.table.selectRow(0)
        self._check()
        self.resize(self.fitting(820, 480))

    def confirm(self) -> None:
        if (backup := self.table.current()) is None:
            return
        try:
            aside = founding.restore(self._path, backup)
        except UserError as error:
            self.problem.show_text(str(error))
            return
        self.outcome = f"Restored the backup of {local_time(backup.label.made)}."
        if aside:
            self.outcome += f" The file that would not open is kept as “{aside.name}”."
        self.accept()

    def _check(self) -> None:
        self.confirm_button.disable_because("" if self.table.current() else "Choose a backup.")


def offer_backup(parent: QWidget, path: Path, error: UserError) -> str:
    """Say why a file will not open. Returns words for what was restored, if anything was."""
    why = str(error)
    if not (isinstance(error, Unreadable) and error.offers_backup and Backups(path).all()):
        tell(parent, "This campaign cannot be opened", why)
        return ""
    dialog = RestoreDialog(parent, path, why)
    return dialog.outcome if dialog.ask() else ""
