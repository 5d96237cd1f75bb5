"""Swiss pairing, held to a search of every possibility."""

import random
from collections import Counter
from itertools import combinations

import pytest

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import fixture_rows, pairing, swiss, views
from campaign_manager.games.common.fixtures.audit import audit
from campaign_manager.games.common.fixtures.settings import MOST_PLAYERS
from tests.support.event import Rehearsal, players


def every_pairing(names):
    if len(names) % 2:
        for resting in names:
            yield from ([*rest, (resting,)] for rest in every_pairing([n for n in names if n != resting]))
    elif names:
        for other in names[1:]:
            yield from (
                [(names[0], other), *rest] for rest in every_pairing([n for n in names[1:] if n != other])
            )
    else:
        yield []


def faults(tables, entrants):
    """In the order of the aims, so that the least is the best."""
    games = [[entrants[name] for name in table] for table in tables if table[1:]]
    byes = [entrants[table[0]] for table in tables if not table[1:]]
    return (
        sum(b.id in a.met for a, b in games),
        sum(each.byes for each in byes),
        sum(each.points for each in byes),
        sum((a.points - b.points) ** 2 for a, b in games),
        sum(a.club == b.club != "" for a, b in games),
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_pairing_of_any_small_field_is_better(seed):
    chance = random.Random(seed)
    for _ in range(60):
        names, crowding = players(chance.randint(2, 10)), chance.choice((0.05, 0.15, 0.5, 0.8))
        met = [pair for pair in combinations(names, 2) if chance.random() < crowding]
        top = chance.choice((1, 4, 30))
        entrants = {
            name: swiss.Entrant(
                name,
                chance.randrange(-1, top),
                frozenset(other for pair in met if name in pair for other in pair if other != name),
                chance.choice((0, 0, 1, 2)),
                chance.choice(("", "", "Mill", "Quay")),
            )
            for name in names
        }
        tables = swiss.pair(list(entrants.values()))
        assert sorted(name for table in tables for name in table) == sorted(names)
        assert faults(tables, entrants) == min(faults(each, entrants) for each in every_pairing(names))


@pytest.mark.parametrize("seed", range(25))
def test_each_round_is_the_best_through_drops_returns_and_late_entries(seed):
    chance = random.Random(seed)
    day = Rehearsal(*players(chance.randint(8, 9)), lot=str(seed), rounds=3)
    for round_ in range(3):
        club, gone = day.club, [p.id for p in day.club.players.values() if p.withdrawn]
        leaver = do.Withdraw(chance.choice(club.active_players()).id)
        changes = [do.Join(f"Late {round_}")] * (len(club.active_players()) < 10) + [leaver] * (
            len(club.active_players()) > 7
        )
        day.do(chance.choice([*changes, *map(do.Reinstate, gone)]))
        met, byes = pairing.opponents(club), Counter(p for each in club.posted.values() for p in each.byes)
        entrants = {
            row.player_id: swiss.Entrant(
                row.player_id, row.points, frozenset(met[row.player_id]), byes[row.player_id]
            )
            for row in views.standings(club)
            if not row.withdrawn
        }
        day.pair()
        tables = [row.player_id for row in fixture_rows.pairings(club, round_ + 1)]
        assert sorted(player for table in tables for player in table) == sorted(entrants)
        assert faults(tables, entrants) == min(
            faults(each, entrants) for each in every_pairing(list(entrants))
        )
        day.play_round(chance)
    assert audit(day.club) == []


@pytest.mark.parametrize(
    ("size", "rounds", "events"), [(5, 5, 20), (6, 5, 40), (7, 7, 8), (8, 6, 8), (10, 9, 8), (16, 15, 1)]
)
def test_a_small_field_with_many_rounds_is_never_cornered(size, rounds, events):
    for seed in range(events):
        day, chance = Rehearsal(*players(size), lot=str(seed), rounds=rounds), random.Random(seed)
        for _ in range(rounds):
            day.pair()
            day.play_round(chance)
        assert set(Counter(frozenset(row.players) for row in fixture_rows.pairings(day.club)).values()) == {1}


def test_more_rounds_than_opponents_bring_rematches_that_say_so():
    day = Rehearsal("A", "B", rounds=2)
    day.pair()
    day.play_round()
    day.pair()
    assert "have met already, in round 1" in day.warnings[0]
    assert fixture_rows.pairings(day.club, 2)[0].why.startswith("A rematch")


def test_a_round_is_posted_once_and_none_follows_the_last():
    day = Rehearsal(*players(4))
    day.pair()
    day.refuses(do.Pair(), "no result yet for R1T1 and R1T2")
    day.play_round()
    day.refuses(do.Pair(round=1), "Round 1 has been posted already")
    day.pair()
    day.play_round()
    day.refuses(do.Pair(), "Round 2 was the last")
    assert day.champions() == ["P1"]


def test_club_mates_do_not_meet_in_round_one_and_other_lots_give_other_tables():
    drawn = set()
    for lot in "abcdef":
        day = Rehearsal(lot=lot)
        day.do(*(do.Join(f"{club}{n}", club=club) for club in "MQ" for n in range(4)))
        assert {"".join(sorted(name[0] for name in table.split())) for table in day.pair()} == {"MQ"}
        drawn.add(tuple(day.tables()))
    assert len(drawn) > 3


def test_a_fixed_table_is_kept_and_nobody_else_sits_anywhere_twice():
    day, chance = Rehearsal(*players(24), rounds=4), random.Random(1)
    day.do(do.Describe("P7", table=3))
    for _ in range(4):
        day.pair()
        day.play_round(chance)
    sittings = Counter((name, row.table) for row in fixture_rows.pairings(day.club) for name in row.players)
    assert {sitting: times for sitting, times in sittings.items() if times > 1} == {("P7", 3): 4}


def test_pairing_by_hand_refuses_nonsense_and_names_what_it_breaks():
    day = Rehearsal("A", "B", "C", "D", "E")
    day.refuses(do.Pair((("A", "B"), ("B", "C"))), "B is at two tables")
    day.refuses(do.Pair((("A", "B", "C"),)), "not 3")
    day.refuses(do.Pair(((),)), "not 0")
    day.pair("A B", "C")
    assert day.warnings == ["Left out of this round: D and E."]
    day.score(A=2, B=1)
    day.do(do.Withdraw("E"))
    day.refuses(do.Pair((("D", "E"),)), "E has dropped out")
    day.pair("A B", "C")
    assert day.warnings[:2] == ["A and B have met already, in round 1.", "C has had a bye already."]


def test_each_table_says_why_it_was_made():
    day = Rehearsal("A", "B", "C", "D", "E")
    day.pair("A B", "C D", "E")
    day.score(A=2, B=1)
    day.score(C=1, D=1)
    day.pair()
    assert sorted(row.why for row in fixture_rows.pairings(day.club, 2)) == [
        "3 points against 1, since closer games would force a rematch.",
        "3 points against 1, since closer games would force a rematch.",
        "Has the fewest points of those who have had no bye.",
    ]


def test_an_event_refuses_more_than_its_limit_of_players():
    day = Rehearsal("A")
    day.club.players.update({str(n): day.club.named("A") for n in range(MOST_PLAYERS - 1)})
    day.refuses(do.Join("One more"), "1,024 players already")


@pytest.mark.parametrize("seed", range(6))
def test_leaving_out_distant_tables_loses_nothing_in_a_large_field(seed, monkeypatch):
    chance, names = random.Random(seed), players(41)
    points = sorted(chance.randrange(60) for _ in names)
    met = [(a, b) for n, a in enumerate(names) for b in names[n + 1 : n + 4] if chance.random() < 0.5]
    met += [tuple(chance.sample(names, 2)) for _ in range(20)]
    entrants = {
        name: swiss.Entrant(
            name, own, frozenset(b if a == name else a for a, b in met if name in (a, b)), chance.randrange(2)
        )
        for name, own in zip(names, points, strict=True)
    }
    near = swiss.pair(list(entrants.values()))
    monkeypatch.setattr(
        swiss._Field,
        "near_tables",
        lambda field: {edge: field.cost(*edge) for edge in combinations(range(field.size), 2)},
    )
    assert faults(near, entrants) == faults(swiss.pair(list(entrants.values())), entrants)
