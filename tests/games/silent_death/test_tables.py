from campaign_manager.games.common.tables import check_table
from campaign_manager.games.silent_death.pack import Mount, Resource, Ship, Weapon
from campaign_manager.games.silent_death.tables import RESOURCES, SHIPS, HouseRow, assemble, tables_of


def test_houses_and_weapons_are_spelled_one_way_throughout():
    tables = {
        "houses": [HouseRow("Red Star")],
        "weapons": [Weapon("Pulse Laser", 1)],
        "ships": [Ship("Wasp", 12, houses=("redstar", "Vey"), weapons=(Mount("pulse laser"),))],
        "resources": [Resource("minor", (1, 100), "Feud", preferred=("VEY",), reroll=("Orlan",))],
    }
    pack = assemble("Club", tables, ())
    assert pack.houses == ("Red Star", "Vey", "Orlan")
    assert pack.ships[0] == Ship("Wasp", 12, houses=("Red Star", "Vey"), weapons=(Mount("Pulse Laser"),))
    assert pack.resources[0].preferred == ("Vey",)
    assert assemble("Club", tables_of(pack), ()) == pack


def test_a_starter_pack_with_one_table_of_the_clubs_own_keeps_its_houses():
    tables = {"ships": [Ship("Gallant", 30, houses=("Ashgrove",))], "weapons": [Weapon("Laser", 1)]}
    assert assemble("Club", tables, ["ships"]).houses == ("Ashgrove",)


def test_a_tractor_beam_is_banned_without_a_banned_column():
    pack = assemble("Club", {"weapons": [Weapon("tractor beam", 3), Weapon("Laser", 1)]}, ())
    assert [weapon.banned for weapon in pack.weapons] == [True, False]


def test_a_house_left_with_no_legal_row_is_named():
    rows = [
        Resource("major", (1, 50), "A", reroll=("vey", "Orlan")),
        Resource("major", (51, 100), "B", reroll=("Vey",)),
    ]
    (problem,) = check_table(RESOURCES, rows)
    assert problem.message == "Vey must reroll every major resource, so it has no legal row."
    assert not problem.warning


def test_odd_terrain_pieces_and_a_house_called_all_draw_warnings():
    (odd,) = check_table(RESOURCES, [Resource("minor", (1, 100), "Rocks", kind="terrain", pieces="3")])
    (everyone,) = check_table(SHIPS, [Ship("Wasp", 12, houses=("All",))])
    assert (odd.column, odd.warning, everyone.column, everyone.warning) == ("Pieces", True, "Houses", True)
