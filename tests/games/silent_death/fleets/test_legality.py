import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, Limits
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.prices import price, unpriced, with_prices
from campaign_manager.games.silent_death.fleets.refits import refit_options
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.games.silent_death.pack import Mount, Ship
from tests.support.silent_death.fleets import catalogue, fleet, full_fleet, heron, ship


def problems(built, pack=None, **more):
    return [problem.message for problem in check(built, pack or catalogue(), **more).problems]


def with_ship(new):
    return Catalogue(replace(catalogue().pack, ships=(*catalogue().pack.ships, new)))


def test_a_fleet_of_exactly_the_budget_is_legal():
    verdict = check(full_fleet(), catalogue())
    assert (verdict.legal, verdict.total, verdict.left) == (True, 300, 0)


def test_one_skill_level_too_many_says_both_ways_out():
    assert problems(fleet(ship("Condor", skills=(5, 5, 5, 6)), ship("Kestrel", 4))) == [
        "The fleet is 1 point over the budget of 300. Lower skills by 1 level or remove one Kestrel (40)."
    ]


def test_miniatures_are_counted_across_variants_and_lines():
    assert problems(fleet(ship("Wasp", 2), ship("wasp ii", 2))) == []
    (problem,) = check(fleet(ship("Wasp", 2), ship("Kestrel"), ship("Wasp II", 3)), catalogue()).problems
    assert problem.message == "5 ships use the Wasp miniature, and 4 is the most. Remove 1."
    assert problem.lines == (0, 2)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (ship("Shrike"), "Shrike is not on the roster of Vey. Remove it, or fly for Orlan or Tessaly."),
        (ship("Kestrel", skills=(11, 5)), "Piloting at 11; skills run 1 to 10. Lower it to 10."),
        (ship("Condor", skills=(5, 5, 5, 0)), "Gunner 2 at 0; skills run 1 to 10. Raise it to 1."),
        (ship("Condor", skills=(5, 5, 5)), "seats 2 gunners, and has 1. Add 1 gunner."),
        (ship("Wasp", skills=(5, 5, 5)), "seats 0 gunners, and has 1. Remove 1 gunner."),
        (ship("Kestral"), "counts as 0. Did you mean “Kestrel”?"),
        (ship("Wasp", refit="Pulse Laser (F)"), "no banned weapon to replace"),
        (heron(), "carries a banned weapon: Tractor Beam. Refit"),
        (heron("Rail Cannon (F)"), "Make it smaller by 1."),
        (heron("Scatter Gun (F); Scatter Gun (L)"), "a refit of size 4"),
        (heron("Pulse Laser (A)"), "adds an arc. Keep to what the Tractor Beam had: F/L/R."),
        (heron("Plasma Gun (F)"), "which no ship of Vey carries"),
        (heron("Tractor Beam (F)"), "which is banned"),
        (heron("Death Ray (F)"), "not in the weapons table"),
    ],
)
def test_each_fault_is_one_problem_that_says_what_would_fix_it(line, said):
    (problem,) = check(fleet(line), catalogue()).problems
    assert said in problem.message
    assert problem.fix


@pytest.mark.parametrize("refit", ["", "Ion Lance (F/L)", "Pulse Laser (F); Scatter Gun (R)"])
def test_a_refit_within_size_arcs_and_access_is_legal_and_free(refit):
    verdict = check(fleet(heron(refit)), catalogue())
    assert (verdict.legal, verdict.total) == (True, 69)


def test_two_tractor_beams_do_not_pool_their_size_or_their_arcs():
    pack = with_ship(
        Ship("Tug", 40, houses=("Vey",), weapons=parse_mounts("Tractor Beam (F); Tractor Beam (A)"))
    )
    assert problems(fleet(ship("Tug", refit="Ion Lance (A); Scatter Gun (F); Pulse Laser (F)")), pack) == []
    for refit in ("Rail Cannon (F)", "Scatter Gun (F); Scatter Gun (F)", "Pulse Laser (F/A)"):
        assert len(problems(fleet(ship("Tug", refit=refit)), pack)) == 1


def test_a_weapon_is_offered_exactly_when_adding_it_is_legal():
    known, pending = catalogue().ship("Heron"), [()]
    while pending:
        refit = pending.pop()
        offered = {option.weapon.name for option in refit_options(known, "Vey", refit, catalogue())}
        for weapon in catalogue().pack.weapons:
            longer = (*refit, Mount(weapon.name, ("F",)))
            assert (not problems(fleet(replace(heron(), refit=longer)))) == (weapon.name in offered)
            pending += [longer] * (weapon.name in offered)


def test_an_empty_fleet_and_an_unknown_house_are_illegal():
    assert problems(fleet()) == ["The fleet has no ships. Add at least one."]
    assert problems(fleet(ship("Wasp"), house="Vay")) == [
        "The pack has no house called “Vay”. Choose another house, or another pack."
    ]


def test_a_league_s_limits_overrule_the_budget_that_a_fleet_gives_itself():
    greedy = fleet(ship("Condor", 3, (5, 5, 5, 5)), budget=500)
    assert check(greedy, catalogue()).legal
    assert "its own budget of 500" in check(greedy, catalogue()).warnings[0].message
    assert len(problems(greedy, limits=Limits(300, 2))) == 2


def test_needing_more_miniatures_than_one_owns_is_a_warning():
    verdict = check(fleet(ship("Wasp"), ship("Wasp II", 2)), catalogue(), owned={"wasp": 2})
    assert verdict.legal
    assert [warning.wrong for warning in verdict.warnings] == [
        "The fleet needs 3 Wasp miniatures, and you own 2."
    ]


def test_a_price_that_differs_from_the_sender_s_is_listed_and_the_pack_s_is_charged():
    sent = with_prices(fleet(ship("Wasp", 2)), catalogue())
    verdict = check(sent, with_ship(Ship("Wasp", 15, houses=("Vey",))))
    assert verdict.total == 50
    assert "BPV of 15 in this pack, and had 12" in verdict.warnings[0].message


def test_a_snapshot_numbers_its_ships_and_gives_the_list_back():
    built = fleet(ship("Wasp", 2, name="Red", pilot="Vex"), heron("Ion Lance (F)"))
    priced = price(built, catalogue())
    assert [(each.number, each.label, each.pilot, each.line.tpv) for each in priced.each_ship()] == [
        (1, "Wasp “Red 1”", "Vex", 22),
        (2, "Wasp “Red 2”", "", 22),
        (3, "Heron", "", 69),
    ]
    assert [mount.weapon for mount in priced.lines[1].weapons] == ["Pulse Laser", "Ion Lance"]
    assert unpriced(priced).ships == with_prices(built, catalogue()).ships
