"""Two laptops at one league: each thing that a merge can find."""

import pytest

from campaign_manager import merging
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.own_steps import taking_back
from campaign_manager.journal.records import Author, Request
from campaign_manager.storage.backups import Backups
from tests.support.copies import merge, preview, second_laptop, told
from tests.support.silent_death.league import Club


@pytest.fixture
def ours(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", weeks=5)
    club.schedule("Ash", "Bolt")
    club.campaign.author = Author("Quill", "window")
    return club


@pytest.fixture
def theirs(ours):
    club = second_laptop(ours)
    club.campaign.author = Author("Slate", "window")
    return club


def wins(winner="Ash", loser="Bolt", battle="B1"):
    return do.Result(battle, winner, {winner: 212, loser: 40})


def kinds(found):
    return [finding.kind for finding in found.findings]


def test_their_entries_come_with_their_own_author_dice_and_id_as_one_step(ours, theirs):
    ours.do(wins())
    theirs.do(do.Claim(theirs.fight("Comet", "Dart"), "Comet", "minor"), do.RollDraw("Comet"))
    rolled = theirs.campaign.journal.timeline[-1]
    merge(ours, theirs)
    assert ours.campaign.journal.find(rolled.id) == rolled
    assert [(line.by, line.via) for line in ours.campaign.history()[-2:]] == [
        ("Slate", "window"),
        ("Quill", "merge"),
    ]
    ours.undo()
    assert (ours.record("Ash"), ours.record("Comet")) == ((1, 0, 0), (0, 0, 0))
    merge(ours, theirs)
    assert ours.record("Comet") == (1, 0, 0)


def test_a_merge_that_is_taken_back_by_a_correction_costs_the_other_copy_nothing(ours, theirs):
    theirs.do(wins())
    merge(ours, theirs)
    step, campaign = ours.campaign.journal.undoable, ours.campaign
    ours.give("Dart", 1)
    campaign.correct(campaign.plan(taking_back(campaign.journal, step)))
    assert ours.cp("Ash") == 25
    merge(theirs, ours)
    merge(ours, theirs)
    assert ours.cp("Ash", "Dart") == theirs.cp("Ash", "Dart") == (45, 26)


def test_an_entry_stays_in_its_own_week_whatever_its_time(ours, theirs):
    ours.close_week()
    ours.give("Ash", 1)
    theirs.wait(days=30)
    theirs.fight("Comet", "Dart")
    merge(ours, theirs)
    assert (ours.battle("B2").week, ours.league.week) == (1, 2)


def test_their_week_closes_after_all_that_we_entered_in_it(ours, theirs):
    theirs.close_week()
    ours.wait(days=3)
    ours.fight("Comet", "Dart")
    merge(ours, theirs)
    assert (ours.battle("B2").week, ours.league.week) == (1, 2)


def test_the_same_thing_on_both_counts_once_whatever_its_code_witness_or_week(ours, theirs):
    ours.close_week()
    for club, code, witness in ((ours, "X9", "Ash"), (theirs, "B2", "Bolt")):
        club.do(do.Challenge("Comet", "Dart", code), do.Accept(code), wins("Comet", "Dart", code))
        club.do(do.Claim(code, "Comet", "minor"), do.RollDraw("Comet", 10, witness))
    theirs.do(do.Claim("B2", "Dart", "minor"))
    assert kinds(merge(ours, theirs)) == ["on both"] * 5 + ["new"]
    assert (ours.record("Comet"), len(ours.holds("Comet")), ours.draws("Dart")) == ((1, 0, 0), 1, ["minor"])


def test_two_real_purchases_can_be_told_apart_and_stay_apart(ours, theirs):
    for club in (ours, theirs):
        club.give("Dart", 5)
    (finding,) = preview(ours, theirs).findings
    merge(ours, theirs, apart=[finding.their_id])
    theirs.give("Ash", 1)
    merge(theirs, ours)
    assert ours.cp("Dart") == theirs.cp("Dart") == 35


def test_of_two_like_battles_the_one_of_the_same_week_is_the_twin(ours, theirs):
    theirs.fight("Comet", "Dart", 50, paid=True)
    for club in (ours, theirs):
        club.close_week()
        club.fight("Comet", "Dart", 200, paid=True)
    assert merge(ours, theirs).questions == ()
    assert ours.record("Comet") == (2, 0, 0)


def test_their_later_correction_of_what_was_counted_once_is_carried_over(ours, theirs):
    for club in (ours, theirs):
        club.do(wins())
    merge(ours, theirs)
    theirs.do(do.Correct("B1", "Bolt", {"Ash": 100, "Bolt": 150}, "Misread"))
    ours.give("Dart", 1)
    assert kinds(merge(ours, theirs)) == ["corrected"]
    assert ours.cp("Ash", "Bolt") == (25, 35)


def test_their_battle_takes_the_next_code_that_is_free_in_both(ours, theirs):
    ours.wait(hours=1)
    ours.arrange("Ash", "Comet")
    theirs.arrange("Bolt", "Dart")
    theirs.schedule("Comet", "Dart")
    assert merge(ours, theirs).findings[0].note == "It is B2 in the other copy."
    assert {row.battle: row.players for row in ours.view("battles")} == {
        "B1": "Ash v Bolt",
        "B2": "Ash v Comet",
        "B3": "Comet v Dart",
        "B4": "Bolt v Dart",
    }


def test_their_undo_after_a_first_merge_is_carried_over(ours, theirs):
    theirs.do(wins())
    ours.give("Dart", 1)
    merge(ours, theirs)
    theirs.undo()
    assert kinds(merge(ours, theirs)) == ["taken back"]
    assert ours.cp("Ash", "Dart") == (25, 26)


@pytest.mark.parametrize(("pick", "cp"), [("ours", 45), ("theirs", 25)])
def test_their_undo_of_what_we_built_on_is_asked_about(ours, theirs, pick, cp):
    ours.do(wins())
    theirs.undo()
    (question,) = preview(ours, theirs).unanswered
    assert ("Ash beat" in question.ours.lines[0], question.theirs.lines[0][:11]) == (True, "Taken back:")
    assert (question.ours.by, question.theirs.by) == ("Quill", "Slate")
    merge(ours, theirs, prefer=pick)
    merge(theirs, ours)
    assert ours.cp("Ash") == theirs.cp("Ash") == cp


def test_each_copy_s_drop_out_goes_after_the_other_s_result(ours):
    ours.schedule("Comet", "Dart")
    theirs = second_laptop(ours)
    ours.do(do.Withdraw("Dart"))
    theirs.do(do.Withdraw("Bolt"))
    for club in (ours, theirs):
        club.wait(hours=1)
    ours.do(wins(), do.Claim("B1", "Bolt", "minor"))
    theirs.do(wins("Comet", "Dart", "B2"))
    found = merge(ours, theirs)
    assert (found.questions, found.correction.conflicts, ours.cp("Ash", "Comet")) == ((), (), (45, 45))


def test_a_result_of_a_later_week_than_their_drop_out_never_lapses_unasked(ours, theirs):
    theirs.do(do.Withdraw("Bolt"))
    ours.close_week()
    ours.do(wins())
    found = preview(ours, theirs)
    assert [question.kind for question in found.unanswered] == ["impossible together"]
    with pytest.raises(Refused, match="disagree"):
        merging.commit(ours.campaign, theirs.campaign, found)
    assert [k.kind for k in merge(ours, theirs, prefer="theirs").correction.knock_ons] == ["lapsed"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (do.CloseWeek(), do.SkipWeek()),
        (do.ChangeSettings({"challenge_price": 5}), do.ChangeSettings({"challenge_price": 6})),
        (do.Join("Echo", "Vey"), do.Join("echo", "Vey")),
        (wins(), do.Cancel("B1")),
        (do.RollTerrain("B1", 10), do.RollTerrain("B1", 50)),
    ],
)
def test_two_answers_to_one_question_are_asked_about_once(ours, theirs, one, other):
    ours.do(one)
    theirs.do(other)
    assert [question.kind for question in preview(ours, theirs).unanswered] == ["two answers"]
    merge(ours, theirs, prefer="theirs")
    assert told(ours) == told(theirs)
    theirs.give("Dart", 1)
    assert merge(theirs, ours).questions == merge(ours, theirs).questions == ()


