"""Windows's paths and errors, given to the code on whatever system runs the tests."""

import errno
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest
from python_calamine import CalamineWorkbook

from campaign_manager import file_names, files, founding
from campaign_manager.campaign import Campaign
from campaign_manager.cli import run
from campaign_manager.exchange.writing import OutSheet, write_sheets
from campaign_manager.file_names import safe_stem, same_file
from campaign_manager.journal.errors import BadInput
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import sqlite_uri
from campaign_manager.storage.keys import Keys
from campaign_manager.storage.library import LibraryFile
from tests.support.silent_death.league import Club

PATHS = [
    r"\\server\share\Club night\Łódź #1 100%.campaign",
    r"\\?\C:\Clubs\winter.campaign",
    r"\\?\UNC\server\share\winter.campaign",
    r"C:\Clubs\winter.campaign",
]
HELD = "another program has it open.*Close it in the other program"


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt")


@pytest.fixture
def on_windows(monkeypatch):
    for module in (files, file_names):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


@pytest.fixture
def hold(monkeypatch):
    """Makes a method of `Path` fail so many times as on Windows, for the paths that `when` picks."""
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda seconds: None))

    def held(method, when=lambda *paths: True, times=1000, number=32):
        real, refusals = getattr(Path, method), []

        def refusing(*paths, **options):
            if len(refusals) < times and when(*paths):
                refusals.append(error := PermissionError(errno.EACCES, "Access is denied"))
                error.winerror = number
                raise error
            return real(*paths, **options)

        monkeypatch.setattr(Path, method, refusing)
        return refusals

    return held


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("path", PATHS)
def test_sqlite_is_given_no_host_and_the_path_as_windows_writes_it(path):
    uri = urlsplit(sqlite_uri(PureWindowsPath(path), "rw"))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", path, "mode=rw")


@pytest.mark.skipif(sys.platform == "win32", reason="here these are only odd names of files")
@pytest.mark.parametrize("path", PATHS)
def test_sqlite_hands_that_very_path_to_the_system(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(sqlite_uri(PureWindowsPath(path), "rwc"), uri=True)) as db:
        db.execute("CREATE TABLE t (x)")
    assert (tmp_path / PurePosixPath(path)).is_file()


@pytest.mark.parametrize("number", [5, 32, 33])
def test_a_file_that_the_antivirus_holds_for_a_moment_is_saved(club, tmp_path, hold, number):
    refusals = hold("replace", times=3, number=number)
    club.campaign.save_copy(tmp_path / "copy.campaign")
    assert len(refusals) == 3
    assert Campaign.open(tmp_path / "copy.campaign").journal.head == club.campaign.journal.head


def test_a_workbook_that_is_open_in_excel_is_named_and_left_whole(club, tmp_path, hold, capsys):
    (out := tmp_path / "standings.xlsx").write_text("earlier")
    before, refusals = contents(tmp_path), hold("replace", lambda draft, target: target == out, number=5)
    assert run(["export", str(club.path), "standings", "-o", str(out)], None) == 2
    assert (
        "standings.xlsx: another program has it open, or it is read-only. Close it" in capsys.readouterr().err
    )
    assert 1 < len(refusals) < 20
    assert contents(tmp_path) == before


def test_any_other_refusal_is_told_at_once(tmp_path, hold):
    refusals = hold("replace", number=19)  # the stick is write-protected
    with pytest.raises(BadInput, match="Access is denied"), files.replacing(tmp_path / "x.pdf"):
        pass
    assert len(refusals) == 1


def test_a_copy_that_cannot_take_a_files_place_leaves_that_file_its_journal(club, tmp_path, hold):
    (other := tmp_path / "other.campaign").write_text("half written")
    (tmp_path / "other.campaign-journal").write_text("what mends it")
    before = contents(tmp_path)
    hold("replace", lambda source, target: target == other)
    with pytest.raises(BadInput, match=HELD):
        club.campaign.save_copy(other)
    assert contents(tmp_path) == before


