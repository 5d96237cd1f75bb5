"""Where an unexpected error's traceback goes, in place of the user's screen."""

import traceback
from datetime import UTC, datetime
from pathlib import Path

from campaign_manager import __version__
from campaign_manager.storage.home import log_folder


def log_error(error: BaseException) -> Path | None:
    """The log that now holds it, or None if even that failed."""
    now = datetime.now(UTC)
    path = log_folder() / f"errors-{now:%Y-%m}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"\n{now.isoformat()} Campaign Manager {__version__}\n")
            traceback.print_exception(error, file=log)
    except OSError:
        return None
    return path
