"""The exact odds, and the longest route."""

import random
from fractions import Fraction as F
from itertools import combinations

import pytest

from campaign_manager.games.bellum_astralis import odds
from campaign_manager.games.bellum_astralis.trails import longest_trail


@pytest.mark.parametrize(
    ("edge", "chances"),
    list(
        enumerate(
            [
                "5/12 1/6 5/12 1/2",
                "7/12 5/36 5/18 21/31",
                "13/18 1/9 1/6 13/16",
                "5/6 1/12 1/12 10/11",
                "11/12 1/18 1/36 33/34",
                "35/36 1/36 0 1",
                "1 0 0 1",
            ]
        )
    ),
)
def test_one_roll_wins_ties_and_loses_by_its_edge(edge, chances):
    assert [*odds.one_roll(edge), odds.wins(edge)] == [F(each) for each in chances.split()]


def test_militia_against_five_of_their_own():
    chances = [odds.invasion((1,) * count, (1,) * 5) for count in (1, 2, 3, 5, 10)]
    assert chances == [F(1, 32), F(7, 64), F(29, 128), F(1, 2), F(14913, 16384)]
    assert odds.invasion((1,) * 5, (1,) * 5, "defender") == F(779978125, 2579890176)


def test_five_bugs_against_one_good_troop():
    chances = [odds.invasion((1,) * 5, (defence,)) for defence in range(2, 7)]
    assert chances == [F(24545050, 28629151), F(677283, 1048576), F(61051, 161051), F(6300031, 45435424), 0]


def test_clearing_three_bugs():
    assert odds.invasion((3,), (1, 1, 1)) == F(2197, 4096)
    assert odds.invasion((1,) * 5, (1, 1, 1)) == F(99, 128)


def walked(links):
    """The longest trail, by trying every walk."""

    def onward(at, left):
        steps = ((ends, ends[ends[0] == at]) for ends in left if at in ends)
        return max((1 + onward(there, left - {ends}) for ends, there in steps), default=0)

    return max((onward(world, set(links)) for world in {w for ends in links for w in ends}), default=0)


def test_the_longest_route_agrees_with_trying_every_walk():
    chance = random.Random(5)
    for _ in range(300):
        pairs = list(combinations("abcdefghijk"[: chance.randint(3, 11)], 2))
        links = tuple(chance.sample(pairs, chance.randint(0, min(11, len(pairs)))))
        assert longest_trail(links) == walked(links), links


def test_a_grid_of_sixty_links_loses_one_for_each_pair_of_odd_worlds_but_the_ends():
    across = [(f"{x},{y}", f"{x + 1},{y}") for x in range(5) for y in range(6)]
    down = [(f"{x},{y}", f"{x},{y + 1}") for x in range(6) for y in range(5)]
    assert longest_trail((*across, *down)) == 60 - (16 - 2) // 2
