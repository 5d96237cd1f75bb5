"""Where the app keeps what is not in a campaign file."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    """Backups, logs, preferences and the fleet library live here. It may not exist yet."""
    if chosen := os.environ.get("CAMPAIGN_MANAGER_HOME"):
        return Path(chosen)
    # Not platformdirs: every launch asks for this, and importing it takes 5 ms.
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/campaign-manager"
    variable, usual = (
        ("LOCALAPPDATA", "AppData/Local") if os.name == "nt" else ("XDG_DATA_HOME", ".local/share")
    )
    given = Path(os.environ.get(variable, ""))
    return (given if given.is_absolute() else Path.home() / usual) / "campaign-manager"


def log_folder() -> Path:
    return data_folder() / "logs"
