"""A row of the tables is renamed, and the fleets handed in follow."""

import pytest

from campaign_manager.exchange.drafts import Draft
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.editing import EDITING
from campaign_manager.games.silent_death.inspection import handing_in
from campaign_manager.games.silent_death.last_fleets import last_fleets, why_not_again
from campaign_manager.games.silent_death.tables import TABLES
from tests.support.silent_death.fleets import fleet, heron, ship
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(handing_in("Ash", fleet(ship("Kestrel", 2), heron("Scatter Gun"))))
    return club


def type_over(club, table, *pairs):
    draft = Draft(TABLES, EDITING.held(club.league))
    page = next(page for page in draft.pages if page.table.name == table)
    for old, new in pairs:
        draft.write(page, {([line.cells[0] for line in page.content.lines].index(old), 0): new})
    return club.campaign.record(*EDITING.change(club.league, draft.edit()))


def lines(club):
    return club.player("Ash").fleet.priced.lines


def standing(club):
    row = next(row for row in club.view("fleets") if row.player == "Ash")
    return row.status, row.problems


@pytest.mark.parametrize(
    ("table", "old"), [("weapons", "Scatter Gun"), ("ships", "Heron"), ("houses", "Vey")]
)
def test_a_fleet_stays_legal_now_and_next_season(club, table, old):
    before = standing(club), club.player("Ash").fleet
    assert not type_over(club, table, (old, "Łódź")).warnings
    club.reopen()
    assert standing(club) == before[0] and not before[0][1]
    assert old not in repr(club.player("Ash").fleet) and "Łódź" in repr(club.player("Ash").fleet)
    again = last_fleets(club.league, club.campaign.journal)["ash"]
    assert why_not_again(club.league, again, club.player("Ash").house) == ""
    club.undo()
    assert club.player("Ash").fleet == before[1]


def test_two_ships_swap_names_and_each_line_keeps_its_ship(club):
    kestrel, other = lines(club)
    type_over(club, "ships", ("Kestrel", "Spare"), ("Heron", "Kestrel"), ("Spare", "Heron"))
    assert [(line.ship, line.bpv) for line in lines(club)] == [("Heron", kestrel.bpv), ("Kestrel", other.bpv)]
    assert not standing(club)[1]


def test_a_ship_that_takes_anothers_name_becomes_that_ship_at_the_price_it_was_handed_in_for(club):
    price = lines(club)[0].bpv
    club.do(do.RenameShip("kestrel", "wasp"))
    assert club.warned("the two become one")
    assert (lines(club)[0].ship, lines(club)[0].bpv) == ("Wasp", price)
    assert [each.name for each in club.league.pack.ships if each.name in ("Wasp", "Kestrel")] == ["Wasp"]


@pytest.mark.parametrize("typed", [True, False])
def test_a_variant_goes_on_sharing_the_renamed_ships_miniature(club, typed):
    if typed:
        type_over(club, "ships", ("Wasp", "Hornet"))
    else:
        club.do(do.RenameShip("Wasp", "Hornet"))
    assert next(each.miniature for each in club.league.pack.ships if each.name == "Wasp II") == "Hornet"


def test_a_ship_that_the_league_lacks_is_not_renamed(club):
    club.refuses(do.RenameShip("Kestral", "Hawk"), "Did you mean")
    club.refuses(do.RenameShip("Kestrel", "Kestrel"), "already")


def test_tables_that_lose_a_refits_weapon_warn_of_the_fleet(club):
    weapons = [weapon for weapon in club.league.pack.weapons if weapon.name != "Scatter Gun"]
    club.do(do.ChangePack(weapons=tuple(weapons)))
    assert club.warned("make the fleet of Ash illegal. Heron is refitted with Scatter Gun")
    club.do(do.ChangePack(weapons=tuple(reversed(weapons))))
    assert not club.warned("illegal")
