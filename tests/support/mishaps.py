"""Real programs writing to one file, and being killed while they do."""

import random
import subprocess
import sys
import time
from pathlib import Path

from campaign_manager.campaign import Campaign

_ROOT = Path(__file__).parents[2]
_WRITER = """
import pathlib, sys
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.actions import Adjust
league = Campaign.open(pathlib.Path(sys.argv[1]))
for n in range(int(sys.argv[3])):
    moves = Adjust(sys.argv[2], 1, "Give"), Adjust("Comet", -1, "Take " * (n % 3 * 900 + 1))
    print(league.record(*moves).step.id, flush=True)
"""


def writer(path, player, steps):
    """Each step moves 1 CP from Comet to the player, and prints its id once it is confirmed."""
    command = [sys.executable, "-c", _WRITER, path, player, str(steps)]
    return subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE, text=True)


def kill_while_writing(path, chance: random.Random):
    """Kill a writer at a random moment, and check the file. True if that left a write unfinished."""
    with writer(path, "Ash", 10_000) as process:
        confirmed = [process.stdout.readline().strip()]
        time.sleep(chance.uniform(0, 0.02))
        process.kill()
        confirmed += process.stdout.read().split()
    unfinished = Path(f"{path}-journal").exists()
    league = Campaign.open(path)
    assert set(confirmed) <= {step.id for step in league.journal.steps}
    assert sum(player.cp for player in league.state.players.values()) == 25 * len(league.state.players)
    assert (league.file.faults(), league.game.audit(league.state)) == ([], [])
    return unfinished
