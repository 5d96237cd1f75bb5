"""Ten years of a club: 40 seasons, 200 people and 10,000 games, copied in a round at a time."""

import time

from campaign_manager.campaign import Campaign
from campaign_manager.club.annals import annals_of
from campaign_manager.club.views.ratings import ratings
from tests.benchmarks.bench import Figure
from tests.support.club import invented_club


def measure(bench):
    names = [f"Player {number}" for number in range(200)]
    club, _ = invented_club(bench.folder / "ten-years.club", names, seasons=40, field=50, rounds=10)
    season = (bench.usual if bench.large else bench).season()
    pairs = [
        (bench.probe("launch", season)[0], bench.probe("launch", club.path)[0]) for _ in range(bench.runs + 1)
    ]
    pairs = pairs[1:]  # the first fills the caches of bytecode and fonts
    yield Figure("Launch to a painted club of ten years", [whole for _, whole in pairs])
    yield Figure("The club against one season", [whole / one for one, whole in pairs], 2, "×", 2)
    samples = []
    for _ in range(bench.runs):
        state, began = Campaign.open(club.path).state, time.perf_counter()
        assert len(ratings(annals_of(state))) == len(names)
        samples.append(1000 * (time.perf_counter() - began))
    yield Figure("Its ratings, from 10,000 games", samples, 1000, large_target=1000)
