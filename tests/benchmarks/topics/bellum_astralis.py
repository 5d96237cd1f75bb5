"""Bellum Astralis: panning a 500-world map, a turn's automatic phases, and 200 whole computer games."""

import random
import time

from campaign_manager import founding
from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, computer
from campaign_manager.games.bellum_astralis.game import GAME
from campaign_manager.games.bellum_astralis.trails import longest_trail
from tests.benchmarks.bench import Figure
from tests.support.bellum_astralis import ONE, computer_game, finish

_AUTOMATIC = ("breed", "swarm", "income", "initiative")


def measure(bench):
    campaign = _crowded_galaxy(bench.folder / "galaxy.campaign")
    for what, samples in bench.probe("star_map", campaign.path)[1].items():
        yield Figure(f"Bellum Astralis, 500 worlds: {what}", samples, 16 if "panning" in what else None)
    turns = [_automatic_phases(campaign) for _ in range(max(3, bench.runs))]
    yield Figure("Bellum Astralis, 500 worlds and 30 colonies: a turn's automatic phases", turns, 200)
    yield Figure("Bellum Astralis: the longest route on 60 links", [_trail(seed) for seed in range(30)])
    games = [_timed(_whole_game, seed) for seed in range(200)]
    yield Figure("Bellum Astralis: each of 200 computer games, audited after every action", games)
    scores = [finish(computer_game(seed, ["computer", "absent"], _preset(seed))).vp() for seed in range(200)]
    lost = sum(ours <= theirs for ours, theirs in scores)
    yield Figure(
        "Bellum Astralis: games the computer fails to win against always-Imperial", [lost / 2], 10, "%"
    )


def _timed(run, *arguments):
    began = time.perf_counter()
    run(*arguments)
    return (time.perf_counter() - began) * 1000


def _preset(seed):
    return ("standard", "balanced")[seed % 2]


def _whole_game(seed):
    finish(computer_game(seed, ["computer"] * (2 + seed % 7), _preset(seed)))


def _trail(seed):
    die = charting.seeded(seed)
    links = tuple((str(a), str(b)) for a, b in charting.draw_map(36 + seed, die, die)[1][:60])
    return _timed(longest_trail.__wrapped__, links)


def _crowded_galaxy(path):
    """Eight empires hold 240 of the worlds, with fleets and trade, and bugs 30."""
    chance = random.Random(1)

    def populate(draft):
        draft.die = lambda sides: chance.randint(1, sides)
        draft.record(do.ChangeSettings({"turns": 200}), *(do.Join(f"Empire {n}", "absent") for n in range(8)))
        draft.record(do.GenerateMap(500))
        galaxy = draft.state
        empires, worlds = list(galaxy.empires), sorted(galaxy.worlds, key=lambda w: galaxy.worlds[w].x)
        for n, world in enumerate(worlds[130:370]):
            draft.record(do.EditWorld(world, player=empires[n // 30], troops=(ONE,) * (1 + n % 5)))
            if n % 6 == 0:
                draft.record(do.EditFleet(empires[n // 30], world, (n % 4, 1, 1)))
        for ends in galaxy.links():
            if owner := galaxy.worlds[ends[0]].owner * (len({galaxy.worlds[w].owner for w in ends}) == 1):
                draft.record(do.EditRoute(*ends, player=owner))
        draft.record(
            *(do.EditWorld(w, bugs=3) for w in chance.sample(worlds[:130] + worlds[370:], 30)), do.Start()
        )

    return founding.create(path, GAME, [do.Name("Crowded")], populate)


def _automatic_phases(campaign):
    """From breeding to the turn order, and the scoring, each written to disk as one step."""

    def take_while(*phases):
        while campaign.state.phase in phases:
            campaign.take(computer.unattended(campaign.state, campaign.die))

    elapsed = _timed(campaign.play, lambda: take_while(*_AUTOMATIC))
    campaign.play(lambda: take_while("production", "orders"))
    return elapsed + _timed(campaign.record, do.Score())
