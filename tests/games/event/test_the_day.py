"""Standings, and what happens on the day."""

from datetime import timedelta

import pytest

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import fixture_rows, views
from campaign_manager.games.common.fixtures.to_do import clock_words, next_step
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.game import GAME
from campaign_manager.journal.records import Request
from tests.support.event import NOON, Day, Rehearsal


def five_after_two_rounds(**settings):
    day = Rehearsal("A", "B", "C", "D", "E", **settings)
    day.pair("A B", "C D", "E")
    day.score(A=10, B=4)
    day.score(C=7, D=7)
    day.pair("A E", "B C", "D")
    day.score(A=3, E=5)
    day.score(B=8, C=2)
    return day


def test_each_rank_says_which_tie_break_decided_it():
    day = five_after_two_rounds()
    assert day.standings("player", "points", "sos", "esos", "margin", "tie_break") == [
        ("E", 6, 1.5, 2.25, 2, ""),
        ("D", 4, 0.5, 1.75, 0, ""),
        ("A", 3, 2.25, 1.25, 4, "Ahead of B on strength of schedule, 2.25 to 1.00"),
        ("B", 3, 1.0, 2.0, 0, "Behind A on strength of schedule, 1.00 to 2.25"),
        ("C", 1, 1.75, 0.75, -6, ""),
    ]


@pytest.mark.parametrize(
    ("tie_break", "words"),
    [
        ("head-to-head", "Behind A on head-to-head, 0 to 3"),
        ("esos", "Ahead of A on extended"),
        ("painting", "Ahead of A on Painting, 9 to 0"),
        ("wins", "Level with A"),
    ],
)
def test_the_tie_breaks_are_the_organiser_s_choice(tie_break, words):
    day = five_after_two_rounds(further_scores=["Painting"], tie_breaks=[tie_break])
    day.do(do.Judge("B", "painting", 9))
    assert dict(day.standings("player", "tie_break"))["B"].startswith(words)


@pytest.mark.parametrize("settings", [{}, {"points_from_score": True, "bye": 10}])
def test_a_player_s_lines_add_up_to_their_points(settings):
    day = five_after_two_rounds(**settings)
    day.do(do.Penalise("E", 2, "Late"), do.CarryOver("C", wins=2, score=20))
    for player, points in day.standings("player_id", "points"):
        assert sum(line.points for line in views.results(day.club, player)) == points
    assert dict(day.standings("player", "points"))["E"] == (13 if settings else 4)


def test_settings_that_make_no_sense_are_refused():
    day = Rehearsal()
    day.refuses(ChangeSettings({"tie_breaks": ["luck"]}), "no tie-break “luck”")
    day.refuses(ChangeSettings({"cut": 3}), "not 3")
    day.refuses(ChangeSettings({"further_scores": ["SoS"]}), "no other score")
    day.refuses(ChangeSettings({"limits": [500, 0]}), "points limit")


def test_a_drop_out_keeps_their_place_but_gets_no_title():
    day = five_after_two_rounds(rounds=2)
    day.do(do.Withdraw("E"))
    assert (day.standings("player")[0], day.champions()) == ("E", ["D"])


def test_only_those_who_checked_in_are_paired_and_a_latecomer_meets_the_bye():
    day = Rehearsal("A", "B", "C", "D", check_in=True)
    assert next_step(day.club).kind == "check-in"
    day.do(*map(do.CheckIn, "ABC"))
    resting = day.pair()[-1]
    assert day.warnings == ["Left out of this round: D."]
    day.do(do.Join("E"), do.AddTable((resting, "E")))
    assert (day.tables()[-1], set(day.standings("points"))) == (f"{resting} E", {0})
    day.refuses(do.AddTable(("E", "D")), "E plays R1T2")


def test_a_forfeit_is_a_loss_with_no_score_that_says_nothing_of_skill():
    day = Rehearsal("A", "B", "C", "D")
    day.pair("A B", "C D")
    day.do(do.Forfeit("A"), do.Forfeit("C", both=True))
    assert day.standings("player", "points", "losses", "score")[:2] == [("B", 3, 0, 0), ("A", 0, 1, 0)]
    assert [row.result for row in fixture_rows.pairings(day.club)] == [
        "A forfeited to B",
        "C and D forfeited",
    ]
    assert [game.fought for game in GAME.results(day.state).games] == [False, False]


def test_a_result_finds_its_game_or_says_why_not():
    day = Rehearsal("A", "B", "C", "D")
    day.pair("A B", "C D")
    day.refuses(do.Result(scores={"A": 1, "C": 2}), "No game of A and C")
    day.refuses(do.Result(), "Say which game")
    day.refuses(do.Result(scores={"A": 1, "B": 2}, further={"A": {"Flags": 1}}), "no further score “Flags”")
    day.do(do.Result(winner="D"))
    assert next_step(day.club).text == "1 table still out: 1."


def test_the_clock_stops_runs_on_and_begins_afresh_each_round(tmp_path):
    day = Day(tmp_path, "A", "B", rounds=2, round_minutes=60)
    day.pair()
    for minute, action in (
        (0, do.SetClock()),
        (10, do.SetClock("stop")),
        (30, do.SetClock()),
        (31, do.SetClock("add", 5)),
    ):
        day.campaign.record(Request(action, at=NOON + timedelta(minutes=minute)))
    left = [day.club.round_clock().left(NOON + timedelta(minutes=n)).total_seconds() for n in (40, 87)]
    assert list(map(clock_words, left)) == ["45:00", "+2:00"]
    day.play_round()
    day.pair()
    assert (day.club.round_clock().seconds, day.club.round_clock().since) == (3600, None)


def test_an_uneven_table_says_who_was_left_over():
    day = Rehearsal("A", "B", "C", "D", "E", "F")
    day.pair("A B", "C D", "E F")
    day.play_round()
    day.pair()
    whys = [row.why for row in fixture_rows.pairings(day.club, 2)]
    assert "3 points against 0, since one player on 3 was left over." in whys
