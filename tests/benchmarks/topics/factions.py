"""A Factions galaxy of 1,000 systems and 200 fleets, opened against the demo."""

import random

from campaign_manager import founding
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.grids import grid_name
from tests.benchmarks.bench import Figure

SYSTEMS, FLEETS, FACTIONS = 1000, 200, 6


def build_galaxy(path):
    """Every system has IP. Each fleet has three ships and cargo, and one in five is engaged."""
    chance = random.Random(1)

    def play(draft):
        draft.record(*(do.SetFaction(f"Faction {n}") for n in range(FACTIONS)))
        for n in range(SYSTEMS):
            system, grid = f"System {n}", grid_name((n // 2 % 23 + 1, n // 2 // 23 + 1))
            draft.record(do.SetSystem(system, grid))
            draft.record(
                do.Enter(f"City {n}", f"Faction {n % FACTIONS}", system, "ip", chance.randint(50, 90))
            )
        for n in range(FLEETS):
            home, sizes = (f"Faction {n % FACTIONS}", f"System {n}"), ("heavy", "medium", "light")
            draft.record(do.Enter(f"Mine {n}", *home, "rp", 200))
            for size in sizes:
                score, bays = chance.randint(20, 60), 4 * (size != "light")
                draft.record(do.Enter(f"{size} {n}", *home, "starship", score, None, "military", size, bays))
            draft.record(do.Muster(f"Fleet {n}", tuple(f"{size} {n}" for size in sizes), fund=True))
            draft.record(
                do.Acquire(f"Ore {n}", *home), do.Transfer(home[0], f"Fleet {n}", cargo=(f"Ore {n}",))
            )
        for n in range(0, FLEETS, 10):
            draft.record(do.Declare(f"Fleet {n}", f"Fleet {n + 1}"))

    return founding.create(path, GAME, [do.Name("A large galaxy")], play).path


def measure(bench):
    demo = founding.create_demo(bench.folder / "factions-demo.campaign", GAME).path
    large = build_galaxy(bench.folder / "factions-large.campaign")
    pairs = [
        (bench.probe("launch", demo)[0], bench.probe("launch", large)[0]) for _ in range(bench.runs + 1)
    ][1:]
    yield Figure("Launch to the Factions demo", [small for small, _ in pairs])
    yield Figure("Launch to 1,000 systems and 200 fleets", [big for _, big in pairs])
    yield Figure("That galaxy against the demo", [big / small for small, big in pairs], 2, "×")
