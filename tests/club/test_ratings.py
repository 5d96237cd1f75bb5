"""The ratings mean something, on invented players of known strength."""

import random
import statistics
from itertools import combinations

import pytest

from campaign_manager.club.annals import annals_of
from campaign_manager.club.ratings import Contest, Ratings
from campaign_manager.club.views.ratings import ratings
from tests.support.club import invented_club


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAMPAIGN_MANAGER_HOME", str(folder := tmp_path_factory.mktemp("club")))
        names = [f"Player {number}" for number in range(80)]
        club, strengths = invented_club(folder / "a.club", names, seasons=30, field=40, rounds=10)
    return annals_of(club.state), strengths


def test_the_ratings_find_the_order_of_strength(invented):
    annals, strengths = invented
    order = [strengths[row.player] for row in ratings(annals)]
    assert statistics.mean(above > below for above, below in combinations(order, 2)) > 0.88


@pytest.mark.parametrize("given", [0.6, 0.7, 0.8, 0.9])
def test_games_given_a_chance_are_won_about_that_often(given, invented):
    annals, _ = invented
    results = [
        {"won": 1, "drew": 0.5, "lost": 0}[annals.by_key[key].parts[person].verdict]
        for key, change in annals.ratings().changes.items()
        for person in change.after
        if abs(change.chance(person) - given) < 0.05
    ]
    assert len(results) > 500
    assert statistics.mean(results) == pytest.approx(given, abs=0.04)


def test_the_true_strength_is_within_the_margin_at_least_two_times_in_three(invented):
    annals, strengths = invented
    usual = statistics.mean(strengths.values())
    within = [abs(row.rating - 1500 - strengths[row.player] + usual) <= row.margin for row in ratings(annals)]
    assert 0.66 < statistics.mean(within) < 0.95


def rated(*games):
    return Ratings([Contest(("s", str(n)), teams, places) for n, (teams, places) in enumerate(games)])


def test_a_draw_pulls_two_ratings_together_and_a_team_shares_its_result():
    win, draw = ((("a",), ("b",)), (0, 2)), ((("a",), ("b",)), (1, 1))
    assert 0 < rated(win, draw).skill("a").mean < rated(win).skill("a").mean
    team = rated(((("a", "b"), ("c",)), (0, 2)))
    assert team.skill("a") == team.skill("b")
    assert (team.skill("a").mean > 0 > team.skill("c").mean, team.of["c"][0].chance("c")) == (True, 0.5)


def test_a_game_of_many_sides_leaves_every_rating_in_some_doubt():
    sides = tuple((name,) for name in "abcdefgh")
    skills = rated((sides, (0, *[2] * 7))).skills
    assert skills["a"].mean > 0 > skills["b"].mean
    assert all(skill.provisional for skill in skills.values())


def test_starting_from_earlier_ratings_gives_the_same_ratings():
    chance = random.Random(3)

    def contest(number):
        return Contest(("s", str(number)), tuple((each,) for each in chance.sample("abcde", 2)), (0, 2))

    contests = [contest(number) for number in range(30)]
    for place in (0, 12, 29):
        earlier, contests[place] = Ratings(contests), contest(place)
        assert Ratings(contests, earlier).skills == Ratings(contests).skills
        assert Ratings(contests[:20], earlier).skills == Ratings(contests[:20]).skills
