import re
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.errors import BadInput
from campaign_manager.storage import file
from campaign_manager.storage.file import NotSaved, Unreadable
from tests.support.silent_death.corrections import correct_at_random
from tests.support.silent_death.league import Club
from tests.support.silent_death.seasons import random_season

ROOT = Path(__file__).parents[2]


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_text("Dear diary" * 99, encoding="utf-8"), "not a campaign file"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is cut short"),
        (lambda path: sql(path, "PRAGMA application_id = 1"), "another program's"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: sql(path, "PRAGMA user_version = 0"), "never been a format 0"),
        (lambda path: sql(path, "UPDATE campaign SET game = 'chess'"), "does not know"),
        (lambda path: sql(path, "UPDATE effect SET data = '{' WHERE number = 3"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM effect WHERE data LIKE '%\"joined\"%'"), "is damaged"),
        (lambda path: sql(path, "DROP TABLE roll"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM step"), "is damaged"),
    ],
)
def test_an_unreadable_file_is_explained_and_left_untouched(club, spoil, words):
    spoil(club.path)
    before = club.path.read_bytes()
    with pytest.raises(Unreadable, match=words):
        Campaign.open(club.path)
    assert club.path.read_bytes() == before


def test_a_file_that_went_away_is_not_made_afresh_and_play_resumes_when_it_is_back(club):
    away = club.path.rename(club.path.with_name("away"))
    with pytest.raises(NotSaved, match="does not exist"):
        club.give("Ash", 5)
    assert not club.path.exists()
    away.rename(club.path)
    club.give("Ash", 1)
    assert club.cp("Ash") == 26


def test_a_file_held_by_another_program_says_so(club, monkeypatch):
    monkeypatch.setattr(file, "_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(club.path)) as db, pytest.raises(NotSaved, match="another program"):
        db.execute("BEGIN IMMEDIATE")
        club.give("Ash", 5)
    assert club.cp("Ash") == 25


def test_a_full_disk_loses_no_confirmed_action(club, monkeypatch):
    club.give("Ash", 1)
    monkeypatch.setitem(file._PRAGMAS, "max_page_count", 1)
    with pytest.raises(NotSaved, match="disk is full"):
        club.do({"do": "adjust", "player": "Ash", "cp": 5, "reason": "Long " * 9000})
    assert club.cp("Ash") == 26
    club.reopen()
    assert (club.cp("Ash"), club.campaign.file.faults()) == (26, [])


_DIES_WHILE_WRITING = """
import os, pathlib, sys
from campaign_manager import campaign
from campaign_manager.games.silent_death.actions import Adjust
from campaign_manager.storage import writing
league, write = campaign.Campaign.open(pathlib.Path(sys.argv[1])), writing.write_steps
league.record(Adjust("Ash", 1, "Confirmed"))
writing.write_steps = lambda *given: (write(*given), os._exit(9))
league.record(Adjust("Ash", 5, "More than SQLite holds back in memory. " * 50_000))
"""


def test_a_program_that_dies_while_writing_loses_no_confirmed_action(club):
    assert subprocess.run([sys.executable, "-c", _DIES_WHILE_WRITING, club.path], cwd=ROOT).returncode == 9
    assert Path(f"{club.path}-journal").exists()
    club.reopen()
    assert (club.cp("Ash"), club.campaign.file.faults()) == (26, [])
    assert list(club.path.parent.iterdir()) == [club.path]


def test_a_copy_is_a_campaign_of_its_own(club, tmp_path):
    club.campaign.save_copy(tmp_path / "copy.campaign")
    club.give("Ash", 5)
    assert Campaign.open(tmp_path / "copy.campaign").journal.timeline == club.campaign.journal.timeline[:-1]
    with pytest.raises(BadInput, match="the campaign itself"):
        club.campaign.save_copy(club.path)


def test_a_file_of_the_first_format_opens_takes_more_and_opens_again(tmp_path):
    path = tmp_path / "old.campaign"
    path.write_bytes((ROOT / "tests/fixtures/format-1.campaign").read_bytes())
    old = Campaign.open(path)
    assert [(row.name, row.score) for row in GAME.placings(old.state)][:3] == [
        ("Bolt", "30 CP"),
        ("Renamed 77", "14 CP"),
        ("Echo", "0 CP"),
    ]
    old.undo()
    assert Campaign.open(path).journal.timeline == old.journal.timeline
    assert GAME.audit(old.state) == []


@pytest.mark.parametrize("seed", range(3))
def test_the_manuals_query_reads_the_ledger(tmp_path, seed):
    keeper = random_season(tmp_path, seed, tries=200)
    for _ in range(6):
        correct_at_random(keeper)
    keeper.club.undo()
    keeper.play(20)
    query = re.search(r"```sql\n(.*?)```", (ROOT / "docs/file-format.md").read_text(encoding="utf-8"), re.S)[
        1
    ]
    ledger = Counter((line.player, line.cp) for line in keeper.club.view("ledger") if line.cp)
    assert Counter((name, cp) for name, _, cp, _ in sql(keeper.club.path, query)) == ledger
