from msgspec.structs import replace

from campaign_manager.exchange.drafts import mended
from campaign_manager.games.common.tables import check_table, format_rows, merge_rows, parse_rows
from campaign_manager.games.silent_death.pack import Mount, Resource, Ship, Terrain, Weapon
from campaign_manager.games.silent_death.tables import RESOURCES, SHIPS, TERRAIN


def test_rows_go_to_cells_and_back_with_the_clubs_columns_in_order():
    ships = [
        Ship("Wasp", 12, further=(("Drive", "15"),)),
        Ship("Heron", 55, "Crane", ("Smith, Sons",), 1, further=(("Class", "Gunboat"), ("Drive", "9"))),
    ]
    headings, grid = format_rows(SHIPS, ships)
    assert headings[-2:] == ["Class", "Drive"]
    assert parse_rows(SHIPS, grid, headings[-2:]) == (ships, [])


def test_gaps_and_overlaps_are_named():
    rows = [Terrain((1, 40), "A"), Terrain((38, 60), "B"), Terrain((66, 97), "C"), Terrain((99, 100), "D")]
    overlap, gap = check_table(TERRAIN, rows)
    assert (overlap.row, overlap.column) == (1, "Roll")
    assert overlap.message.endswith("an earlier one also has 38-40.")
    assert gap.message.endswith("no row has 61-65 and 98.")


def test_a_row_that_cannot_be_read_is_not_also_called_a_gap():
    _, problems = parse_rows(TERRAIN, [["1-50", "A"], [], ["51-x", "B"]])
    assert [(problem.row, problem.column) for problem in problems] == [(2, "Roll")]


def test_an_update_by_name_changes_only_the_columns_it_brings():
    old = [Ship("Wasp", 12, houses=("Vey",), further=(("Drive", "15"), ("Class", "Light")))]
    new = [Ship("Gnat", 5), Ship("Wasp", 14, further=(("drive", "16"),))]
    wasp, gnat = merge_rows(SHIPS, old, new, {"name", "bpv"})
    assert wasp == Ship("Wasp", 14, houses=("Vey",), further=(("Drive", "16"), ("Class", "Light")))
    assert gnat == new[0]


def test_a_dice_table_is_replaced_a_tier_at_a_time():
    old = [
        Resource("minor", (1, 50), "A"),
        Resource("minor", (51, 100), "B"),
        Resource("major", (1, 100), "C"),
    ]
    assert [row.name for row in merge_rows(RESOURCES, old, [Resource("minor", (1, 100), "D")])] == ["C", "D"]
    assert merge_rows(TERRAIN, [Terrain((1, 100), "A")], [Terrain((1, 100), "B")]) == [Terrain((1, 100), "B")]


def test_a_problem_finds_its_cell_and_its_slip_whatever_the_column_is_called():
    french = replace(SHIPS, columns=tuple(replace(each, title=f"Le {each.field}") for each in SHIPS.columns))
    ship = Ship("Wasp", 12, weapons=(Mount("Cannon", ()), Mount("Pulse Lazer", ())))
    (problem,) = check_table(french, [ship], {"weapons": [Weapon("Cannon", 1), Weapon("Pulse Laser", 1)]})
    assert (problem.field, problem.column) == ("weapons", "Le weapons")
    reworded = replace(problem, message="Arme inconnue.")
    assert mended(french, reworded, "Cannon; Pulse Lazer") == "Cannon; Pulse Laser"
