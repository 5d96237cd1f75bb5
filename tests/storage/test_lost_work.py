"""A file that goes back in time, is locked, or leaves a journal behind."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from campaign_manager import founding
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.missing import find_missing, let_go
from campaign_manager.storage import file
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import NotSaved
from campaign_manager.storage.library import LibraryFile
from tests.support.copies import second_laptop
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


@pytest.fixture
def go_back(club, tmp_path):
    """Puts the campaign as it was at the start of the test in its file's place."""
    older = shutil.copyfile(club.path, tmp_path / "older")
    return lambda: shutil.copyfile(older, club.path)


def command(capsys, *words):
    status = main(list(map(str, words)))
    return status, capsys.readouterr().err


def test_a_command_warns_of_an_older_copy_and_its_merge_brings_everything_back(
    club, go_back, tmp_path, capsys
):
    (script := tmp_path / "a.jsonl").write_text(
        '{"do": "adjust", "player": "Ash", "cp": 1, "reason": "A"}\n' * 20, encoding="utf-8"
    )
    assert command(capsys, "record", club.path, script) == (0, "")
    go_back()
    status, said = command(capsys, "show", club.path, "standings")
    assert (status, "20 steps" in said) == (0, True)
    backup = said.split('merge "')[1].split('"')[2]
    assert command(capsys, "merge", club.path, backup) == (0, "")
    club.reopen()
    assert club.cp("Ash") == 45


def test_after_a_crash_with_no_backup_the_last_step_is_still_missed(club, go_back, capsys):
    club.give("Ash", 5)
    go_back()
    assert "no backup holds it" in command(capsys, "verify", club.path)[1]
    assert command(capsys, "restore", club.path, "--let-go") == (0, "")
    assert command(capsys, "verify", club.path) == (0, "")


def test_going_back_to_a_backup_is_a_choice_and_brings_no_warning(club, capsys):
    club.close_week()
    club.give("Ash", 5)
    assert command(capsys, "restore", club.path, 1) == (0, "")


def rescued_cp(club):
    states = (Campaign.open(backup.path).state for backup in Backups(club.path).all())
    return {next(iter(state.players.values())).cp for state in states}


def back_up_often(club):
    for _ in range(14):
        club.give("Bolt", 1)
        club.campaign.back_up("Opened")


def test_a_backup_with_steps_that_the_campaign_lacks_stays_until_they_are_let_go(club, go_back):
    for cp in (1, 2, 3):
        club.give("Ash", cp)
        go_back()
        club.campaign.refresh()
    back_up_often(club)
    assert rescued_cp(club) == {25, 26, 27, 28}
    while missing := find_missing(club.campaign):
        let_go(club.campaign, missing)
    back_up_often(club)
    assert rescued_cp(club) == {25, 28}


@pytest.mark.parametrize(
    "name", ["league (Slate's conflicted copy)", "league.sync-conflict-2026", "league-LAPTOP"]
)
def test_a_conflicted_copy_beside_the_file_is_found_and_its_work_named(club, name):
    theirs = second_laptop(club, name)
    Club(club.path.parent, file="league of others.campaign")
    assert find_missing(club.campaign) is None
    theirs.do(do.BuyChallenge("Bolt"))
    missing = find_missing(club.campaign)
    assert (missing.path, "Bolt buys" in missing.words) == (theirs.path, True)


def test_busy_newer_missing_and_damaged_are_told_apart(club, capsys, monkeypatch):
    monkeypatch.setattr(file, "_WAIT_SECONDS", 0)
    club.close_week()
    club.give("Ash", 5)
    whole = club.path.read_bytes()

    def told():
        status, said = command(capsys, "show", club.path, "standings")
        assert status == 2
        return [
            word
            for word in ("busy", "newer", "not exist", "damaged", "To go back")
            if word in said.replace(str(club.path), "")
        ]

    with closing(sqlite3.connect(club.path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert told() == ["busy"]
        assert command(capsys, "restore", club.path, 1)[0] == 2
        db.execute("ROLLBACK")
        assert club.path.read_bytes() == whole
        db.execute("PRAGMA user_version = 9")
    assert told() == ["newer"]
    club.path.write_bytes(bytes(99) + whole[99:])
    assert told() == ["damaged", "To go back"]
    club.path.unlink()
    assert told() == ["not exist", "To go back"]


def test_a_write_waits_for_a_reader_to_finish_and_the_wait_can_be_ended(club):
    with closing(sqlite3.connect(club.path)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM step").fetchall()
        club.campaign.file.on_wait = lambda share: False
        with pytest.raises(NotSaved, match="is busy"):
            club.give("Ash", 1)
        club.campaign.file.on_wait = lambda share: db.rollback()
        club.give("Ash", 5)
    club.reopen()
    assert club.cp("Ash") == 30


def leave_a_journal(path):
    """Delete the file in the middle of a write that has already reached the disk."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE entry SET summary = summary || zeroblob(9000)")
        journal = Path(f"{path}-journal").read_bytes()
    path.unlink()
    Path(f"{path}-journal").write_bytes(journal)


@pytest.mark.parametrize(
    "put_back",
    [
        lambda club: founding.restore(club.path, Backups(club.path).all()[0]),
        lambda club: club.campaign.save_copy(club.path),
        lambda club: Club(club.path.parent, "Ash", "Bolt"),
    ],
)
def test_a_journal_that_a_deleted_file_left_behind_never_ruins_the_next(club, put_back):
    club.campaign.back_up("Opened")
    for _ in range(40):
        club.give("Bolt", 1)
    leave_a_journal(club.path)
    put_back(club)
    club.reopen()
    club.give("Ash", 1)
    assert (club.campaign.file.faults(), club.cp("Ash")) == ([], 26)


def test_every_connection_that_writes_is_durable(club, monkeypatch):
    settings, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def backup(self, target, **options):
            note(target)
            super().backup(target, **options)

        def close(self):
            if self.total_changes:
                note(self)
            super().close()

    def note(db):
        settings.append(
            tuple(db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync"))
        )

    monkeypatch.setattr(sqlite3, "connect", lambda *given, **more: connect(*given, **more, factory=Watched))
    club.close_week()
    LibraryFile().add_fleet("silent-death", "{}")
    LibraryFile().back_up()
    assert settings == [(3, 1)] * 4


def test_letting_go_spares_other_work_that_the_warning_did_not_name(club, go_back, tmp_path, capsys):
    for points in (7, 8):
        line = f'{{"do": "adjust", "player": "Ash", "cp": {points}, "reason": "A"}}'
        (script := tmp_path / "a.jsonl").write_text(line, encoding="utf-8")
        command(capsys, "record", club.path, script)
        go_back()
    assert "+8 CP" in command(capsys, "verify", club.path)[1]
    command(capsys, "restore", club.path, "--let-go")
    assert "+7 CP" in command(capsys, "verify", club.path)[1]
