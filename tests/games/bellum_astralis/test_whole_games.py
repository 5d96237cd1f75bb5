"""Generated maps, and games that the computer plays to the end."""

import math
import random
from contextlib import suppress
from itertools import combinations

import pytest

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, computer
from campaign_manager.games.bellum_astralis.game import GAME
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.games.bellum_astralis.trails import networks
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.rules import fold
from tests.support.bellum_astralis import ONE, computer_game, finish

ORDERS = {do.Discover, do.Promote, do.Trade, do.Imperial, do.Move, do.Attack}


def test_a_thousand_generated_maps_are_connected_and_roomy():
    for seed in range(1000):
        count, die = 2 + seed % 30, charting.seeded(seed)
        places, routes = charting.draw_map(count, die, die)
        (network,) = networks(routes)
        ends = [world for route in network for world in route]
        assert len(set(ends)) == count
        assert max(map(ends.count, ends)) <= 6
        assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 55


def test_discoveries_find_a_free_place_and_move_nothing():
    table = computer_game(3, ["computer"] * 4)
    before = dict(table.state.worlds)
    for world in before:
        with suppress(Refused):
            table.play(do.AddWorld(other=world, reason="Charted"))
    places = [(world.x, world.y) for world in table.state.worlds.values()]
    assert len(places) > 35
    assert before.items() <= table.state.worlds.items()
    assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 50


def test_computer_games_end_with_sound_books_and_use_all_six_orders():
    used = set()
    for seed in range(8):
        table = finish(computer_game(seed, ["computer"] * (2 + seed % 7), ("standard", "balanced")[seed % 2]))
        used |= {type(entry.action) for entry in table.entries}
        assert table.state.winners
        results = GAME.results(table.state)
        first = {side.team[0].player for side in results.games[0].sides if side.verdict != "lost"}
        assert results.finished and first == set(results.titles[0].players) == set(table.state.winners)
        assert vars(fold(GAME.rules, table.entries)) == vars(table.state)
    assert used >= ORDERS


def test_the_computer_beats_always_imperial_nine_times_in_ten():
    games = [finish(computer_game(seed, ["computer", "absent"])).vp() for seed in range(20)]
    assert sum(ours > theirs for ours, theirs in games) >= 18


@pytest.mark.parametrize("seed", range(12))
def test_any_rulings_and_any_meddling_leave_a_game_that_can_be_finished(seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(choices)) for field, choices in GUIDE.choices.items()}
    costs = {
        field: chance.randint(0, 2) for field in ("fleet_cost", "promotion_cost", "core_upkeep", "core_pp")
    }
    table = computer_game(seed, ["computer"] * 3, worlds=8, turns=5, **rulings, **costs)
    while action := computer.unattended(table.state, table.die):
        table.play(action)
        galaxy = table.state
        empire, world = chance.choice(list(galaxy.empires)), chance.choice(list(galaxy.worlds))
        fleet = chance.choice([*galaxy.fleets, ""])
        meddling = [
            do.EditWorld(world, player="", bugs=chance.randint(0, 3), reason="Test"),
            do.EditFleet(empire, world, (1, 1, 1), (ONE,), reason="Test"),
            do.Embark(empire, fleet, (ONE,)),
            do.Transfer(empire, fleet, (0, 1, 0), split=True),
            do.Move(empire, fleet, world),
            do.Attack(empire, fleet, world),
            do.Join(f"Late {len(table.entries)}", "computer", world),
            *[do.Leave(empire), do.RemoveWorld(world, "Test")]
            * (chance.random() < 0.2 < len(galaxy.worlds) / 20),
        ]
        with suppress(Refused):
            table.play(chance.choice(meddling))
        assert not GAME.audit(galaxy)
    assert table.state.phase == "over"
    assert all(view.rows(table.state) is not None for view in GAME.views.values())
