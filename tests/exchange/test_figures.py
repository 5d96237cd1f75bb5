from random import Random

import pytest
from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.figures import draw_map
from campaign_manager.games import GAMES
from campaign_manager.games.common.bulletin import Map, Spot
from campaign_manager.games.factions.views.books import balances


def demo_of(game, folder):
    demo = founding.create_demo(folder / "demo.campaign", GAMES[game].load())
    return demo.state, bulletin_of(demo.game, demo.state)


@pytest.mark.parametrize("seed", range(5))
def test_no_name_runs_off_the_map(seed):
    chance = Random(seed)
    drawn = draw_map(Map("Map", [Spot("W" * 18, (chance.random(), chance.random())) for _ in range(20)]))
    left, top, width, height = drawn.frame
    for x, y in (spot.label_at for spot in drawn.spots if spot.label):
        assert left + 60 < x < left + width - 60
        assert top + 10 < y < top + height


def test_the_factions_chart_ends_at_what_each_has_built(tmp_path):
    galaxy, bulletin = demo_of("factions", tmp_path)
    for series in bulletin.chart.series:
        assert series.values[-1] == sum(row.ip for row in balances(galaxy) if row.faction == series.name) > 0


def test_a_board_in_play_shows_each_ship_in_its_square_and_a_signal_as_a_signal(tmp_path):
    demo = founding.create_demo(tmp_path / "demo.campaign", GAMES["fleet-commander"].load())
    battle = demo.state.running()[-1]
    hidden, *others = battle.on_board(0) + battle.on_board(1)
    battle.units[hidden.id] = replace(hidden, name="Secret", signal=9)
    boards = next(each for each in bulletin_of(demo.game, demo.state).sections if each.title == "Boards")
    shown = {(s.name, p.name) for row in boards.groups[0].board.rows for s in row if s for p in s.pieces}
    assert shown >= {(hidden.square, "Signal 9"), *((unit.square, unit.label) for unit in others)}
    assert "Secret" not in str(boards)
