"""An event on two laptops."""

import pytest

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.audit import audit
from campaign_manager.games.common.members import SetDetails
from tests.support.copies import merge, preview, second_laptop
from tests.support.event import Day, players


def test_results_from_two_desks_come_together_and_the_next_round_is_kept(tmp_path):
    ours = Day(tmp_path, "A", "B", "C", "D")
    ours.pair("A B", "C D")
    theirs = second_laptop(ours)
    ours.score(A=2, B=1)
    theirs.score(C=1, D=2)
    merge(ours, theirs)
    tables = ours.pair()
    theirs.do(do.Join("E"))
    merge(theirs, ours)
    assert (theirs.tables(), theirs.standings("points")) == (tables, [3, 3, 0, 0, 0])


def test_one_round_paired_on_both_is_the_same_round(tmp_path):
    ours = Day(tmp_path, *players(8))
    theirs = second_laptop(ours)
    assert ours.pair() == theirs.pair()
    theirs.play_round()
    merge(ours, theirs)
    assert (ours.club.rounds, len(ours.club.outcomes), audit(ours.club)) == (1, 4, [])


@pytest.mark.parametrize(("side", "tables"), [("ours", ["A B", "C D"]), ("theirs", ["A C", "B D"])])
def test_two_pairings_of_one_round_are_one_question(tmp_path, side, tables):
    ours = Day(tmp_path, "A", "B", "C", "D")
    theirs = second_laptop(ours)
    ours.pair("A B", "C D")
    theirs.pair("A C", "B D")
    assert len(preview(ours, theirs).questions) == 1
    merge(ours, theirs, prefer=side)
    assert (ours.club.rounds, ours.tables()) == (1, tables)


def test_a_result_never_lands_on_other_players_when_its_round_gives_way(tmp_path):
    ours = Day(tmp_path, "A", "B", "C", "D", score_name="")
    theirs = second_laptop(ours)
    ours.pair("A B", "C D")
    theirs.pair("A C", "B D")
    theirs.do(do.Result("R1T1", "A"))
    merge(ours, theirs, prefer="ours")
    assert ours.club.outcomes == {}


def test_their_correction_pairs_none_of_our_rounds_again(tmp_path):
    ours = Day(tmp_path, "A", "B", "C", "D")
    ours.pair("A B", "C D")
    ours.play_round()
    theirs = second_laptop(ours)
    tables = ours.pair()
    theirs.do({"do": "correct", "game": "R1T1", "scores": {"A": 0, "B": 9}, "reason": "Swapped"})
    merge(ours, theirs)
    assert (ours.tables(), ours.standings("player")[0]) == (tables, "B")


def test_two_pairings_that_read_the_same_show_their_tables(tmp_path):
    ours = Day(tmp_path, "A", "B", "C", "D")
    theirs = second_laptop(ours)
    ours.pair("A B", "C D")
    theirs.pair("A C", "B D")
    (question,) = preview(ours, theirs).questions
    assert (question.ours.lines[1], question.theirs.lines[1]) == (
        "Tables: A v B, C v D",
        "Tables: A v C, B v D",
    )


def test_one_result_with_its_winner_named_on_one_laptop_only_counts_once(tmp_path):
    ours = Day(tmp_path, "A", "B")
    ours.pair("A B")
    theirs = second_laptop(ours)
    ours.do({"do": "result", "scores": {"A": 9, "B": 1}})
    theirs.do({"do": "result", "scores": {"B": 1, "A": 9}, "winner": "A"})
    assert merge(ours, theirs).questions == merge(theirs, ours).questions == ()
    assert ours.standings("points") == theirs.standings("points") == [3, 0]


@pytest.mark.parametrize(("side", "winners"), [("ours", {"A", "C"}), ("theirs", {"C", "F"})])
@pytest.mark.parametrize("they_play_on", [False, True])
def test_a_result_follows_its_players_to_another_table(tmp_path, side, winners, they_play_on):
    ours = Day(tmp_path, *"ABCDEFGH")
    theirs = second_laptop(ours)
    ours.pair("A B", "C D", "E F", "G H")
    theirs.pair("H G", "A E", "D C", "B F")
    ours.score(A=2, B=1)
    theirs.score(C=2, D=1)
    theirs.score(F=2, B=1)
    (question,) = preview(ours, theirs).questions
    assert (len(question.ours.built_on), len(question.theirs.built_on)) == (1, 1)
    merge(ours, theirs, prefer=side)
    if they_play_on:
        theirs.score(G=2, H=1)
        assert preview(ours, theirs).questions == ()
    back = merge(theirs, ours)
    assert back.questions == merge(ours, theirs).questions == ()
    lapses = [(each.summary, each.explanation) for each in back.correction.knock_ons if each.kind == "lapsed"]
    if side == "ours":
        assert lapses == [("R1T4: F beat B, 2 to 1", "Its game does not exist at that point.")]
    for day in (ours, theirs):
        points = zip(day.standings("player"), day.standings("points"), strict=True)
        assert {name for name, won in points if won} == winners | ({"G"} if they_play_on else set())


def test_a_table_that_stands_in_a_round_s_way_names_the_result_that_goes_with_it(tmp_path):
    ours = Day(tmp_path, "A", "B")
    theirs = second_laptop(ours)
    ours.pair("A B")
    theirs.do({"do": "add-table", "players": ["A", "B"], "round": 1})
    theirs.score(A=2, B=1)
    (question,) = preview(ours, theirs).questions
    assert (question.kind, question.theirs.built_on) == ("impossible together", ("R1T1: A beat B, 2 to 1",))


@pytest.mark.parametrize(("side", "notes"), [("ours", "Has paid"), ("theirs", "Owes the fee")])
def test_two_private_notes_on_one_player_are_a_question(tmp_path, side, notes):
    ours = Day(tmp_path, "A", "B")
    theirs = second_laptop(ours)
    ours.do(SetDetails("A", "Has paid"))
    theirs.do(SetDetails("A", "Owes the fee"), SetDetails("B", "Leaves at four"))
    assert len(preview(ours, theirs).questions) == 1
    merge(ours, theirs, prefer=side)
    rows = ours.campaign.game.views["private-members"].rows(ours.state)
    assert [row.notes for row in rows] == [notes, "Leaves at four"]
