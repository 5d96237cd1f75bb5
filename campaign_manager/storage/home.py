"""Where the app keeps what is not in a campaign file."""

import os
import sys
from pathlib import Path

import msgspec
import platformdirs

_APP = "campaign-manager"


def data_folder() -> Path:
    """Backups, logs, preferences and the fleet library live here. It may not exist yet."""
    if chosen := os.environ.get("CAMPAIGN_MANAGER_HOME"):
        return Path(chosen)
    # platformdirs follows XDG_DATA_HOME on a Mac too. Only a terminal has it, so Finder's app would differ.
    if sys.platform == "darwin" and "XDG_DATA_HOME" in os.environ:
        return Path.home() / "Library/Application Support" / _APP
    return platformdirs.user_data_path(_APP, appauthor=False)


def log_folder() -> Path:
    return data_folder() / "logs"


def hashed_name(name: bytes) -> str:
    """A short name that is safe for a file."""
    import hashlib  # It loads OpenSSL, which opening a campaign does not need.

    return hashlib.sha256(name).hexdigest()[:12]


def preferences_path() -> Path:
    return data_folder() / "preferences.json"


class _Named(msgspec.Struct):
    scorekeeper: str | None = None


def scorekeeper_name() -> str:
    """The name that the window has asked for, if it has. Commands and scripts sign with it too."""
    try:
        return msgspec.json.decode(preferences_path().read_bytes(), type=_Named).scorekeeper or ""
    except (OSError, ValueError):
        return ""
