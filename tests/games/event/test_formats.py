"""Knockouts, round robins and ladders."""

import random
from collections import Counter
from itertools import combinations

import pytest

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import fixture_rows, stages, views
from campaign_manager.games.common.fixtures.audit import audit
from campaign_manager.games.common.fixtures.drawing import trees
from campaign_manager.games.common.fixtures.to_do import next_step
from campaign_manager.games.common.setup import ChangeSettings
from tests.support.billion_suns import Club
from tests.support.event import Day, Rehearsal, players


def play_out(day, chance=None, between=lambda: None):
    for _ in range(40):
        if not stages.next_stage(day.club):
            return
        day.pair()
        between()
        day.play_round(chance)
    raise AssertionError("It never ends.")


@pytest.mark.parametrize("kind", ["knockout", "double-knockout"])
@pytest.mark.parametrize("size", [*range(2, 14), 16, 17, 33])
def test_every_bracket_has_one_champion_and_puts_all_others_out(kind, size):
    day = Rehearsal(*players(size), format=kind, second_final=True)
    play_out(day, random.Random(size))
    (champion, lost), *others = day.standings("player", "losses")
    lives = 2 if kind == "double-knockout" else 1
    assert (day.champions(), day.standings("rank").count(1), audit(day.club)) == ([champion], 1, [])
    assert lost < lives and {losses for _, losses in others} == {lives}
    day.refuses(do.Pair(), "no round left")
    for tree in trees(day.club):
        assert all(a.x != b.x or abs(a.y - b.y) >= 64 for a, b in combinations(tree.boxes, 2))


@pytest.mark.parametrize("seed", range(40))
def test_a_bracket_has_one_champion_through_drops_and_returns(seed):
    chance = random.Random(seed)
    day = Rehearsal(
        *players(chance.randint(5, 12)),
        format=chance.choice(("knockout", "double-knockout")),
        third_place=True,
    )

    def somebody_leaves_or_returns():
        leaver = chance.choice(list(day.club.players.values())[1:])
        day.do((do.Reinstate if leaver.withdrawn else do.Withdraw)(leaver.id))

    play_out(day, between=somebody_leaves_or_returns)
    assert (day.champions(), audit(day.club)) == (["P1"], [])


def test_seeds_meet_as_late_as_they_can_and_the_third_place_is_played_for():
    day = Rehearsal(*players(7), format="knockout", third_place=True)
    day.do(do.Seed(("P2", "P1")))
    assert day.pair() == ["P4 P5", "P1 P7", "P3 P6", "P2"]
    day.play_round()
    play_out(day)
    assert day.tables() == ["P2 P1", "P4 P3"]
    assert day.standings("player", "stage")[:4] == [
        ("P1", "Champion"),
        ("P2", "Runner-up"),
        ("P3", "Third place"),
        ("P4", "Out: Semi-final"),
    ]


def test_a_level_knockout_game_needs_a_winner_and_cannot_be_cancelled():
    day = Rehearsal("A", "B", format="knockout")
    day.pair()
    day.refuses(do.Result(scores={"A": 1, "B": 1}), "no draws")
    day.refuses(do.Cancel("R1T1"), "forfeit")
    day.do(do.Result(winner="B", scores={"A": 1, "B": 1}))
    assert day.champions() == ["B"]


def test_a_planned_cut_follows_the_last_round_and_moves_nobody_outside_it():
    day = Rehearsal(*players(10), rounds=3, cut=4)
    for _ in range(3):
        day.pair()
        day.play_round(random.Random(3))
    before = day.standings("player", "points", "sos")
    assert (day.champions(), next_step(day.club).title) == (None, "Pair the top 4…")
    first, second, third, fourth = (row[0] for row in before[:4])
    assert sorted(day.pair()) == sorted([f"{first} {fourth}", f"{second} {third}"])
    assert views.period(day.club) == "Semi-finals"
    day.play_round()
    play_out(day)
    assert (len(day.champions()), day.standings("player", "points", "sos")[4:]) == (1, before[4:])


def test_a_correction_never_pairs_again_and_asks_if_another_should_have_gone_through(tmp_path):
    day = Day(tmp_path, "A", "B", "C", "D", format="knockout")
    day.pair()
    day.play_round()
    day.pair()
    day.score(A=1, B=5)
    turned = {"do": "correct", "game": "R1T1", "scores": {"A": 1, "D": 2}, "reason": "Swapped"}
    day.refuses(turned, "Final: D should have gone through, and not A.")
    day.do(turned | {"keep": True})
    assert (day.tables(), day.champions()) == (["A B"], ["B"])


