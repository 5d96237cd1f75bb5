"""One window's open campaign: all that a screen or a dialog needs of the shell."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.journal.correction import Change
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.own_steps import last_own, last_taking_back, taking_back
from campaign_manager.journal.records import Action, Record, Step
from campaign_manager.journal.rules import S
from ui.shell.recorder import Recorder


class Prefill(Record):
    """A new campaign that follows from another, such as the next season."""

    name: str
    # Given the name, the actions that open the file in place of a pack's. No pack is then asked for.
    opening: Callable[[str], Sequence[Action]] | None = None
    carried: Any = None  # for the game's own page
    members: tuple[Any, ...] = ()  # rows of the game's table of players, for their private details


class Session(Recorder[S]):
    """Adds to recording the ways to open a form, a correction, a sheet or another screen."""

    screen_wanted = Signal(str, str)
    form_wanted = Signal(object)  # a draft of an action
    entry_edit_wanted = Signal(str)
    rewind_wanted = Signal(str)  # the id of an entry of play
    file_wanted = Signal(object)
    new_campaign_wanted = Signal(object)
    builder_wanted = Signal(object)
    closing = Signal()

    def close(self) -> None:
        self.closing.emit()
        super().close()

    def ask(self, draft: Action) -> None:
        """Open the game's form for that kind of action, filled in as far as the draft is."""
        self.form_wanted.emit(draft)

    def edit_entry(self, entry_id: str) -> None:
        """Ask what an entry should have been, and preview that correction."""
        self.entry_edit_wanted.emit(entry_id)

    def correct(self, change: Change, over: QWidget | None = None) -> bool:
        """Show what a correction would do, ask for its reason, and commit it if the user agrees."""
        from ui.shell.correction import CorrectionDialog

        self.last_error = ""
        try:
            dialog = CorrectionDialog(self, change)
        except UserError as error:
            self.last_error = str(error)
            self.notify(self.last_error, "bad")
            return False
        if over:
            dialog.setParent(over, dialog.windowFlags())
        return dialog.ask()

    def to_undo(self) -> Step | None:
        """The latest step of the person at this window."""
        return last_own(self.campaign.journal, self.campaign.author)

    def to_redo(self) -> Step | None:
        journal = self.campaign.journal
        if undoing := last_taking_back(journal, self.campaign.author):
            return next(step for step in reversed(journal.done) if step.id == undoing.target)
        # An undo by correction that was itself undone is not offered again: Undo does that.
        return step if (step := journal.redoable) and not step.target else None

    def undo(self) -> bool:
        """Take back one's own last step. If someone has entered something since, preview what follows."""
        journal, step = self.campaign.journal, self.to_undo()
        if step is journal.undoable:
            return self.write(self.campaign.undo)
        if step is None:
            self.notify("You have entered nothing that can be undone.")
            return False
        return self.correct(taking_back(journal, step))

    def redo(self) -> bool:
        by_correction = last_taking_back(self.campaign.journal, self.campaign.author)
        return self.write(self.campaign.undo if by_correction else self.campaign.redo)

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
        """Open the new-campaign flow for this game, filled in. The members' details go along."""
        from campaign_manager.exchange.founders import members_to_carry

        self.new_campaign_wanted.emit(
            replace(prefill, members=members_to_carry(self.campaign.game, self.state))
        )

    def work_in_builder(self, work: Callable[[Any], None]) -> None:
        """Open the fleet builder, and call `work` with its page if it opened."""
        self.builder_wanted.emit(work)
