import pytest

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.influence import is_open, open_grids
from campaign_manager.games.factions.views.systems import control_of
from tests.support.factions import Referee

HEAVY = "Titan", "military", "heavy", 60


def needs(ref, system, faction):
    line = next(line for line in control_of(ref.galaxy, ref.system(system)) if line.faction == faction)
    return line.needs, line.needs_not_ground


@pytest.mark.parametrize(
    ("built", "ground", "lacks"),
    [(0, 0, (120, 40)), (40, 80, (0, 0)), (39, 200, (1, 1)), (40, 200, (0, 0)), (40, 79, (1, 0))],
)
def test_against_forty_and_thirty_control_takes_120_with_40_not_from_ground_units(ref, built, ground, lacks):
    ref.earn("Blue", "Mark", 40)
    ref.earn("Green", "Mark", 30)
    ref.earn("Red", "Mark", built, ground)
    assert needs(ref, "Mark", "Red") == lacks
    assert ref.controller("Mark") == ("" if any(lacks) else "Red")


def test_unopposed_control_takes_fifty_with_seventeen_not_from_ground_units(ref):
    assert needs(ref, "Mark", "Red") == (50, 17)


@pytest.mark.parametrize(
    ("settings", "lacks"), [({"opposing": "strongest"}, 90), ({"control_minimum": 150}, 150)]
)
def test_the_rulings_change_what_control_takes(tmp_path, settings, lacks):
    ref = Referee(tmp_path, **settings)
    ref.earn("Blue", "Mark", 40)
    ref.earn("Green", "Mark", 30)
    assert needs(ref, "Mark", "Red")[0] == lacks


def test_a_ground_unit_takes_two_bays_of_a_warship_and_its_ip_travels_with_it(ref):
    ref.launch("Lift", "Red", HEAVY)
    ref.launch("Barge", "Red", ("Mule", "commercial", "medium", 15))
    ref.do(*(do.Enter(name, "Red", "Home", "ground", 40) for name in ("Tank", "Walker", "Sled")))
    ref.earn("Red", "Mark", 20)
    ref.refuses(do.Transfer("Red", "Barge", cargo=("Tank",)), "no medium or heavy military ship")
    ref.refuses(do.Transfer("Red", "Lift", cargo=("Tank", "Walker", "Sled")), "Sled takes 2 bays")
    ref.do(do.Transfer("Red", "Lift", cargo=("Tank",)), do.Move("Lift", "Mark"))
    assert ref.controller("Mark") == ""
    ref.do(do.Transfer("Lift", "Red", cargo=("Tank",)))
    assert "Red takes control of Mark" in ref.told
    ref.do(do.Transfer("Red", "Lift", cargo=("Tank",)))
    assert "Red loses control of Mark" in ref.told


def test_a_denial_holds_until_a_fit_fleet_arrives_or_it_is_lifted(ref):
    entry = do.Enter("Mine", "Red", "Keep", "rp", 30)
    ref.refuses(do.Deny("Mark", "Red"), "Nobody controls Mark")
    ref.do(do.Deny("Keep", "Red"))
    ref.refuses(entry, "Blue denies Red IP, RP and credits on Keep")
    ref.launch("Raid", "Red", HEAVY, to="Keep")
    assert ref.campaign.preview(entry).allowed
    ref.do(do.Move("Raid", "Mark"), do.Deny("Keep", "Red", lift=True), entry)


def test_a_fleet_in_orbit_resists_until_it_is_beaten_or_gives_permission(ref):
    entry = do.Enter("Mine", "Red", "Keep", "rp", 30)
    ref.launch("Guard", "Blue", ("Pike", "military", "medium", 14))
    ref.do(do.Transfer("Blue", "Guard", rp=100))
    ref.launch("Raid", "Red", HEAVY, cargo=1, to="Keep")
    ref.refuses(entry, "Guard guards Keep")
    ref.refuses(do.Transfer("Raid", "Red", cargo=("Crate",)), "must defeat it")
    ref.do(do.Permit("Blue", "Red", ("access",)))
    assert ref.campaign.preview(entry).allowed
    ref.do(do.Permit("Blue", "Red", ()))
    code = ref.fight("Raid", "Guard", None, None)
    ref.do(do.DropLosses(code), do.Aftermath(code), entry)


