"""Old mistakes are corrected in the window, with a preview."""

import random

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.fleets_and_pay import fight_with_a_won_resource
from tests.support.silent_death.league import Club
from ui.silent_death import GAME_UI


def open_in_history(open_window, club, words):
    history = open_window(club.campaign, "history").page.screen_shown()
    history.table.select(club.entry(words))
    return history


def giving_a_reason(user):
    return lambda preview: user.type(preview.reason, "Misread the sheet\n")


def test_a_wrong_result_is_retyped_and_its_conflict_ruled_on(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.fight("Ash", "Bolt", 280)
    club.close_week()
    club.do(*[do.BuyChallenge("Ash")] * 3)
    history = open_in_history(open_window, club, "Ash beat Bolt")

    def rule(preview):
        assert [row.score for row in preview.after.rows if row.name == "Ash"] == ["−15 CP"]
        user.type(preview.reason, "280 was 28")
        assert not preview.confirm_button.isEnabled()
        user.click(preview, "Drop it")
        user.click(preview, "Make the correction")

    with user.answering(lambda form: user.type(form.tpv[club.player("Ash").id], "28\n"), rule):
        user.click(history, "Correct")
    assert (club.cp("Ash"), club.challenges("Ash")) == (0, 3)


def test_the_preview_marks_a_shared_rank(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dusk")
    club.fight("Ash", "Bolt", 280)
    history = open_in_history(open_window, club, "Ash beat Bolt")

    def look(preview):
        for table in preview.before, preview.after:
            assert [row[0] for row in table.texts()] == ["1", "2", "=3", "=3"]
        preview.reject()

    with user.answering(lambda form: user.type(form.tpv[club.player("Ash").id], "28\n"), look):
        user.click(history, "Correct")


def test_a_wrong_decline_becomes_an_acceptance_and_gets_its_result_in_its_own_week(
    open_window, user, tmp_path
):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.declined("Ash", "Bolt")
    club.close_week()
    history = open_in_history(open_window, club, "declines")
    with user.answering(lambda form: user.type(form.answer, "Acc\n"), giving_a_reason(user)):
        user.click(history, "Correct")
    assert club.cp("Bolt") == 25

    def name_it(form):
        user.type(form.kind, "The missing")
        user.click(form, "Next")

    with user.answering(name_it, lambda form: user.type(form, "0\t120\n"), giving_a_reason(user)):
        user.click(history, "Insert a forgotten battle")
    assert (club.cp("Bolt"), club.battle("B1").moved_week) == (40, 1)


def test_a_mistyped_die_gives_the_right_resource(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "major"), do.RollDraw("Ash", 10))
    history = open_in_history(open_window, club, "rolls 10")
    with user.answering(lambda form: user.type(form.die.face, "00\n"), giving_a_reason(user)):
        user.click(history, "Correct")
    assert club.holds("Ash") == ["major Ambush"]


def test_a_forgotten_multiplayer_battle_goes_into_its_own_week(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    club.close_week()
    club.fight("Dart", "Comet")
    screen = open_window(club.campaign, "battles").page.screen_shown()

    def name_it(form):
        user.type(form.kind, "Multi\tAsh\tBolt\tComet")
        user.click(form, "Next")

    with user.answering(name_it, lambda form: user.type(form, "260\t0\t10\n"), giving_a_reason(user)):
        user.click(screen, "Insert a forgotten battle")
    assert (club.battle("B2").week, club.cp("Ash", "Comet")) == (1, (55, 30))


def test_voiding_a_battle_takes_its_winnings_back(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "major"), do.RollDraw("Ash", 10))
    screen = open_window(club.campaign, "battles").page.screen_shown()
    screen.table.selectRow(0)
    with user.answering(giving_a_reason(user)):
        user.click(screen, "Void")
    assert (club.cp("Ash"), club.challenges("Ash", "Bolt"), club.holds("Ash")) == (25, (2, 2), [])


def test_each_entry_of_the_demo_reopens_in_a_form_that_says_the_same(open_window, user, demo):
    session = open_window(demo).page.session
    entries = [entry for entry in demo.journal.timeline if GAME_UI.can_edit(entry)]
    random.Random(1).shuffle(entries)
    for entry in {type(entry.action): entry for entry in entries}.values():
        with user.answering(lambda form: user.click(form.confirm_button)):
            change = GAME_UI.edit_entry(session, entry)
        correction = demo.plan(change)
        assert [placing.entry.effects for placing in correction.placings] == [entry.effects], entry.summary


def test_the_preview_offers_to_keep_a_result_without_the_resource_that_it_used(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    second = fight_with_a_won_resource(club)
    history = open_in_history(open_window, club, "Ash beat Bolt")

    def keep_it(preview):
        user.type(preview.reason, "It was a draw")
        assert not preview.confirm_button.isEnabled()
        user.click(preview, "Keep the result without it")
        user.click(preview, "Make the correction")

    with user.answering(lambda form: user.type(form.outcome, "Draw\n"), keep_it):
        user.click(history, "Correct")
    assert (club.battle(second).status, club.record("Ash"), club.cp("Ash")) == ("played", (1, 0, 1), 30)
