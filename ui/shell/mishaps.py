"""An unexpected error: a plain message, the details in a log, and the campaign still open."""

import platform
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from campaign_manager import __version__
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.home import log_folder
from ui.widgets.dialog import tell

_LARGEST_LOG = 1_000_000
_showing: set[str] = set()


def report(error: BaseException) -> None:
    """The message waits for the event loop, as the error may have come in the middle of painting."""
    if isinstance(error, UserError):
        title, text = "That could not be done", str(error)
    else:
        title = "Something went wrong"
        text = "That did not work, through a fault in Campaign Manager. Everything that was recorded is safe."
        with suppress(OSError):
            text += f"\n\nIf you report it, please send this file:\n{_write_log(error)}"
    if not _showing:  # a fault that repeats must not bury the window in messages
        _showing.add(title)
        QTimer.singleShot(0, lambda: _show(title, text))


def _show(title: str, text: str) -> None:
    try:
        tell(QApplication.activeWindow(), title, text)
    finally:
        _showing.clear()


def _write_log(error: BaseException) -> Path:
    log = log_folder() / "errors.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > _LARGEST_LOG:
        log.replace(log.with_name("errors-older.log"))
    where = f"Campaign Manager {__version__}, Python {platform.python_version()}, {platform.platform()}"
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {where}\n")
        file.writelines([*traceback.format_exception(error), "\n"])
    return log
