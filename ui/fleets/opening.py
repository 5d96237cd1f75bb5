"""Opening the builder, even when its library is damaged."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import UserError
from campaign_manager.library import Library
from campaign_manager.storage.library import DamagedLibrary
from ui.fleets.page import BuilderPage
from ui.widgets.dialog import Dialog, tell
from ui.widgets.fields import Picker
from ui.widgets.text import muted

if TYPE_CHECKING:
    from ui.shell.window import Window


def open_builder(asking: "Window", path: Path | None = None) -> None:
    """There is one builder. A campaign keeps its window, and the builder gets another."""
    window = next((each for each in asking.desk.windows if each.builder), None)
    if window is None:
        window = asking.desk.new_window() if asking.page else asking
        if not _show(window, asking):
            if window is not asking:
                window.close()
            return
    if window is not asking:
        window.show()
        window.raise_()
        window.activateWindow()
    if path and window.builder:
        window.builder.commands.take_file(path)


def offer_backups(parent: QWidget, library: Library, why: str = "") -> str:
    """What was done, or nothing."""
    backups = library.file.backups()
    choices = [(str(each), f"{library.file.made(each).astimezone():%d %b %Y, %H:%M:%S}") for each in backups]
    choices.append(("-", "No backup: start with an empty library"))
    dialog = Dialog(parent, "Restore the fleet library", "Restore", intro=why)
    picker = Picker("Backup", choices, choices[0][0])
    dialog.body.addWidget(picker)
    dialog.body.addWidget(muted("The library as it is now is kept beside it, under another name.", wrap=True))
    if not (dialog.ask() and picker.value()):
        return ""
    aside = library.file.restore(None if picker.value() == "-" else Path(picker.value()))
    library.forget()
    return f"The library was restored.{f' The one before it is now {aside}' if aside.exists() else ''}"


def _show(window: "Window", asking: QWidget) -> bool:
    library, outcome = Library(), ""
    while True:
        try:
            library.fleets()
            with suppress(UserError):
                library.file.back_up()
            page = BuilderPage(window, library)
            break
        except DamagedLibrary as error:
            if not (outcome := offer_backups(asking, library, str(error))):
                return False
        except UserError as error:
            tell(asking, "The fleet library cannot be opened", str(error))
            return False
    window.show_builder(page)
    page.start_typing()
    if outcome:
        window.toasts.say(outcome, "good", lasting=True)
    if library.unreadable:
        kept = f"The library also keeps {counted(library.unreadable, 'fleet')} that this version cannot read."
        window.toasts.say(kept, "warning")
    return True
