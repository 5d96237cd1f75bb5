import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Request
from campaign_manager.storage import writing as writer
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def test_undo_and_redo_outlive_a_restart(club):
    club.give("Ash", 1)
    club.give("Ash", 2)
    for move, cp in ((club.undo, 26), (club.undo, 25), (club.redo, 26), (club.redo, 28)):
        club.reopen()
        move()
        assert club.cp("Ash") == cp


def test_a_new_step_ends_redo(club):
    club.give("Ash", 1)
    club.undo()
    club.give("Ash", 2)
    club.refuses({"do": "redo"}, "nothing to redo")


def test_the_opening_cannot_be_undone(tmp_path):
    Club(tmp_path).refuses({"do": "undo"}, "nothing to undo")


def test_the_actions_of_one_gesture_are_one_undo(club):
    club.campaign.record(do.Challenge("Ash", "Bolt", "B1"), do.Accept("B1"))
    club.undo()
    assert club.view("battles") == []


def test_a_gesture_refused_halfway_leaves_nothing_even_inside_a_transaction(club):
    twice = [do.BuyChallenge("Ash")] * 2
    with pytest.raises(Refused):
        club.campaign.record(*twice)
    with club.campaign.transaction():
        with pytest.raises(Refused):
            club.campaign.record(*twice)
        assert club.cp("Ash") == 25
        club.give("Ash", 1)
    club.reopen()
    assert club.cp("Ash") == 26


def test_a_failed_write_changes_neither_the_file_nor_the_state(club, monkeypatch):
    write, told = writer.write_steps, []

    def write_then_fail(*given):
        write(*given)
        raise OSError

    club.campaign.on_change.append(lambda: told.append("changed"))
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(writer, "write_steps", write_then_fail)
        club.give("Ash", 5)
    assert (club.cp("Ash"), told) == (25, [])
    club.give("Ash", 1)
    club.reopen()
    assert (club.cp("Ash"), told) == (26, ["changed"])


def test_a_second_writer_decides_on_what_the_first_wrote(club):
    other = Campaign.open(club.path)
    other.record(do.BuyChallenge("Ash"))
    club.refuses(do.BuyChallenge("Ash"), "5 short")
    club.give("Ash", 1)
    assert (other.refresh(), other.refresh()) == (True, False)
    assert other.journal.timeline == club.campaign.journal.timeline


def test_a_correction_is_refused_if_the_file_moved_after_its_preview(club):
    club.give("Ash", 5)
    preview = club.campaign.plan(Change("Dropped", "A slip", drop=(club.entry("adjusted"),)))
    Campaign.open(club.path).record(do.BuyChallenge("Bolt"))
    with pytest.raises(Refused, match="preview again"):
        club.campaign.correct(preview)
    assert club.cp("Ash", "Bolt") == (30, 10)


def test_a_preview_gives_the_effects_that_recording_does_and_writes_nothing(club):
    result, before = (
        do.Result(club.schedule("Ash", "Bolt"), "Ash", {"Ash": 212, "Bolt": 40}),
        club.path.read_bytes(),
    )
    preview = club.campaign.preview(result)
    assert (club.cp("Ash"), club.path.read_bytes()) == (25, before)
    assert club.do(result).step.placings[0].entry.effects == tuple(preview.effects)


def test_an_entrys_id_is_never_used_twice(club):
    club.do(Request(do.BuyChallenge("Ash"), "one"))
    club.undo()
    club.refuses(Request(do.BuyChallenge("Bolt"), "one"), "is taken")
