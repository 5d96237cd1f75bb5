"""Where an unexpected error's traceback goes, in place of the user's screen."""

import platform
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from campaign_manager import __version__
from campaign_manager.files import move
from campaign_manager.storage.home import log_folder

_LARGEST_LOG = 1_000_000


def log_error(error: BaseException) -> Path | None:
    """Write an error to the log, and return the log's path, or None if that failed too."""
    log = log_folder() / "errors.log"
    where = f"Campaign Manager {__version__}, Python {platform.python_version()}, {platform.platform()}"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            with suppress(PermissionError):  # it is open in an editor, and grows a little longer
                move(log, log.with_name("errors-older.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {where}\n")
            file.writelines([*traceback.format_exception(error), "\n"])
    except OSError:
        return None
    return log
