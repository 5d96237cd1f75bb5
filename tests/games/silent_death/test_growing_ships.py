"""A league's ship table grows from the fleets that its players hand in."""

import pytest
from msgspec.structs import asdict, replace

from campaign_manager.exchange.fleet_files import parse_fleet, read_fleet, write_fleet
from campaign_manager.exchange.fleet_text import fleet_as_text, fleet_from_text, read_text
from campaign_manager.exchange.packs import read_pack
from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.editing import PackEdit, Renaming
from campaign_manager.games.common.fleets import ForeignRoster, Unit, check_roster, paper_list
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.bulletin import bulletin
from campaign_manager.games.silent_death.editing import EDITING
from campaign_manager.games.silent_death.fleets.plug import FLEET_RULES
from campaign_manager.games.silent_death.fleets.prices import price, with_prices
from campaign_manager.games.silent_death.inspection import catalogue_of, handing_in, pricing_again
from campaign_manager.games.silent_death.invented import STARTER_NAMES
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.games.silent_death.offers import adding, offers, tidying
from campaign_manager.games.silent_death.opening import next_season
from campaign_manager.games.silent_death.pack import Ship, Weapon
from campaign_manager.games.silent_death.views.fleets import fleets, times
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput
from tests.support.silent_death.fleets import catalogue, fleet, heron, ship
from tests.support.silent_death.league import Club

HAWK = Ship("Night Hawk", 31, "", ("Vey",), 0, parse_mounts("Splatter Gun (F)"), (("Drive", "14"),))
TUG = Ship("Tug", 40, "", ("Vey",), 0, parse_mounts("Tractor Beam (F)"))
SPLATTER = Weapon("Splatter Gun", 2, further=(("To Hit", "2d6"),))
STARTER = read_pack("silent-death", FLEET_RULES.tables, None)


def typed(*lines, ships=(HAWK, TUG), **more):
    """A fleet as it leaves the builder of a player who typed these ships in."""
    return with_prices(fleet(*lines, **more), catalogue().extended(ships, (SPLATTER,)))


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt")


def offered(club, sent, player="Ash"):
    return offers(sent, club.player(player).house, catalogue_of(club.league))


def hand_in_with_its_ships(club, sent, player="Ash"):
    club.do(adding(offered(club, sent, player), player), handing_in(player, sent))


def standing(club):
    return [(row.total, row.status) for row in fleets(club.league) if row.fleet]


def test_typed_ships_and_weapons_travel_in_the_file_and_the_text(tmp_path):
    sent = typed(ship("Night Hawk", 2))
    assert (sent.ship_figures, sent.weapon_figures) == ((HAWK,), (SPLATTER,))
    write_fleet(sent, tmp_path / "a.fleet")
    assert read_fleet(tmp_path / "a.fleet") == sent == fleet_from_text(fleet_as_text(sent, catalogue()))


def test_they_join_the_league_as_the_fleet_is_handed_in_and_reach_next_season(club):
    hand_in_with_its_ships(club, typed(ship("Night Hawk", 2)))
    assert standing(club) == [(82, "Legal")]
    pack = next_season(club.league, "Next")[1]
    assert (pack.ships[-1], pack.weapons[-1]) == (HAWK, SPLATTER)
    assert offered(club, typed(ship("Night Hawk"))) == []


def test_a_script_adds_what_a_fleet_brings(club):
    sent = handing_in("Ash", typed(ship("Night Hawk", 2)))
    club.do(do.AddShips(player="Ash", fleet=sent.fleet), sent)
    assert standing(club) == [(82, "Legal")]
    club.refuses(do.AddShips(player="Ash", fleet=sent.fleet), "brings nothing that the league lacks")


def test_a_refit_brings_the_ship_that_lends_its_weapon(club):
    hand_in_with_its_ships(club, typed(ship("Tug", refit="Splatter Gun (F)")))
    assert standing(club) == [(50, "Legal")]


def test_other_figures_are_shown_side_by_side_and_not_taken_unasked(club):
    club.do(do.AddShips((replace(HAWK, bpv=35, gunners=1),), (replace(SPLATTER, size=3),)))
    assert [(o.row.name, o.ours, o.theirs, o.advised) for o in offered(club, typed(ship("Night Hawk")))] == [
        ("Night Hawk", "BPV 35 · 1 gunner", "BPV 31 · no gunners", False),
        ("Splatter Gun", "size 3", "size 2", False),
    ]


def test_a_ship_from_a_chat_gets_its_weapons_from_a_later_fleet(club):
    hand_in_with_its_ships(club, fleet_from_text("2x Night Hawk (P6 G5) - 84"))
    assert standing(club) == [(84, "Legal")]
    assert [o.advised for o in offered(club, typed(ship("Night Hawk")))] == [True, True]


def test_a_ship_joins_its_player_s_house_whatever_the_builder_called_that(club):
    sent = typed(
        ship("Night Hawk"), ships=(replace(HAWK, houses=("House of Vey", "Nowhere")),), house="House of Vey"
    )
    assert offered(club, sent)[0].row.houses == ("Vey",)


def test_a_second_house_may_take_up_a_ship_without_the_first_losing_it(club):
    club.do(do.AddShips((HAWK,)), do.AddHouse("Colos"), do.Rename("Bolt", house="Colos"))
    hand_in_with_its_ships(club, fleet_from_text("Night Hawk 5/5 - 41"), "Bolt")
    assert club.league.pack.ships[-1] == replace(HAWK, houses=("Vey", "Colos"))


