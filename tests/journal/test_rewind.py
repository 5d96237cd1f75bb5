"""Going back to an entry of play, changing it, and replaying what followed."""

import random

import pytest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.own_steps import taking_back
from campaign_manager.journal.records import Request
from campaign_manager.rewinding import Rehearsal, rewind
from campaign_manager.scripting import perform
from tests.support.fleet_commander import Table, amycles, phoebe


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path, phoebe("Carrier", "Cruiser"), amycles("Dreadnought"))
    return table.begin({"Carrier": "C1", "Cruiser": "A1"}, {"Dreadnought": "C5"})


def move(table, ship, square):
    table.do(do.Move((ship,), square), waive="Any die will do")
    return table.campaign.journal.timeline[-1].id


def instead(ship, square):
    return [Request(do.Move((ship,), square), waive="Any die will do")]


def test_a_changed_move_is_followed_by_the_same_dice_and_one_undo_takes_it_back(table):
    wrong = move(table, "Carrier", "C2")
    table.do(do.EndTurn(), do.RollDice(("red", "green", "blue")))
    campaign, rolled = table.campaign, table.campaign.journal.timeline[-1].rolls
    preview = campaign.plan(rewind(campaign, wrong, instead("Carrier", "D1"), "Wrong square"))
    assert (table.where("Carrier"), preview.knock_ons) == (["C2"], ())
    campaign.correct(preview)
    assert (table.where("Carrier"), campaign.journal.timeline[-1].rolls) == (["D1"], rolled)
    campaign.undo()
    assert table.where("Carrier") == ["C2"]


def test_play_is_replayed_up_to_the_first_entry_that_no_longer_works(table):
    first = move(table, "Carrier", "C2")
    move(table, "Cruiser", "A2")
    table.do(do.EndTurn())
    move(table, "Dreadnought", "C4")
    table.do(do.EndTurn(), club.Join("Comet"))
    campaign = table.campaign
    preview = campaign.plan(rewind(campaign, first, instead("Carrier", "C4"), "Wrong square"))
    assert [(each.kind, "Dreadnought" in each.summary) for each in preview.knock_ons] == [
        ("dropped", True),
        ("dropped", False),
    ]
    campaign.correct(preview)
    assert table.where("Carrier", "Cruiser", "Dreadnought") == ["C4", "A2", "C5"]
    assert len(Campaign.open(campaign.path).state.club.players) == 3


def test_a_script_rewinds_and_is_refused_what_is_not_play(table):
    wrong = move(table, "Carrier", "C2")
    perform(table.campaign, {"do": "rewind", "entry": wrong, "actions": [], "reason": "Never happened"})
    assert table.where("Carrier") == ["C1"]
    table.do(club.Join("Comet"))
    with pytest.raises(Refused, match="nothing to rewind"):
        perform(
            table.campaign,
            {"do": "rewind", "entry": table.campaign.journal.timeline[-1].id, "actions": [], "reason": "A"},
        )


def test_one_s_own_move_is_undone_by_a_rewind_when_others_have_played_since(table):
    move(table, "Carrier", "C2")
    step, campaign = table.campaign.journal.undoable, table.campaign
    move(table, "Cruiser", "A2")
    campaign.correct(campaign.plan(taking_back(campaign.journal, step)))
    assert table.where("Carrier", "Cruiser") == ["C1", "A2"]


def test_a_rehearsal_cannot_roll_an_entry_s_dice_again(table, tmp_path):
    table.do(do.RollDice(("red", "green", "blue")))
    entry = table.campaign.journal.timeline[-1]
    rehearsal = Rehearsal(table.campaign, entry.id, tmp_path / "scratch.campaign")
    for _ in range(3):
        rehearsal.record(entry.action)
        assert [(request.id, request.rolls) for request in rehearsal.played()] == [(entry.id, entry.rolls)]
        rehearsal.undo()
    assert rehearsal.journal.undoable is None


def test_what_a_rehearsal_plays_again_keeps_its_dice_and_does_not_stop_the_replay(table, tmp_path):
    roll = do.RollDice(("red", "green", "blue"))
    table.do(do.EndTurn(), roll, do.EndTurn(), roll)
    campaign, old = table.campaign, table.campaign.journal.timeline[-4:]
    rehearsal = Rehearsal(campaign, old[0].id, tmp_path / "scratch.campaign")
    rehearsal.record(do.EndTurn(), roll)
    assert rehearsal.played()[1].rolls == old[1].rolls
    preview = campaign.plan(rewind(campaign, old[0].id, rehearsal.played(), "Again"))
    assert [(each.entry_id, each.explanation) for each in preview.knock_ons] == [
        (old[1].id, "What you played takes its place.")
    ]


@pytest.mark.parametrize("key", ["bellum-astralis", "billion-suns", "fleet-commander"])
def test_any_entry_of_a_demo_can_be_played_again_or_left_out(key, tmp_path):
    campaign, chance = founding.create_demo(tmp_path / "demo.campaign", GAMES[key].load()), random.Random(1)
    campaign.backs_up, whole = False, list(campaign.journal.timeline)
    opening = {placing.entry.id for placing in campaign.journal.done[0].placings}
    for entry in chance.sample([e for e in whole if e.id in campaign.lines_of_play().keys() - opening], 12):
        waive = entry.waiver.reason if entry.waiver else ""
        same = campaign.plan(rewind(campaign, entry.id, [Request(entry.action, waive=waive)], "Again"))
        assert (same.knock_ons, same.conflicts) == ((), ())
        campaign.correct(campaign.plan(rewind(campaign, entry.id, [], "Left out"), otherwise="keep"))
        assert list(campaign.game.audit(campaign.state)) == []
        campaign.undo()
        assert campaign.journal.timeline == whole