def test_a_restore_that_is_held_up_puts_the_damaged_file_back(club, tmp_path, hold):
    club.campaign.back_up("Opened")
    club.path.write_text("ruined")
    before = contents(tmp_path)
    hold("replace", lambda source, target: source.suffix == ".unfinished" and target == club.path)
    with pytest.raises(BadInput, match=HELD):
        founding.restore(club.path, Backups(club.path).all()[0])
    assert contents(tmp_path) == before


def test_a_restore_of_the_fleet_library_that_is_held_up_keeps_the_fleets(hold):
    library = LibraryFile()
    library.save_owned("silent-death", {"Wasp": 1})
    library.back_up()
    library.save_owned("silent-death", {"Wasp": 2})
    hold("replace", lambda source, target: source.suffix == ".unfinished" and target == library.path)
    with pytest.raises(BadInput, match=HELD):
        library.restore(library.backups()[0])
    assert library.owned("silent-death") == {"Wasp": 2}


def test_an_old_backup_that_is_held_does_not_fail_the_new_one(club, hold):
    refusals = hold("unlink", lambda path: path.suffix == ".campaign")
    for _ in range(13):
        club.give("Ash", 1)
        assert club.campaign.back_up("Opened")
    assert refusals


def test_a_key_that_is_held_for_a_moment_still_lets_in_and_can_still_be_ended(hold, on_windows):
    keys = Keys("winter")
    key = keys.issue("Ash")
    hold("read_bytes", times=2, number=None)
    assert keys.holder(key).player == "Ash"
    hold("unlink", times=2)
    keys.revoke("Ash")
    assert keys.holder(key) is None


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("Con", "Con_"),
        ("nul. ", "nul_"),
        ("AUX.2026", "AUX_.2026"),
        ("Prn .x", "Prn_.x"),
        ("com1?", "com1_"),
        ("LPT²", "LPT²_"),
        ("Con 2026", "Con 2026"),
        ("Conquest: Aux", "Conquest Aux"),
        ("COM10", "COM10"),
    ],
)
def test_a_name_that_is_offered_is_one_that_windows_allows(typed, stem, on_windows):
    assert safe_stem(typed) == stem
    assert file_names.fault_in_name(Path(f"{stem}.campaign")) == ""


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Aux.campaign", "keeps the name “Aux”"),
        ("Week 1: Ash.campaign", "no “:”"),
        ("Winter.", "no dot or space"),
    ],
)
def test_on_windows_a_name_that_it_would_misread_is_refused(club, tmp_path, on_windows, name, cause):
    before = contents(tmp_path)
    with pytest.raises(BadInput, match=cause):
        founding.create_demo(tmp_path / name, club.campaign.game)
    with pytest.raises(BadInput, match=cause):
        club.campaign.save_copy(tmp_path / name)
    with pytest.raises(BadInput, match=cause), files.replacing(tmp_path / name):
        pass
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["History", "HISTORY"])
def test_no_sheet_has_the_name_that_excel_keeps_for_itself(tmp_path, name):
    write_sheets(tmp_path / "all.xlsx", [OutSheet(name, ["What"], [["Ash joins"]])])
    assert CalamineWorkbook.from_path(tmp_path / "all.xlsx").sheet_names == [f"{name} of play"]


def test_a_file_is_itself_under_another_spelling_and_keeps_its_backups(club):
    club.campaign.back_up("Opened")
    shouted = club.path.with_name(club.path.name.upper())
    if not shouted.exists():  # where case matters, a second name for the file stands in
        os.link(club.path, shouted)
    assert [backup.label.occasion for backup in Backups(shouted).all()] == ["Opened"]
    with pytest.raises(BadInput, match="the campaign itself"):
        club.campaign.save_copy(shouted)
    club.path.write_text("ruined")
    assert [backup.label.occasion for backup in Backups(shouted).all()] == ["Opened"]


def test_files_on_a_drive_that_numbers_none_are_not_all_one(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "stat", lambda path, **_: SimpleNamespace(st_ino=0, st_dev=7))
    found = same_file(tmp_path / "ours.campaign", tmp_path / "theirs.campaign")
    monkeypatch.undo()
    assert not found
