from collections import Counter

import pytest

from campaign_manager.exchange.packs import read_pack
from campaign_manager.games.common.tables import check_table
from campaign_manager.games.silent_death.tables import TABLES, assemble, is_tractor_beam, tables_of


@pytest.fixture(scope="module")
def pack():
    loaded = read_pack("silent-death", TABLES, None)
    return assemble(loaded.name, loaded.tables, loaded.invented)


def test_it_says_that_it_is_invented(pack):
    assert "invented" in pack.name
    assert set(pack.invented) == {table.name for table in TABLES}


def test_no_table_has_a_gap_an_unknown_weapon_or_any_other_problem(pack):
    tables = tables_of(pack)
    assert [problem for table in TABLES for problem in check_table(table, tables[table.name], tables)] == []


def test_it_is_big_enough_to_play(pack):
    tiers = Counter(row.tier for row in pack.resources)
    assert len(pack.houses) >= 6 and len(pack.ships) >= 36 and len(pack.weapons) >= 12
    assert tiers["minor"] >= 20 and tiers["major"] >= 15 and tiers["greater"] >= 10
    assert len(pack.terrain) >= 10
    assert {"Defender's Choice", "Challenger's Choice"} <= {row.name for row in pack.terrain}


def test_300_points_buy_three_to_ten_of_any_ship_with_an_average_crew(pack):
    assert all(3 <= 300 // (ship.bpv + 10 + 5 * ship.gunners) <= 10 for ship in pack.ships)


def test_every_variant_shares_the_miniature_of_a_real_ship(pack):
    miniatures = {ship.miniature for ship in pack.ships} - {""}
    assert miniatures and miniatures <= {ship.name for ship in pack.ships}


def test_every_house_has_a_varied_roster_and_a_weapon_to_replace_a_tractor_beam(pack):
    sizes = {weapon.name: weapon.size for weapon in pack.weapons}
    for house in pack.houses:
        roster = [ship for ship in pack.ships if house in ship.houses]
        legal = [ship for ship in roster if not any(is_tractor_beam(mount.weapon) for mount in ship.weapons)]
        assert len({ship.miniature or ship.name for ship in legal}) >= 4, house
        assert any(ship.gunners for ship in legal), house
        assert any(sizes[mount.weapon] <= sizes["Tractor Beam"] for ship in legal for mount in ship.weapons)


def test_every_house_is_preferred_somewhere_in_every_tier(pack):
    for tier in ("minor", "major", "greater"):
        assert {house for row in pack.resources if row.tier == tier for house in row.preferred} == set(
            pack.houses
        )


def test_the_resources_use_every_mechanism(pack):
    for field in ("reroll", "cp_per_kill", "cp_per_win", "weekly_cp", "budget", "pieces"):
        assert any(getattr(row, field) for row in pack.resources), field
    assert {row.kind for row in pack.resources} == {"", "shared", "terrain"}
    assert {row.duration for row in pack.resources} == {"permanent", "temporary"}
    by_name = {(row.name, row.tier): row for row in pack.resources}
    assert by_name["Bloodthirsty", "major"].cp_per_kill > by_name["Bloodthirsty", "minor"].cp_per_kill == 2
    assert by_name["Aggressive Tendencies", "minor"].weekly_cp
