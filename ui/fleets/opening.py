"""Opening the builder, even when its library is damaged."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import UserError
from campaign_manager.library import Library
from campaign_manager.storage.library import DamagedLibrary
from ui.fleets.page import BuilderPage
from ui.fleets.restoring import offer_backups
from ui.shell.preferences import PreferenceFile
from ui.shell.toasts import Toasts
from ui.widgets.dialog import tell


def open_builder(
    asking: QWidget, toasts: Toasts, preferences: PreferenceFile, show: Callable[[BuilderPage], None]
) -> None:
    """Make the builder's page and `show` it, unless its library cannot be opened."""
    library, outcome = Library(), ""
    while True:
        try:
            library.fleets()
            with suppress(UserError):
                library.file.back_up()
            page = BuilderPage(library, toasts, preferences)
            break
        except DamagedLibrary as error:
            if not (outcome := offer_backups(asking, library, str(error))):
                return
        except UserError as error:
            tell(asking, "The fleet library cannot be opened", str(error))
            return
    show(page)
    page.start_typing()
    if outcome:
        toasts.say(outcome, "good", lasting=True)
    if library.unreadable:
        kept = f"The library also keeps {counted(library.unreadable, 'fleet')} that this version cannot read."
        toasts.say(kept, "warning")
