from fractions import Fraction
from itertools import product

import pytest

from campaign_manager.__main__ import main
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name, read_grid
from campaign_manager.games.factions.odds import Odds, odds, odds_between
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import Build
from campaign_manager.games.factions.strength import dice_of, fleet_log, total_score
from tests.support.factions import Referee

TRADERS = ("Mule", "commercial", "medium", 15), ("Ox", "commercial", "medium", 25)


@pytest.mark.parametrize(
    ("size", "xp", "dice"), [("light", 45, 2), ("medium", 45, 3), ("heavy", 45, 4), ("light", 19, 0)]
)
def test_a_warship_rolls_a_die_for_each_full_step_of_xp(size, xp, dice):
    ship = Build("", "", "", "", "starship", xp, xp, "military", size)
    assert dice_of(Settings(), ship) == dice
    assert dice_of(Settings(dice="at-least-one"), ship) == max(dice, 1)


@pytest.mark.parametrize(("halving", "score"), [("each", 21), ("sum", 20)])
def test_traders_fight_at_half_rounded_up_but_need_their_whole_score_in_rp(tmp_path, halving, score):
    ref = Referee(tmp_path, halving=halving)
    ref.launch("Traders", "Red", *TRADERS)
    fleet = ref.fleet("Traders")
    assert fleet_log(ref.galaxy, fleet).formula == str(score)
    assert total_score(ref.galaxy, fleet) == fleet.stock.rp == 40


@pytest.mark.parametrize(("carried", "formula"), [("fight", "61 + 3d4"), ("stay-aboard", "42 + 2d4")])
def test_xp_is_never_pooled_and_carried_ships_and_upgrades_count_once(tmp_path, carried, formula):
    ref = Referee(tmp_path, carried=carried)
    ships = ("A", "military", "medium", 29), ("B", "military", "heavy", 10), ("C", "military", "light", 19)
    ref.launch("Wing", "Red", *ships, carried={"C": "B"})
    ref.do(do.Acquire("Shields", "Red", "Home", "upgrade", 3), do.FitUpgrade("Wing", "Shields"))
    ref.do(do.Enter("C", "Red", "Home", "starship", 19, 20, "military", "light", entry="C"))
    assert fleet_log(ref.galaxy, ref.fleet("Wing")).formula == formula


@pytest.mark.parametrize(
    ("pools", "expected"),
    [
        ((4, 2), "973/1024 15/512 21/1024"),
        ((4, 3), "6119/8192 777/8192 81/512"),
        ((2, 2), "53/128 11/64 53/128"),
    ],
)
def test_the_odds_of_equal_scores_are_exact(pools, expected):
    assert odds(0, *pools) == Odds(*map(Fraction, expected.split()))


@pytest.mark.parametrize(("attacking", "defending"), [(0, 0), (0, 2), (3, 0), (2, 3)])
def test_the_odds_agree_with_counting_every_roll(attacking, defending):
    margins = [
        sum(r[:attacking]) - sum(r[attacking:]) for r in product(range(1, 5), repeat=attacking + defending)
    ]
    for lead in range(-14, 15):
        counts = sum(m > -lead for m in margins), margins.count(-lead), sum(m < -lead for m in margins)
        assert odds(lead, attacking, defending) == Odds(*(Fraction(n, len(margins)) for n in counts))


def test_a_heavy_with_two_traders_has_an_even_chance_against_seventy_and_three_dice(ref, capsys):
    ref.face_off()
    logs = [fleet_log(ref.galaxy, ref.fleet(name)) for name in ("Convoy", "Guard")]
    assert [log.formula for log in logs] == ["68 + 4d4", "70 + 3d4"]
    assert odds_between(*logs) == Odds(Fraction(1, 2), Fraction(133, 1024), Fraction(379, 1024))
    main(["odds", "factions", "--attacker", "68+4d4", "--defender", "3D4 + 70", "--json"])
    assert capsys.readouterr().out.strip() == '{"win":"1/2","tie":"133/1024","lose":"379/1024"}'


def test_a_grid_is_read_as_it_is_written():
    assert all(read_grid(grid_name((n, 100 - n))) == (n, 100 - n) for n in range(1, 100))
    assert read_grid(" l-9 ") == (12, 9)
    assert not any(map(read_grid, ("", "C0", "4C", "ZZ1", "Corvane")))
