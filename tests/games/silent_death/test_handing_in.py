"""Fleets in a league: handing in, each battle's own list, and results from the fates of ships."""

import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from tests.support.silent_death.fleets_and_pay import fleet, paying
from tests.support.silent_death.league import Club

FULL = fleet(Kestrel=4, Wasp=4) | {"name": "Full"}
FULL["ships"].append(
    {"ship": "Heron", "piloting": 1, "gunnery": 1, "gunners": [1], "refit": []}
)  # 306 in all


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.do(paying(club.league))
    return club


def status(club, name="Ash"):
    return next(row for row in club.view("fleets") if row.player == name)


def flown(club, code, name="Ash"):
    priced = club.league.list_for(club.battle(code), club.player(name).id).priced
    return priced.name, priced.total


def test_a_fleet_is_checked_for_its_players_own_house_and_budget(club):
    club.refuses(do.HandIn("Bolt", fleet(Kestrel=1) | {"house": "Vey"}), "not on the roster of Orlan")
    club.refuses(do.HandIn("Ash", FULL | {"budget": 500}), "6 points over the budget of 300")
    club.do(do.Choose("Ash", "Feud"))
    club.refuses(do.HandIn("Ash", FULL), "1 point over the budget of 305")


def test_a_temporary_raises_the_budget_of_the_battle_it_is_played_in(club):
    club.do(do.HandIn("Ash", fleet(Wasp=2)), do.Choose("Ash", "Spare Parts"))
    code = club.schedule("Ash", "Bolt")
    club.refuses(do.HandIn("Ash", FULL, battle=code), "over the budget")
    club.do(do.Declare(code, "Ash", "Spare Parts"), do.HandIn("Ash", FULL, battle=code))
    assert (flown(club, code), status(club).fleet) == (("Full", 306), "Night Wing")


def test_an_exception_is_accepted_with_its_reason(club):
    club.do(do.HandIn("Ash", fleet(Wasp=5), exception="Proxies agreed"))
    assert (status(club).status, status(club).notes) == (
        "Exception",
        ("Accepted as an exception: Proxies agreed",),
    )


def test_an_exception_outlives_the_rewording_of_its_fault(club):
    club.do(do.HandIn("Ash", fleet(Shrike=1), exception="On loan"))
    before = status(club).problems
    club.do(do.RenameHouse("Vey", "Veyra"))
    assert status(club).problems != before
    assert status(club).status == "Exception"


def test_an_exception_does_not_cover_a_fault_that_has_grown(club):
    club.do(do.HandIn("Ash", FULL, exception="A few points"))
    assert status(club).status == "Exception"
    club.do(do.ChangeSettings({"budget": 250}))
    assert status(club).status == "Now illegal: 1 problem"


def test_a_price_that_differs_is_listed_and_the_leagues_is_charged(club):
    brought = fleet(Wasp=1)
    brought["ships"][0]["bpv"] = 9
    club.do({"do": "hand-in", "player": "ash", "fleet": brought})
    assert club.warned("Wasp has a BPV of 12 in this pack, and had 9")
    assert status(club).total == 22


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "one fleet, or one roster"),
        ({"fleet": {"game": "fleet-commander"}}, "another game"),
        ({"fleet": {"ships": [{"ship": "Wasp"}]}}, "“piloting” is missing"),
        ({"fleet": {"ships": []}}, "empty"),
        ({"roster": {"name": "R", "total": 1e30}}, "must be from 0"),
        ({"roster": {"name": "R", "total": 9, "units": [{"name": "U", "points": 900}]}}, "not its total"),
    ],
)
def test_what_is_no_fleet_is_refused_in_plain_words(club, fields, words):
    club.refuses(do.HandIn("Ash", **fields), words)


def test_a_battle_follows_the_latest_list_until_it_names_one_or_is_fought(club):
    code = club.schedule("Ash", "Bolt")
    club.do(do.HandIn("Ash", fleet("Red", Wasp=1)), do.HandIn("Ash", fleet("Blue", Wasp=2)))
    assert flown(club, code) == ("Blue", 44)
    club.do(do.UseFleet(code, "Ash", "red"))
    assert flown(club, code) == ("Red", 22)
    club.do(do.UseFleet(code, "Ash"), do.Result(code, "Ash", {"Ash": 44, "Bolt": 0}))
    dearer = tuple(replace(ship, bpv=ship.bpv + 200) for ship in club.league.pack.ships)
    club.do(do.HandIn("Ash", fleet("Green", Wasp=3)), do.ChangePack(ships=dearer))
    club.reopen()
    assert flown(club, code) == ("Blue", 44)
    assert (status(club).total, status(club).status) == (66, "Now illegal: 1 problem")
    club.refuses(do.UseFleet(code, "Ash", "Red"), "has a result already")


def test_the_closing_tpv_follows_from_what_survived_or_left_by_the_far_edge(club):
    club.do(do.HandIn("Ash", fleet(Kestrel=2, Wasp=2)))
    code = club.schedule("Ash", "Bolt")
    club.refuses(do.Result(code, "Ash", {"Bolt": 0}, fates={"Ash": ("fled",)}), "flew 4 ships")
    club.refuses(do.Result(code, "Ash", {"Ash": 0}, fates={"Bolt": ("fled",)}), "Bolt has no fleet")
    club.do(do.Result(code, "Ash", {"Bolt": 0}, fates={"Ash": ("survived", "fled", "far-edge", "destroyed")}))
    assert club.battle(code).outcome.tpv[club.player("Ash").id] == 62
    club.do(do.Correct(code, "Ash", {"Bolt": 0}, "Misread", fates={"Ash": ("survived",) * 4}))
    assert club.cp("Ash") == 40


def test_a_roster_from_another_builder_has_only_its_budget_checked(club):
    roster = {
        "name": "Guard",
        "total": 340,
        "units": [{"name": "Squad", "points": 120}, {"name": "Tank", "points": 220}],
    }
    club.refuses(do.HandIn("Ash", roster=roster), "40 points over")
    outcome = club.do(do.ChangeSettings({"budget": 500}), do.HandIn("Ash", roster=roster))
    assert "only the budget is checked" in " ".join(outcome.step.placings[0].entry.details)
    assert (status(club).status, status(club).ships, status(club).total) == ("Within budget", 2, 340)


def test_a_fleet_found_illegal_later_can_stand_or_forfeit(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "minor"), do.RollDraw("Ash", 5), do.LetStand(code, "Ash", "An honest slip"))
    assert club.cp("Ash") == 40
    club.campaign.correct(club.campaign.plan(corrections.forfeit(club.league, code, "Ash", "Five Wasps")))
    assert (club.cp("Ash", "Bolt"), club.record("Bolt"), club.holds("Ash")) == ((15, 30), (1, 0, 0), [])
