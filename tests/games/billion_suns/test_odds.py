import json
from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from campaign_manager.__main__ import main
from campaign_manager.games.billion_suns.odds import Volley, best_salvo, exchange, odds_against, odds_of
from campaign_manager.games.billion_suns.settings import Settings
from tests.support.billion_suns import LANCER, starter_classes

FIGHTER, GUNSHIP, CORVETTE = starter_classes()
GUNS = [FIGHTER.weapons["auxiliary"]]


def test_a_fighter_kills_a_fighter_one_time_in_eight():
    odds = odds_against(GUNS, FIGHTER, Settings())
    assert odds.damage == {0: F(1, 8), 1: F(3, 8), 2: F(3, 8), 3: F(1, 8)}
    assert (odds.mean, odds.kill) == (F(3, 2), F(1, 8))


def test_more_volleys_kill_more_often():
    assert [odds_against(GUNS * n, FIGHTER, Settings()).kill for n in (2, 3)] == [F(21, 32), F(233, 256)]
    assert odds_against(GUNS, FIGHTER, Settings()).volleys == F(800, 343)


def test_a_fighter_that_moves_into_an_arc_is_shot_first():
    duel = exchange(FIGHTER, GUNS, FIGHTER, Settings())
    assert (duel.dies, duel.kills, 1 - duel.dies - duel.kills) == (F(1, 8), F(7, 64), F(49, 64))


def test_one_volley_cannot_kill_a_gunship():
    odds = odds_against(GUNS, GUNSHIP, Settings())
    assert list(odds.damage.values()) == [F(64, 729), F(80, 243), F(100, 243), F(125, 729)]
    assert (odds.mean, odds.kill) == (F(5, 3), 0)


def test_weapons_whose_ranges_do_not_meet_are_not_added_up():
    assert len(best_salvo(CORVETTE, GUNSHIP, Settings())) == 2
    assert [weapon.name for weapon in best_salvo(LANCER, GUNSHIP, Settings())] == ["Lances"]


@pytest.mark.parametrize(
    ("silhouette", "shields", "top_fails"), [(3, 0, False), (5, 2, False), (7, 6, True), (6, 6, False)]
)
def test_the_odds_agree_with_counting_every_roll(silhouette, shields, top_fails):
    counted = Counter()
    for faces in product(range(1, 7), repeat=4):
        best = 5 if top_fails else 6
        landed = sum(h <= min(silhouette, best) and s > min(shields, best) for h, s in (faces[:2], faces[2:]))
        counted[min(silhouette, 2 * landed)] += F(1, 6**4)
    assert odds_of((Volley(2, 6, 2, silhouette, shields, top_fails),), silhouette).damage == dict(counted)


def test_the_command_gives_exact_fractions_and_explains_bad_dice(capsys):
    target = ["--silhouette", "4", "--shields", "1", "--json"]
    assert main(["odds", "billion-suns", "--attack", "4d6", *target]) == 0
    assert json.loads(capsys.readouterr().out)["kill"] == "625/6561"
    assert main(["odds", "billion-suns", "--attack", "4d6+1", *target]) == 2
    assert "is not attack dice such as 3D6" in capsys.readouterr().err