def test_a_corrected_swiss_result_changes_the_standings_and_no_table(tmp_path):
    day = Day(tmp_path, *players(6))
    for _ in range(3):
        day.pair()
        day.play_round()
    rounds, game = (
        [day.tables(n) for n in (1, 2, 3)],
        next(r for r in fixture_rows.pairings(day.club, 1) if "P1" in r.players),
    )
    day.do(
        {
            "do": "correct",
            "game": game.game,
            "scores": {n: int(n != "P1") for n in game.players},
            "reason": "A slip",
        }
    )
    assert [day.tables(n) for n in (1, 2, 3)] == rounds
    assert dict(day.standings("player", "points"))["P1"] == 6


@pytest.mark.parametrize("size", [3, 4, 7, 8, 11, 12, 16])
@pytest.mark.parametrize("played", [0, 1, 2])
def test_a_latecomer_s_games_are_dealt_into_the_fewest_rounds(size, played):
    day = Rehearsal(*players(size), format="round-robin")
    day.do(do.Schedule())
    for _ in range(played):
        day.play_round()
    day.do(do.Join("Late"), do.Schedule())
    games_left, tables = len(day.club.unplayed()), (size + 1) // 2
    assert day.club.rounds == played + max(size, -(-games_left // tables))
    assert Counter(frozenset(f.players) for f in day.club.fixtures.values()) == Counter(
        map(frozenset, combinations(day.club.players, 2))
    )
    assert audit(day.club) == []


def test_who_comes_back_gets_their_games_again():
    day = Rehearsal(*players(6), format="round-robin")
    day.do(do.Schedule())
    day.play_round()
    day.do(do.Withdraw("P2"), do.Withdraw("P3"), do.Reinstate("P2"), do.Reinstate("P3"))
    assert (len(day.club.unplayed()), day.club.rounds) == (12, 5)
    day.do(do.Withdraw("P2"), do.Schedule(), do.Reinstate("P2"), do.Schedule())
    assert (len(day.club.unplayed()), day.club.rounds, audit(day.club)) == (12, 5, [])


@pytest.mark.parametrize(("size", "meetings", "rounds"), [(5, 1, 5), (6, 2, 10), (9, 1, 9), (14, 1, 13)])
def test_a_round_robin_can_be_posted_a_round_at_a_time(size, meetings, rounds):
    day = Rehearsal(*players(size), format="round-robin", meetings=meetings)
    play_out(day)
    assert (day.club.rounds, day.champions()) == (rounds, ["P1"])
    assert day.standings("games", "points")[0] == (meetings * (size - 1), 3 * meetings * (size - 1))


def test_groups_snake_and_their_winners_meet_the_other_group_s_second():
    day = Rehearsal(*players(8), format="round-robin", groups=2, cut=4)
    day.do(do.Schedule())
    assert "".join(day.club.groups.values()) == "ABBAABBA"
    for _ in range(3):
        day.play_round()
    assert sorted(day.pair()) == ["P1 P3", "P2 P4"]


def test_a_win_on_the_ladder_takes_the_rung():
    day = Rehearsal("A", "B", "C", "D", format="ladder", reach=2)
    day.refuses(do.Challenge("D", "A"), "3 rungs above")
    day.refuses(do.Challenge("A", "B"), "goes upwards")
    day.refuses(do.Pair(), "no rounds")
    day.do(do.Challenge("D", "B"))
    day.refuses(do.Challenge("C", "B"), "B has yet to play G1")
    day.score(D=3, B=1)
    day.do(do.Challenge("D", "A"))
    day.score(D=1, A=1)
    assert (day.standings("player"), day.champions()) == (["A", "D", "B", "C"], None)
    day.do(do.Finish())
    assert day.champions() == ["A"]


def test_another_game_s_league_takes_a_format_and_then_ranks_by_points(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    club.do(
        ChangeSettings({"format": "swiss", "league_rounds": 1}), do.Pair((("Ash", "Bolt"), ("Comet", "Dart")))
    )
    club.do(do.Result(scores={"Ash": 90, "Bolt": 80}), do.Result(scores={"Comet": 1, "Dart": 1}))
    assert [name for _, name, *_ in club.ranking()] == ["Ash", "Comet", "Dart", "Bolt"]
    assert club.state.settings.rounds == 3
    club.refuses(do.Pair(), "was the last")
