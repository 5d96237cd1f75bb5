import sys

import pytest

from campaign_manager.storage.home import data_folder


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's")
@pytest.mark.parametrize(
    ("given", "folder"),
    [("", "/home/a/.local/share"), ("not/absolute", "/home/a/.local/share"), ("/data", "/data")],
)
def test_the_data_folder_follows_the_xdg_convention(monkeypatch, given, folder):
    monkeypatch.delenv("CAMPAIGN_MANAGER_HOME")
    monkeypatch.setenv("HOME", "/home/a")
    monkeypatch.setenv("XDG_DATA_HOME", given)
    assert str(data_folder()) == f"{folder}/campaign-manager"


def test_a_mac_keeps_its_folder_whatever_a_terminal_has_set(monkeypatch):
    monkeypatch.delenv("CAMPAIGN_MANAGER_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "/data")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder().parts[-3:] == ("Library", "Application Support", "campaign-manager")
