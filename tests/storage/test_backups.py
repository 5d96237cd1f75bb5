import hashlib
import json
import os
from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.storage.backups import Backups, Label
from campaign_manager.storage.file import Unreadable
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def occasions(club):
    return [backup.label.occasion for backup in Backups(club.path).all()]


def test_a_weeks_close_is_backed_up_and_an_unchanged_file_is_not_backed_up_twice(club):
    club.campaign.back_up("Opened")
    club.fight("Ash", "Bolt")
    club.close_week()
    club.campaign.back_up("Opened")
    assert occasions(club) == ["End of week 1", "Opened"]
    assert Campaign.open(Backups(club.path).all()[0].path).journal.timeline == club.campaign.journal.timeline


def test_backups_thin_out_with_age_but_each_weeks_close_stays(club):
    backups, today = Backups(club.path), datetime(2026, 6, 20, 23, tzinfo=UTC)
    hours_ago = [24 * 100, 24 * 99, 24 * 98, 24 * 5 + 1, 24 * 5, *range(12, 0, -1)]
    for hours in hours_ago:
        closes = hours == 24 * 100
        made = today - timedelta(hours=hours)
        backups.take(
            Label(made, "End of week 1" if closes else "Opened", "", "", 0, "", str(hours), closes),
            club.campaign.file.copy_to,
        )
    assert [int(backup.label.head) for backup in backups.all()] == [*range(1, 12), 24 * 5, 24 * 98, 24 * 100]
    assert len(list(backups.folder.iterdir())) == 2 * 14


def test_a_damaged_file_never_pushes_out_good_backups(club):
    for _ in range(10):
        club.give("Ash", 1)
        club.campaign.back_up("Opened")
    good = Backups(club.path).all()
    club.give("Ash", 1)
    club.path.write_bytes(club.path.read_bytes()[:-4096] + bytes(4096))
    for _ in range(10):
        with pytest.raises(Unreadable):
            Campaign.open(club.path)
    assert Backups(club.path).all() == good
    for _ in range(10):
        club.campaign.back_up("From the window that was still open")
    from_memory, *older = Backups(club.path).all()
    assert older == good
    assert Campaign.open(from_memory.path).journal.steps == club.campaign.journal.steps


def test_a_backup_that_fails_does_not_fail_the_action(club, home):
    (home / "backups").write_text("In the way")
    notices = []
    club.campaign.on_notice.append(notices.append)
    club.close_week()
    assert (club.league.week, len(notices)) == (2, 1)


def test_restoring_backs_up_the_present_and_an_open_window_follows(club):
    club.close_week()
    club.give("Ash", 5)
    assert founding.restore(club.path, Backups(club.path).all()[0]) is None
    club.campaign.refresh()
    assert (club.cp("Ash"), occasions(club)) == (25, ["Before restoring", "End of week 1"])
    founding.restore(club.path, Backups(club.path).all()[0])
    club.reopen()
    assert club.cp("Ash") == 30


def test_restoring_sets_a_ruined_file_aside(club):
    club.close_week()
    club.path.write_text("Ruined")
    aside = founding.restore(club.path, Backups(club.path).all()[0])
    club.reopen()
    assert (aside.read_text(encoding="utf-8"), club.league.week) == ("Ruined", 2)


def test_a_ruined_backup_is_not_restored(club):
    club.close_week()
    backup, before = Backups(club.path).all()[0], club.path.read_bytes()
    backup.path.write_text("Ruined")
    with pytest.raises(Unreadable):
        founding.restore(club.path, backup)
    assert club.path.read_bytes() == before


def test_a_moved_file_keeps_its_backups(club, tmp_path):
    club.close_week()
    moved = club.path.rename(tmp_path / "moved.campaign")
    assert [backup.label.occasion for backup in Backups(moved).all()] == ["End of week 1"]


def test_each_of_two_copies_finds_its_own_backups_even_once_it_is_deleted(club, tmp_path):
    club.campaign.save_copy(other := tmp_path / "other.campaign")
    club.campaign.back_up("Ours")
    Campaign.open(other).back_up("Theirs")
    assert occasions(club) == ["Ours"]
    club.path.unlink()
    assert occasions(club) == ["Ours"]


def test_backups_that_were_filed_by_path_stay_reachable(club, home):
    digest = hashlib.sha256(os.fsencode(club.path.resolve())).hexdigest()[:12]
    (folder := home / "backups" / f"league-{digest}").mkdir(parents=True)
    club.campaign.save_copy(folder / "2026-01-01.campaign")
    label = {"made": "2026-01-01T00:00:00Z", "occasion": "Long ago", "entries": 0}
    (folder / "2026-01-01.json").write_text(
        json.dumps(label | dict.fromkeys(("name", "period", "latest", "head"), "")), encoding="utf-8"
    )
    club.close_week()
    assert occasions(club) == ["End of week 1", "Long ago"]
    club.path.unlink()
    assert occasions(club) == ["End of week 1", "Long ago"]
