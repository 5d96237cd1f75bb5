"""Merging 100 entries from a second laptop, while this one has entered 20, from choosing the file."""

import shutil
import statistics

from campaign_manager.campaign import Campaign
from tests.benchmarks.bench import Figure
from tests.benchmarks.season import play_on


def measure(bench):
    ours = bench.season()
    theirs = shutil.copy(ours, bench.folder / "second laptop.campaign")
    names = [player.name for player in Campaign.open(ours).state.players.values()]
    play_on(Campaign.open(ours), names[:4], 20)
    play_on(Campaign.open(theirs), names[4:], 100)
    runs = [bench.probe("merge", ours, theirs)[1] for _ in range(bench.runs)]
    entries = statistics.median(found for _, _, found in runs)
    yield Figure(f"The preview of a merge of {entries:.0f} entries", [merge for _, merge, _ in runs])
    yield Figure(
        "The same, against a week-1 correction's", [merge / other for other, merge, _ in runs], 2, "×", 2
    )
