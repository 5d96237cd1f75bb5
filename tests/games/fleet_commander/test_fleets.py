import pytest

from campaign_manager.exchange.fleet_text import fleet_as_text, fleet_from_text
from campaign_manager.games.fleet_commander.commanders import COMMANDERS, NOBODY, commander_named
from campaign_manager.games.fleet_commander.fleet_plug import FLEET_RULES, ready_made
from campaign_manager.games.fleet_commander.fleets import check
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.settings import Settings
from tests.support.fleet_commander import amycles, fleet, phoebe, starter

PACK = FLEET_RULES.catalogue(starter())
FOURTEEN = ("Carrier", "Cruiser", "Cruiser", "Cruiser")


@pytest.mark.parametrize(
    ("own", "opposed", "limit"),
    [(None, False, 12), ("Arop Tan", True, 12), ("Arop Tan", False, 12), (None, True, 14)],
)
def test_the_two_extra_points_go_only_to_a_player_who_faces_a_commander_without_one(own, opposed, limit):
    verdict = check(phoebe(*FOURTEEN, commander=own, opponent_has_commander=opposed), PACK)
    assert (verdict.total, verdict.budget, verdict.legal) == (14, limit, limit == 14)


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        (phoebe(), "has no ships"),
        (phoebe(*FOURTEEN), "14 class points, 2 over the limit of 12"),
        (phoebe("Dreadnought"), "Only Amycles fields the Dreadnought"),
        (amycles("Carrier"), "Only Phoebe fields the Carrier"),
        (amycles("Frigate", commander="Ilya Kaï Suhn"), "commands only for Phoebe"),
        (amycles("Frigate", commander="Fein Gandris"), "Did you mean “Feyn Gandris”?"),
        (fleet("Pirates", "Frigate"), "There is no faction “Pirates”"),
        (phoebe("Frigat"), "counts as 0. Did you mean “Frigate”?"),
        (phoebe("Cruiser: Sanctuary"), "carries no Special Weapon"),
        (phoebe("Battleship: Laser"), "no Special Weapon “Laser”"),
        (phoebe("Cruiser", scenario="duel"), "one class-5 ship, and the fleet has none"),
        (phoebe("Carrier", "Carrier", scenario="duel"), "one class-5 ship, and the fleet has 2"),
        (
            phoebe("Carrier", "Cruiser", "Cruiser", scenario="duel"),
            "reinforcements come to 6 class points, 1 over",
        ),
        (phoebe("Carrier", scenario="duel", points=10), "5 to 9 points of reinforcements, not 10"),
        (phoebe("Carrier", scenario="planet-attack", points=8), "9 to 15 class points, not 8"),
    ],
)
def test_an_illegal_fleet_is_told_what_is_wrong(listed, words):
    assert words in " ".join(problem.message for problem in check(listed, PACK).problems)


def test_in_a_duel_the_extra_points_go_to_the_reinforcements_unless_the_club_rules_otherwise():
    listed = phoebe(
        "Carrier", "Cruiser", "Battleship: Sanctuary", scenario="duel", opponent_has_commander=True
    )
    assert check(listed, PACK).legal
    assert not check(listed, PACK, {}, Settings(duel_bonus="none")).legal


def test_a_third_class_5_ship_is_legal_with_a_warning_unless_the_box_is_the_limit():
    listed = phoebe("Carrier", "Carrier", "Carrier", scenario="planet-attack", points=15)
    assert check(listed, PACK).legal
    assert "2 miniatures" in check(listed, PACK).warnings[0].message
    assert not check(listed, PACK, {}, Settings(miniatures="enforce")).legal


def test_a_missing_weapon_or_miniature_is_only_a_warning():
    verdict = check(phoebe("Battleship", "Frigate", "Frigate"), PACK, {"Battleship": 1, "frigate": 1})
    assert verdict.legal
    assert [warning.code for warning in verdict.warnings] == ["weapon", "owned"]


def test_every_pool_totals_nine_and_names_match_as_people_type_them():
    assert {sum(each.pool) for each in (*COMMANDERS, NOBODY)} == {9}
    assert commander_named(" sao kai suhn").name == "Sao Kaï Suhn"
    assert commander_named("Anata Shunx’n").name == "Anata Shunx'n"


@pytest.mark.parametrize(
    ("name", "fits", "does_not"),
    [
        ("Anata", "blue special", "blue multi"),
        ("Feyn", "red special", "blue diagonal"),
        ("Sao", "green orthogonal", "green multi"),
        ("Borom", "blue multi", "red special"),
        ("Arop", "green diagonal", "red diagonal"),
    ],
)
def test_each_commander_stores_one_more_die_of_their_own_kind(name, fits, does_not):
    other = "red" if name == "Arop" else "green"
    full, leader = [f"{other} multi"] * 2 + [f"{other} special"] * 2, commander_named(name)
    assert leader.slots([*full, fits])[-1] == fits
    assert leader.slots([*full, does_not]) is None
    assert leader.slots([*full, fits, fits]) is None
    assert commander_named("Ilya").slots([*full, does_not])
    assert NOBODY.slots([*full, fits]) is None


def test_a_ready_made_fleet_is_legal_and_full_for_every_scenario_and_variant():
    for key, scenario in SCENARIOS.items():
        for points in range(scenario.variants[0], scenario.variants[1] + 1):
            for side in (phoebe, amycles):
                verdict = check(ready_made(side(scenario=key, points=points), PACK, Settings()), PACK)
                assert (verdict.legal, verdict.left) == (True, 0)


def test_a_fleet_survives_being_pasted_from_a_chat():
    terms = {"scenario": "duel", "points": 6, "opponent_has_commander": True, "name": "R&D <b>"}
    listed = amycles("Heavy Battleship: Gamma Bomb", "Cruiser", commander="Sao Kaï Suhn", **terms)
    assert fleet_from_text(fleet_as_text(listed, PACK)) == listed
