"""Where the app keeps what is not in a campaign file."""

import os
from pathlib import Path


def data_folder() -> Path:
    """Backups, logs and preferences live here. It may not exist yet."""
    if chosen := os.environ.get("CAMPAIGN_MANAGER_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("campaign-manager", appauthor=False)
