"""Pairing each round of a large Swiss event, and its standings."""

import random
import time

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.views import standings
from tests.benchmarks.bench import Figure
from tests.support.event import Rehearsal, players


def _milliseconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def measure(bench):
    for size, by_score, budget in ((256, False, 1000), (256, True, 1000), (1024, False, 10_000)):
        slowest, ranking = [], []
        for run in range(bench.runs if size == 256 else 1):
            day, chance = (
                Rehearsal(*players(size), lot=str(run), points_from_score=by_score),
                random.Random(run),
            )
            rounds = []
            for _ in range((size - 1).bit_length()):
                rounds.append(_milliseconds(day.do, do.Pair()))
                day.play_round(chance)
            slowest.append(max(rounds))
            ranking.append(_milliseconds(standings, day.club))
        field = f"{size:,} players{', points from scores' * by_score}"
        yield Figure(f"Event: the slowest round to pair, {field}", slowest, budget)
        yield Figure(f"Event: standings after the last round, {field}", ranking, budget // 10)
