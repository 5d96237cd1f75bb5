"""An unexpected error: a plain message, the details in a log, and the campaign still open."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from campaign_manager.journal.errors import UserError
from campaign_manager.storage.error_log import log_error
from ui.widgets.dialog import tell

_showing: set[str] = set()


def report(error: BaseException) -> None:
    """Log an error and tell the user, once back in the event loop: it may have come while painting."""
    if isinstance(error, UserError):
        title, text = "That could not be done", str(error)
    else:
        title = "Something went wrong"
        text = "That did not work, through a fault in Campaign Manager. Everything that was recorded is safe."
        if log := log_error(error):
            text += f"\n\nIf you report it, please send this file:\n{log}"
    if not _showing:  # a fault that repeats must not bury the window in messages
        _showing.add(title)
        QTimer.singleShot(0, lambda: _show(title, text))


def _show(title: str, text: str) -> None:
    try:
        tell(QApplication.activeWindow(), title, text)
    finally:
        _showing.clear()
