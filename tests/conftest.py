import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a data folder of its own, so none touches the user's backups or preferences."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CAMPAIGN_MANAGER_HOME", str(folder))
    return folder
