"""Files of the format before this one, and files that a later version wrote."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from campaign_manager import founding
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.decision import Refused
from campaign_manager.storage import migrations
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import CampaignFile, Newer, NotSaved
from tests.support.kept_files import FOLDER
from tests.support.silent_death.league import Club


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(FOLDER / "silent-death-format-1g.campaign", tmp_path / "old.campaign")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def columns(path):
    query = "SELECT t.name, c.name, c.type, c.[notnull] FROM sqlite_master t, pragma_table_info(t.name) c"
    return sorted(sql(path, query))


def test_reading_copying_and_a_refused_action_leave_an_old_file_as_it_is(old, tmp_path):
    before, league = old.read_bytes(), Campaign.open(old)
    for words in (
        ["show", old, "history"],
        ["verify", old],
        ["print", old, "standings", "-o", tmp_path / "a.pdf"],
    ):
        assert main(list(map(str, words))) == 0
    league.save_copy(tmp_path / "copy.campaign")
    with pytest.raises(Refused):
        league.record(do.BuyChallenge("Zed"))
    assert old.read_bytes() == before
    assert Campaign.open(tmp_path / "copy.campaign").id == league.id == league.journal.steps[0].id


def test_the_first_write_backs_an_old_file_up_and_upgrades_it_once(old, tmp_path):
    league, watching = Campaign.open(old), Campaign.open(old)
    steps = list(league.journal.steps)
    league.back_up("Opened")
    league.record(do.Adjust("Ash", 1, "Painted"))
    league.record(do.Adjust("Ash", 1, "Painted"))
    backup, _ = Backups(old).all()
    assert (backup.label.occasion, backup.label.milestone) == ("Before upgrading from format 1", True)
    assert (CampaignFile(backup.path).version(), Campaign.open(backup.path).journal.steps) == (1, steps)
    assert watching.refresh()
    assert watching.journal.steps == Campaign.open(old).journal.steps == league.journal.steps
    assert columns(old) == columns(Club(tmp_path).path)


def test_an_upgrade_that_fails_leaves_the_file_as_it_was(old, monkeypatch):
    monkeypatch.setattr(migrations, "_TO_FORMAT_2", (*migrations._TO_FORMAT_2, "not SQL"))
    before, league = old.read_bytes(), Campaign.open(old)
    with pytest.raises(NotSaved):
        league.record(do.Adjust("Ash", 1, "Painted"))
    assert old.read_bytes() == before
    assert league.journal.steps == Campaign.open(old).journal.steps


def test_an_old_file_is_not_upgraded_without_its_backup(old, home):
    (home / "backups").write_text("In the way")
    before = old.read_bytes()
    with pytest.raises(NotSaved, match="could not be written"):
        Campaign.open(old).record(do.Adjust("Ash", 1, "Painted"))
    assert old.read_bytes() == before


LAST_ENTRY, LAST_EFFECT = (f"WHERE number = (SELECT max(number) FROM {t})" for t in ("entry", "effect"))


@pytest.mark.parametrize(
    "later",
    [
        "PRAGMA user_version = 3",
        "UPDATE campaign SET game = 'chess'",
        "UPDATE step SET kind = 'rewind' WHERE number = 2",
        f"UPDATE entry SET how = 'swap' {LAST_ENTRY}",
        f"UPDATE entry SET action = json_set(action, '$.do', 'gift') {LAST_ENTRY}",
        f"UPDATE entry SET action = json_set(action, '$.doubled', 1) {LAST_ENTRY}",
        f"UPDATE entry SET author = json_object('via', 'watch') {LAST_ENTRY}",
        f"UPDATE effect SET data = json_set(data, '$.effect', 'gifted') {LAST_EFFECT}",
        f"UPDATE effect SET data = json_set(data, '$.doubled', 1) {LAST_EFFECT}",
        "UPDATE effect SET data = json_set(data, '$.settings.tax', 5) WHERE data LIKE '%\"settings\"%'",
        "UPDATE effect SET data = json_set(data, '$.pack.ships[0].cloak', 1) WHERE data LIKE '%\"ships\"%'",
    ],
)
def test_what_this_version_does_not_know_is_called_newer_and_no_backup_is_offered(tmp_path, later, capsys):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.ChangeSettings({"budget": 400}))
    club.give("Ash", 5)
    club.campaign.back_up("Opened")
    sql(club.path, later)
    before = club.path.read_bytes()
    assert main(["show", str(club.path), "standings"]) == 2
    said = capsys.readouterr().err
    assert "made by a newer version" in said and "update the app" in said and "backup" not in said
    with pytest.raises(Newer):
        founding.restore(club.path, Backups(club.path).all()[0])
    assert club.path.read_bytes() == before


def test_a_field_that_is_spelled_out_with_its_default_is_no_sign_of_a_newer_version(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.challenge("Ash", "Bolt")
    sql(club.path, f"UPDATE entry SET action = json_set(action, '$.multiplayer', json('false')) {LAST_ENTRY}")
    assert Campaign.open(club.path).journal.steps == club.campaign.journal.steps
