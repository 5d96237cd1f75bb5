"""The shared club league, played here as A Billion Suns."""

from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import fixture_rows, rules, state, views
from campaign_manager.games.common.fixtures.audit import audit
from campaign_manager.games.common.fixtures.round_robin import lacking
from campaign_manager.journal.supposing import suppose
from tests.support.billion_suns import Club


def play(club, **credits):
    code = f"G{club.state.club.next_number()}"
    club.do(do.Arrange(tuple(credits)), do.Result(code, scores=credits))


@pytest.mark.parametrize("meetings", [1, 2])
@pytest.mark.parametrize("players", range(2, 14))
def test_everyone_meets_everyone_in_the_fewest_rounds(players, meetings):
    names = [str(n) for n in range(players)]
    drawn = lacking(names, meetings, (), 1)
    assert Counter(frozenset(pair) for _, pair in drawn) == {
        frozenset(p): meetings for p in combinations(names, 2)
    }
    assert drawn[-1][0] == meetings * (players - 1 + players % 2)
    assert set(Counter((round_, name) for round_, pair in drawn for name in pair).values()) == {1}


def test_with_an_odd_number_each_has_one_bye_and_a_newcomer_fills_them(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.do(do.Schedule())
    assert sorted(row.players for row in fixture_rows.fixtures(club.state.club) if row.status == "Bye") == [
        "Ash",
        "Bolt",
        "Comet",
    ]
    club.refuses(do.Schedule(), "have 1 fixture already")
    club.do(do.Join("Dart"), do.Schedule())
    assert (club.state.club.rounds, [row.status for row in fixture_rows.fixtures(club.state.club)]) == (
        3,
        ["To play"] * 6,
    )
    assert audit(club.state.club) == []


def test_standings_go_by_wins_then_credits_and_say_so(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", "Echo")
    play(club, Ash=5, Comet=4)
    play(club, Bolt=9, Dart=4)
    play(club, Echo=40, Comet=40, Dart=40)
    assert [
        (row.rank, row.player, row.record, row.tie_break) for row in views.standings(club.state.club)
    ] == [
        (1, "Bolt", "1–0–0", "Ahead of Ash on credits, 9 to 5"),
        (2, "Ash", "1–0–0", "Behind Bolt on credits, 5 to 9"),
        (3, "Comet", "0–1–1", "Level with Dart on wins and credits"),
        (3, "Dart", "0–1–1", "Level with Comet on wins and credits"),
        (5, "Echo", "0–0–1", "Behind Dart on credits, 40 to 44"),
    ]


def test_a_friendly_does_not_count(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.Arrange(("Ash", "Bolt"), friendly=True), do.Result("G1", scores={"Ash": 5, "Bolt": 1}))
    assert club.ranking() == [(1, "Ash", 0, 0), (1, "Bolt", 0, 0)]


def test_bad_games_and_results_are_refused_with_the_reason(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.refuses(do.Join(" ash "), "Ash has joined already")
    club.refuses(do.Arrange(("Ash", "ASH")), "Ash is named twice")
    club.refuses(do.Arrange(("Ash",)), "2 to 6 players, not 1")
    club.do(do.Arrange(("Ash", "Bolt")))
    club.refuses(do.Result("G1", scores={"Ash": 5}), "The credits of Bolt are missing")
    club.refuses(do.Result("G1", scores={"Ash": 5, "Comet": 1}), "Comet does not play in G1")
    club.refuses(do.Result("G1", "Bolt", {"Ash": 5, "Bolt": 1}), "Bolt has fewer credits than Ash")
    club.do(do.Result("G1", "Bolt", {"Ash": 5, "Bolt": 1}), waive="Ash conceded")
    club.refuses(do.Result("G1", scores={"Ash": 5, "Bolt": 1}), "has a result already")
    assert club.ranking()[0] == (1, "Bolt", 1, 1)


def test_a_drop_out_keeps_their_results_and_ranks_last(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.do(do.Schedule())
    play(club, Ash=9, Bolt=2)
    club.do(do.Withdraw("Ash"))
    assert club.ranking() == [(1, "Bolt", 0, 2), (2, "Comet", 0, 0), (3, "Ash", 1, 9)]
    assert len(club.state.club.unplayed()) == 1


def test_a_result_is_corrected_in_place_and_a_void_frees_the_game(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    play(club, Ash=9, Bolt=2)
    club.do({"do": "correct", "game": "g1", "scores": {"Ash": 2, "Bolt": 9}, "reason": "Swapped"})
    assert club.ranking()[0] == (1, "Bolt", 1, 9)
    assert [line.standing for line in club.campaign.history() if "beat" in line.summary] == ["corrected"]
    club.do({"do": "void", "game": "G1", "reason": "Replayed"})
    assert club.ranking() == [(1, "Ash", 0, 0), (1, "Bolt", 0, 0)]
    club.do(do.Result("G1", scores={"Ash": 1, "Bolt": 0}))


def test_dropping_a_player_s_entry_moves_nobody_else_s_game(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    club.do(do.Schedule())
    for fixture in club.state.club.unplayed():
        club.do(do.Result(fixture.code, scores=dict(zip(fixture.players, (9, 1), strict=True))))
    others = [row for row in fixture_rows.fixtures(club.state.club) if "Bolt" not in row.players]
    club.do({"do": "drop", "entry": club.entry("Bolt joins").id, "reason": "Never came"})
    assert [row for row in fixture_rows.fixtures(club.state.club) if row.game] == others
    assert len(club.warnings) == 3


def test_a_game_without_scores_notes_factions_and_breaks_ties_on_draws():
    season = SimpleNamespace(club=state.Club(state.Format(traits=("faction",))))
    book = rules_of(lambda: season, lambda s, action: rules.resolve(s.club, action), rules.RULES)
    factions = {"Ash": {"faction": "Red"}, "Bolt": {"faction": "Blue"}}
    actions = [
        *map(do.Join, ("Ash", "Bolt", "Comet")),
        *[do.Arrange(("Ash", "Bolt"))] * 2,
        do.Result("G1", "Ash", traits=factions),
        do.Result("G2", None, traits=factions),
    ]
    assert all(decision.allowed for decision in suppose(book, season, actions, None))
    assert views.standings(season.club)[1].tie_break == "Ahead of Comet on draws, 1 to 0"
    records = [(row.name, row.wins, row.losses, row.draws) for row in views.trait_records(season.club)]
    assert records == [("Red", 1, 0, 1), ("Blue", 0, 1, 1)]
