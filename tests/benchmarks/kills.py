"""Kill a writer again and again, and check its file each time: python -m tests.benchmarks.kills [N]"""

import os
import random
import sys
import tempfile
from pathlib import Path

from tests.support.mishaps import kill_while_writing
from tests.support.silent_death.league import Club

_KILLS_A_FILE = 25

kills, chance, unfinished = int(sys.argv[1]) if sys.argv[1:] else 500, random.Random(1), 0
with tempfile.TemporaryDirectory() as folder:
    os.environ["CAMPAIGN_MANAGER_HOME"] = folder
    for number in range(kills):
        if number % _KILLS_A_FILE == 0:
            club = Club(Path(folder), "Ash", "Bolt", "Comet", file=f"{number}.campaign")
        unfinished += kill_while_writing(club.path, chance)
print(
    f"{kills} kills, {unfinished} of them inside a write. No confirmed action was lost, and no step was "
    "split."
)
