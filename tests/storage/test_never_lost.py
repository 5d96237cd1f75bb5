"""What can go wrong with a file in use, and what the scorekeeper still has afterwards."""

import random
import shutil

import pytest

from campaign_manager import founding
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.decision import Refused
from campaign_manager.storage import writing
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import NotSaved
from tests.support.mishaps import kill_while_writing, writer
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    return Club(stick, "Ash", "Bolt", "Comet")


def ash_in(path):
    return next(player.cp for player in Campaign.open(path).state.players.values() if player.name == "Ash")


@pytest.mark.parametrize(
    "mishap",
    [lambda path: shutil.rmtree(path.parent), lambda path: path.write_text("?" * 999, encoding="utf-8")],
)
def test_when_the_file_is_lost_a_copy_and_a_backup_still_hold_everything(club, tmp_path, mishap):
    club.give("Ash", 5)
    club.give("Ash", 100)
    club.undo()
    mishap(club.path)
    with pytest.raises(NotSaved, match="Not saved"):
        club.give("Ash", 1)
    club.campaign.save_copy(tmp_path / "copy.campaign")
    assert Campaign.open(tmp_path / "copy.campaign").journal.steps == club.campaign.journal.steps
    assert ash_in(Backups(club.path).all()[0].path) == 30


def test_a_sync_tool_s_older_version_is_shown_and_what_it_replaced_can_be_restored(club, tmp_path):
    older = shutil.copy(club.path, tmp_path / "older")
    club.give("Ash", 5)
    shutil.move(older, club.path)
    with pytest.raises(NotSaved, match="replaced by another version"):
        club.give("Ash", 1)
    assert club.cp("Ash") == ash_in(club.path) == 25
    founding.restore(club.path, Backups(club.path).all()[0])
    assert ash_in(club.path) == 30


def test_a_replacement_is_told_even_if_nothing_is_entered(club, tmp_path):
    older, notices = shutil.copy(club.path, tmp_path / "older"), []
    club.give("Ash", 5)
    club.campaign.on_notice.append(notices.append)
    shutil.move(older, club.path)
    assert club.campaign.refresh()
    assert "can be merged" in notices[0]


def test_a_read_only_file_opens_but_takes_nothing(club, tmp_path):
    club.path.chmod(0o444)
    before = club.path.read_bytes()
    club.reopen()
    with pytest.raises(NotSaved, match="is read-only"):
        club.give("Ash", 5)
    assert club.path.read_bytes() == before
    club.campaign.save_copy(tmp_path / "copy.campaign")
    Campaign.open(tmp_path / "copy.campaign").record(do.BuyChallenge("Ash"))


@pytest.mark.parametrize("failing", range(4))
def test_a_write_that_fails_at_any_table_leaves_window_and_file_alike(club, monkeypatch, failing):
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "major"))
    insert, calls = writing._insert, iter(range(9))

    def insert_or_fail(db, model, rows):
        insert(db, model, rows)
        if next(calls) == failing:
            db.execute_sql("SELECT * FROM a_table_that_the_disk_lost")

    with monkeypatch.context() as patch, pytest.raises(NotSaved):
        patch.setattr(writing, "_insert", insert_or_fail)
        club.do(do.RollDraw("Ash", 10))
    assert club.draws("Ash") == ["major"]
    assert Campaign.open(club.path).state.draws == club.league.draws
    assert Campaign.open(club.path).journal.steps == club.campaign.journal.steps


def test_undo_never_takes_back_a_step_that_the_user_has_not_seen(club):
    club.give("Ash", 5)
    Campaign.open(club.path).record(do.BuyChallenge("Bolt"))
    with pytest.raises(Refused, match="entered elsewhere"):
        club.undo()
    assert club.cp("Ash", "Bolt") == (30, 10)


def test_two_programs_writing_at_once_lose_and_interleave_nothing(club):
    writers = [writer(club.path, name, 25) for name in ("Ash", "Bolt")]
    confirmed = [step for process in writers for step in process.communicate()[0].split()]
    club.reopen()
    steps = {step.id: step for step in club.campaign.journal.steps}
    assert [len(steps[step].placings) for step in confirmed] == [2] * 50
    assert club.cp("Ash", "Bolt", "Comet") == (50, 50, -25)


def test_killing_the_program_at_random_moments_loses_no_confirmed_action(club):
    chance = random.Random(1)
    for _ in range(4):
        kill_while_writing(club.path, chance)
    assert ash_in(club.path) >= 29


def test_the_command_line_offers_the_latest_backup_and_restores_it(club, capsys):
    club.give("Ash", 5)
    club.close_week()
    club.path.write_bytes(club.path.read_bytes()[:9000])
    assert main(["show", str(club.path), "standings"]) == 2
    assert "(End of week 1): Week 2 of 2" in capsys.readouterr().err
    assert main(["restore", str(club.path), "2"]) == 2
    assert main(["restore", str(club.path), "1"]) == 0
    assert ash_in(club.path) == 30


def test_a_ruined_backup_does_not_stand_in_for_a_new_one(club):
    club.campaign.back_up("Opened")
    Backups(club.path).all()[0].path.write_bytes(b"")
    club.campaign.back_up("Opened")
    assert ash_in(Backups(club.path).all()[0].path) == 25
