from random import Random

from campaign_manager.games.silent_death.fleets import editing
from campaign_manager.games.silent_death.fleets.prices import price
from campaign_manager.games.silent_death.fleets.spending import Room, spend_the_rest
from tests.support.silent_death.fleets import catalogue, fleet, ship


def test_spending_the_rest_lands_on_the_budget_whenever_skills_can():
    chance, landed = Random(3), 0
    for _ in range(300):
        ships = chance.choices(catalogue().pack.ships, k=chance.randint(1, 4))
        lines = [
            ship(each.name, chance.randint(1, 4), [chance.randint(1, 10) for _ in range(2 + each.gunners)])
            for each in ships
        ]
        before = price(fleet(*lines), catalogue())
        built = fleet(*lines, budget=max(0, before.total + chance.randint(-60, 60)))
        after = price(
            spend_the_rest(built, catalogue(), chance.choice(["even", "piloting", "gunnery"])), catalogue()
        )
        least, most = (
            sum(x.count * (x.bpv + skill * len(x.skills)) for x in before.lines) for skill in (1, 10)
        )
        assert after.total == min(max(built.budget, least), most)
        assert [each.line.ship for each in after.each_ship()] == [
            each.line.ship for each in before.each_ship()
        ]
        assert all(1 <= skill <= 10 for line in after.lines for skill in line.skills)
        landed += after.total == built.budget
    assert landed > 100


def test_a_line_is_divided_only_for_the_last_points():
    spent = spend_the_rest(fleet(ship("Kestrel", 4), budget=169), catalogue())
    assert [(line.count, line.skills) for line in spent.ships] == [(1, (7, 6)), (3, (6, 6))]


def test_gunnery_can_be_favoured():
    assert spend_the_rest(fleet(ship("Kestrel"), budget=44), catalogue(), "gunnery").ships[0].skills == (5, 9)


def test_what_still_fits_minds_both_points_and_miniatures():
    room = Room(fleet(ship("Wasp", 4), budget=88 + 58), catalogue())
    assert [each.name for each in room.fitting(catalogue().roster("Vey"))] == ["Kestrel", "Heron"]
    assert room.best_skill(catalogue().ship("Heron")) == 1
    assert "4 of the Wasp miniature" in room.why_not(catalogue().ship("Wasp II"))
    assert room.why_not(catalogue().ship("Condor")).startswith("66 points short")


def test_a_ship_joins_a_line_only_if_it_is_just_like_it():
    assert editing.added(fleet(ship("Wasp")), ship("Wasp")) == (fleet(ship("Wasp", 2)), 0)
    assert editing.added(fleet(ship("Wasp", name="Red")), ship("Wasp"))[1] == 1


def test_splitting_a_line_keeps_every_ship_s_name_and_pilot():
    built = fleet(ship("Wasp", 3, name="Red", pilot="Vex"))
    whole, parts = (price(each, catalogue()) for each in (built, editing.split(built, [0])))
    assert len(parts.lines) == 3
    assert [(s.label, s.pilot) for s in parts.each_ship()] == [(s.label, s.pilot) for s in whole.each_ship()]