def test_what_was_built_on_the_losing_answer_follows_the_winning_one(ours, theirs):
    ours.do(do.Join("Echo", "Vey"))
    theirs.do(do.Join("echo", "Orlan"))
    theirs.fight("echo", "Dart")
    merge(ours, theirs, prefer="ours")
    assert (ours.standing("Echo").house, ours.record("Echo")) == ("Vey", (1, 0, 0))


def test_only_the_setting_that_both_changed_is_picked(ours, theirs):
    ours.do(do.ChangeSettings({"challenge_price": 5, "decline_cost": 1}))
    theirs.do(do.ChangeSettings({"challenge_price": 6, "paid_battle_fee": 2}))
    merge(ours, theirs, prefer="ours")
    settings = ours.league.settings
    assert (settings.challenge_price, settings.decline_cost, settings.paid_battle_fee) == (5, 1, 2)


@pytest.mark.parametrize(("ruling", "cp"), [("keep", -10), ("drop", 5)])
def test_cp_spent_twice_is_a_conflict_that_the_other_copy_is_not_asked_about(ours, theirs, ruling, cp):
    ours.arrange("Dart", "Ash")
    ours.arrange("Dart", "Comet")
    theirs.do(do.BuyChallenge("Dart"))
    assert len(preview(ours, theirs).correction.unruled) == 1
    merge(ours, theirs, otherwise=ruling)
    theirs.give("Ash", 1)
    assert merge(theirs, ours).correction.conflicts == ()
    assert ours.cp("Dart") == theirs.cp("Dart") == cp