def test_a_blockade_takes_a_heavy_warship_no_contest_and_a_beaten_garrison(ref):
    ref.launch("Scouts", "Red", ("Dart", "military", "medium", 20), to="Keep")
    ref.refuses(do.Blockade("Scouts"), "no heavy military ship")
    ref.launch("Raid", "Red", HEAVY, to="Keep")
    ref.launch("Guard", "Blue", ("Pike", "military", "medium", 14))
    ref.do(do.SetGarrison("Keep", "Blue", 30))
    ref.refuses(do.Blockade("Raid"), "Guard contests Keep")
    ref.do(do.Move("Guard", "C1"))
    ref.refuses(do.Blockade("Raid"), "garrison of Blue, Score 30, must be defeated")
    ref.do(do.Declare("Raid", "Blue"), do.PostLog("Battle 1"), do.PostLog("Battle 1"), do.Blockade("Raid"))
    assert not ref.siege("Keep").subjugated


def test_an_attacker_that_loses_to_a_garrison_drops_its_halves(ref):
    ref.launch("Raid", "Red", HEAVY, cargo=1, to="Keep")
    ref.do(do.SetGarrison("Keep", "Blue", 200), do.Declare("Raid", "Blue"))
    ref.do(do.PostLog("Battle 1"), do.PostLog("Battle 1"), do.DropLosses("Battle 1"))
    assert (ref.store("Keep").rp, len(ref.store("Keep").items)) == (30, 1)


@pytest.fixture
def besieged(ref):
    ref.launch("Guard", "Blue", ("Pike", "military", "medium", 14), to="Mark")
    ref.launch("Raid", "Red", HEAVY, to="Keep")
    ref.do(do.Deny("Keep", "Green"), do.Blockade("Raid"))
    return ref


def test_a_blockade_stops_shipping_suspends_denial_and_closes_the_grids_around(besieged):
    ref, blue = besieged, lookup.faction(besieged.galaxy, "Blue").id
    assert open_grids(ref.galaxy, blue) == {(3, 1)}
    assert (ref.controller("Keep"), ref.store("Keep", "Blue").ip) == ("Blue", 50)
    ref.do(do.Transfer("Guard", "Blue", rp=1), do.Move("Guard", "Keep"))
    ref.refuses(do.Transfer("Blue", "Guard", rp=1), "cannot move RP, credits or assets off it")
    assert ref.campaign.preview(do.Enter("Hut", "Green", "Keep", "rp", 5)).allowed
    ref.do(do.LiftSiege("Keep"))
    assert open_grids(ref.galaxy, blue) == {(x, y) for x in (2, 3, 4) for y in (1, 2)}


def test_subjugation_takes_a_hundred_ip_gives_the_goods_and_ends_when_the_ip_leaves(besieged):
    ref, plunder = besieged, do.Transfer("Blue", "Raid", rp=100, credits=5)
    ref.earn("Red", "Keep", 59)
    ref.do(do.Enter("Tank", "Red", "Keep", "ground", 40))
    ref.refuses(do.Subjugate("Keep"), "1 short of 100")
    ref.refuses(plunder, "These belong to Blue")
    ref.earn("Red", "Keep", 1)
    ref.do(do.Subjugate("Keep"), plunder, do.Transfer("Red", "Raid", cargo=("Tank",)))
    assert "The subjugation of Keep ends: 60 IP" in ref.told
    assert not ref.siege("Keep").subjugated


@pytest.mark.parametrize(
    ("event", "why"),
    [
        (do.Move("Guard", "Keep"), "Guard contests Keep"),
        (do.Move("Raid", "Mark"), "Raid has left"),
        (do.Transfer("Raid", "Red", rp=1), "needs 1 more"),
        (do.Disband("Raid"), "disbanded"),
    ],
)
def test_a_siege_ends_when_its_fleet_is_contested_leaves_or_fails(besieged, event, why):
    besieged.earn("Red", "Keep", 100)
    besieged.do(do.Subjugate("Keep"), event)
    assert besieged.siege("Keep") is None
    assert "The blockade and subjugation of Keep end" in besieged.told
    assert why in besieged.told


def test_three_systems_of_a_grid_open_the_eight_around_it(tmp_path):
    ref = Referee(tmp_path, closed_grids="refuse")
    red = lookup.faction(ref.galaxy, "Red").id
    ref.do(*(do.SetSystem(name, "E5") for name in "WXYZ"))
    ref.refuses(do.Enter("Hut", "Red", "W", "ip", 50), "E5 is not open to Red")
    ref.do(do.Enter("Hut", "Red", "W", "ip", 50), waive="A starting world")
    ref.earn("Red", "X", 50)
    assert not is_open(ref.galaxy, (6, 6), red)
    ref.earn("Red", "Y", 50)
    assert is_open(ref.galaxy, (6, 6), red)
