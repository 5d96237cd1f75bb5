"""One window's open campaign: all that a screen or a dialog needs of the shell."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from campaign_manager.journal.correction import Change
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import S
from ui.shell.recorder import Recorder


class Prefill(Record):
    """A new campaign that follows from another, such as the next season."""

    name: str
    # Given the name, the actions that open the file in place of a pack's. No pack is then asked for.
    opening: Callable[[str], Sequence[Action]] | None = None
    carried: Any = None  # for the game's own page


class Session(Recorder[S]):
    """Adds to recording the ways to open a form, a correction, a sheet or another screen."""

    screen_wanted = Signal(str, str)
    form_wanted = Signal(object)  # a draft of an action
    entry_edit_wanted = Signal(str)
    file_wanted = Signal(object)
    new_campaign_wanted = Signal(object)
    builder_wanted = Signal(object)

    def ask(self, draft: Action) -> None:
        """Open the game's form for that kind of action, filled in as far as the draft is."""
        self.form_wanted.emit(draft)

    def edit_entry(self, entry_id: str) -> None:
        """Ask what an entry should have been, and preview that correction."""
        self.entry_edit_wanted.emit(entry_id)

    def correct(self, change: Change) -> bool:
        """Show what a correction would do, ask for its reason, and commit it if the user agrees."""
        from ui.shell.correction import CorrectionDialog

        try:
            dialog = CorrectionDialog(self, change)
        except UserError as error:
            self.notify(str(error), "bad")
            return False
        return dialog.ask()

    def print_document(self, name: str, state: Any = None, only: str = "") -> None:
        """Open the print preview, of the present unless another state is given."""
        from ui.shell.printing import preview_document

        preview_document(self, name, self.state if state is None else state, only)

    def go_to(self, screen_key: str, subject: str = "") -> None:
        """Show a screen, which is then asked to `show_subject`."""
        self.screen_wanted.emit(screen_key, subject)

    def open_file(self, path: Path) -> None:
        self.file_wanted.emit(path)

    def new_campaign(self, prefill: Prefill) -> None:
        """Open the new-campaign flow for this game, filled in."""
        self.new_campaign_wanted.emit(prefill)

    def work_in_builder(self, work: Callable[[Any], None]) -> None:
        """Open the fleet builder, and call `work` with its page if it opened."""
        self.builder_wanted.emit(work)