def test_joining_a_roster_and_taking_new_figures_are_two_decisions(club):
    club.do(do.AddShips((HAWK,)), do.AddHouse("Colos"), do.Rename("Bolt", house="Colos"))
    figures, roster = offered(club, fleet_from_text("Night Hawk 5/5 - 45"), "Bolt")
    both = ("Vey", "Colos")
    assert adding([roster], "").ships == (replace(HAWK, houses=both),)
    assert adding([figures], "").ships == (replace(HAWK, bpv=35),)
    assert adding([roster, figures], "").ships == (replace(HAWK, bpv=35, houses=both),)


def test_a_likely_slip_is_not_added_unasked(club):
    [offer] = offered(club, fleet_from_text("2x Kestral (P5 G5) - 80"))
    assert (offer.advised, offer.doubt) == (False, "Is it a slip for Kestrel?")


def test_a_fleet_whose_ships_came_later_is_not_legal_until_it_is_priced_again(club):
    sent = typed(ship("Night Hawk", 2))
    code = club.schedule("Ash", "Bolt")
    club.do(*(replace(handing_in("Ash", sent, battle), exception="No table yet") for battle in ("", code)))
    club.do(do.AddShips((HAWK,)))
    assert standing(club) == [(0, "To be priced again")]
    club.do(*pricing_again(club.league, catalogue_of(club.league), club.player("Ash")))
    assert standing(club) == [(82, "Legal")]
    assert [kept.priced.total for kept in club.battle(code).lists.values()] == [82]


def test_a_paper_list_is_held_to_the_budget_and_nothing_is_legal_at_no_points(club):
    club.do(handing_in("Ash", read_text("paper list, checked, 298 points").fleet))
    assert standing(club) == [(298, "Checked on paper")]
    with pytest.raises(Refused, match="The list is 1 point over"):
        club.do(handing_in("Ash", paper_list(301)))
    assert not check_roster(ForeignRoster("Free", 0, (Unit("Squad", 0),)), 300).legal


def test_a_fleet_without_a_name_or_counted_ships_is_told_of_in_plain_words(club):
    club.do(
        handing_in("Bolt", paper_list(298)),
        handing_in("Ash", replace(fleet(heron("Pulse Laser (F)")), name="Ash's fleet")),
    )
    said = [entry.summary for entry in club.campaign.journal.timeline[-2:]]
    assert said == ["Bolt hands in a list on paper", "Ash hands in a fleet"]
    assert [times(club.player(name).fleet.priced.lines[0]) for name in ("Bolt", "Ash")] == ["", "1×"]


def test_a_renamed_weapon_takes_its_refits_along(club):
    club.do(handing_in("Ash", fleet(heron("Pulse Laser (F)"))))
    club.fight("Ash", "Bolt")
    edit = PackEdit({}, renamings=(Renaming("weapons", "Pulse Laser", "Pulsar"),))
    club.do(*EDITING.change(club.league, edit))
    assert standing(club) == [(69, "Legal")]
    [fought] = club.player("Ash").battles[0].lists.values()
    assert fought.priced.lines[0].refit == parse_mounts("Pulsar (F)")


@pytest.mark.parametrize(
    "figures",
    ['{"name": "A", "bpv": -1}', '{"name": " ", "bpv": 1}', '{"name": "A", "bpv": 1, "gunners": 1000}'],
)
def test_figures_that_no_table_would_hold_are_refused(figures):
    with pytest.raises(BadInput, match="is damaged"):
        parse_fleet(f'{{"game": "silent-death", "ship_figures": [{figures}]}}'.encode(), "a.fleet")


def test_only_the_starter_pack_s_own_rows_are_invented():
    assert {
        table: {name_key(row.name) for row in STARTER.tables[table]} for table in STARTER_NAMES
    } == STARTER_NAMES
    mixed = FLEET_RULES.catalogue(STARTER).extended((HAWK,), ())
    assert (mixed.is_invented_ship("Tuppence"), mixed.is_invented_ship("Night Hawk")) == (True, False)
    own = fleet(ship("Night Hawk"))
    assert "invented" not in price(own, mixed).pack + fleet_as_text(own, mixed)
    assert with_prices(fleet(ship("Tuppence")), mixed).ship_figures == ()


@pytest.fixture
def on_the_starter_pack(club):
    """The club has its own house, beside the starter pack's."""
    club.do(do.ChangePack(**asdict(FLEET_RULES.catalogue(STARTER).pack)), do.AddHouse("Vey"))
    return club


def test_the_page_does_not_call_a_club_s_own_ships_invented(on_the_starter_pack):
    club = on_the_starter_pack
    hand_in_with_its_ships(club, fleet_from_text("2x Night Hawk (P6 G5) - 84"))
    assert "ships" not in bulletin(club.league).note and "resources" in bulletin(club.league).note


def test_the_invented_ships_can_go_as_the_club_s_own_arrive_and_a_new_house_may_still_join(
    on_the_starter_pack,
):
    club, sent = on_the_starter_pack, fleet_from_text("2x Night Hawk (P6 G5) - 84")
    handing = handing_in("Ash", sent)
    added = adding(offered(club, sent), "Ash")
    club.do(added, tidying(club.league, handing, added), handing, do.Join("Comet", "Colos"))
    pack = club.league.pack
    assert ([each.name for each in pack.ships], pack.weapons) == (["Night Hawk"], ())
    assert (pack.houses, pack.invented) == (("Vey", "Colos"), ("resources", "terrain"))


def test_the_invented_ships_stay_while_somebody_plays_their_house(on_the_starter_pack):
    on_the_starter_pack.do(do.Join("Comet", "Marrow"))
    assert tidying(on_the_starter_pack.league, handing_in("Ash", typed(ship("Night Hawk")))) is None