def test_corrections_made_at_the_same_point_on_both_keep_their_own_entries(ours):
    ours.do(wins())
    ours.fight("Comet", "Dart")
    theirs = second_laptop(ours)
    ours.do(do.Void("B1", "Illegal fleet"))
    theirs.do(do.Void("B2", "Illegal fleet"))
    for _ in range(2):
        assert merge(ours, theirs).questions == ()
        theirs.give("Ash", 1)
        assert merge(theirs, ours).questions == ()
        ours.give("Bolt", 1)
    merge(ours, theirs)
    merge(theirs, ours)
    assert told(ours) == told(theirs)
    assert ours.challenges("Ash", "Comet") == ours.challenges("Bolt", "Dart")


def test_their_forgotten_entry_keeps_its_place_in_the_past(ours, theirs):
    accepted = theirs.entry("accepts")
    change = Change("Forgotten", "A slip", insert={accepted: (Request(do.Adjust("Dart", 2, "Hosted")),)})
    theirs.campaign.correct(theirs.campaign.plan(change))
    ours.do(wins())
    merge(ours, theirs)
    assert [type(e.action) for e in ours.campaign.journal.timeline[-3:]] == [do.Adjust, do.Accept, do.Result]


def test_the_answer_that_is_left_out_stays_in_a_backup(ours, theirs):
    ours.do(wins())
    theirs.do(wins("Bolt", "Ash"))
    merge(ours, theirs, prefer="ours")
    heads = {Campaign.open(backup.path).journal.head for backup in Backups(ours.path).all()}
    assert theirs.campaign.journal.head in heads


def test_the_command_says_what_it_found_and_refuses_what_is_no_copy(ours, theirs, tmp_path, capsys):
    ours.do(wins())
    theirs.do(wins("Bolt", "Ash"))
    theirs.give("Dart", 3)
    before, words = ours.path.read_bytes(), ["merge", str(ours.path), str(theirs.path)]
    assert main(words) == 1
    said = capsys.readouterr().err
    assert all(word in said for word in ("Quill", "Slate", "--prefer"))
    assert main([*words, "--prefer", "ours", "--dry-run"]) == 0
    for stranger in (Club(tmp_path, file="other.campaign").path, ours.path, tmp_path / "missing.campaign"):
        assert main(["merge", str(ours.path), str(stranger)]) == 2
    assert ours.path.read_bytes() == before
    capsys.readouterr()
    assert main([*words, "--prefer", "ours"]) == 0
    assert "1 new entry and 1 disagreement" in capsys.readouterr().out


def test_an_answer_names_the_result_that_would_lapse_without_it(ours, capsys):
    ours.do(do.Challenge("Comet", "Dart", "B2"))
    theirs = second_laptop(ours)
    ours.do(do.Accept("B2"))
    ours.do(wins("Comet", "Dart", "B2"))
    theirs.do(do.Decline("B2"))
    result = ("B2: Comet beat Dart, 212 to 40",)
    for prefer in (None, "ours", "theirs"):
        (here,), (there,) = (
            preview(*two, prefer=prefer).questions for two in ((ours, theirs), (theirs, ours))
        )
        assert (here.ours.built_on, here.theirs.built_on) == (result, ())
        assert (there.ours.built_on, there.theirs.built_on) == ((), result)
    assert main(["merge", str(ours.path), str(theirs.path)]) == 1
    assert f"Lapses without it: {result[0]}" in capsys.readouterr().err


def test_only_what_can_happen_twice_is_offered_as_two(ours, theirs):
    for club in (ours, theirs):
        club.do(do.Join("Echo", "Vey"))
        club.do(do.BuyChallenge("Ash"))
    found = [(finding.may_be_two, finding.by) for finding in preview(ours, theirs).findings]
    assert found == [(False, "Quill and Slate"), (True, "Quill and Slate")]


def test_their_undo_of_a_double_does_not_take_our_own_result_unasked(ours, theirs):
    ours.do(wins())
    theirs.do(wins())
    merge(ours, theirs)
    theirs.campaign.undo()
    assert len(preview(ours, theirs).unanswered) == len(preview(theirs, ours).unanswered) == 1
    merge(ours, theirs, prefer="ours")
    assert (merge(theirs, ours).questions, theirs.record("Ash")) == ((), (1, 0, 0))


def test_a_newcomer_typed_with_an_invisible_letter_is_the_same_person(ours, theirs):
    ours.do(do.Join("Echo", "Vey"))
    theirs.do(do.Join("Ec\u200bho", "Vey"))
    theirs.fight("Ec\u200bho", "Dart")
    merge(ours, theirs, prefer="ours")
    assert ours.record("Echo") == (1, 0, 0)
