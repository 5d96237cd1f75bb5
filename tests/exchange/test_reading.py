from campaign_manager.exchange.reading import Layout, read_sheet
from campaign_manager.exchange.sheets import Sheet
from campaign_manager.games.silent_death.pack import Ship
from campaign_manager.games.silent_death.tables import RESOURCES, SHIPS


def sheet(*rows):
    return Sheet("Pasted", "The pasted text", rows)


def test_a_reading_keeps_the_mapping_the_good_rows_and_the_problems_for_a_preview():
    rows = sheet(["Our list"], ["Level", "d100", "Resource"], ["minor", "1-50", "A"], ["mayor", "1-00", "B"])
    reading = read_sheet(RESOURCES, rows)
    assert reading.layout == Layout(1, ("tier", "roll", "name"))
    assert [row.name for row in reading.rows] == ["A"]
    assert [(each.row, each.column, each.suggestion) for each in reading.problems] == [(3, "Tier", "major")]


def test_a_person_can_say_what_unknown_headings_mean():
    reading = read_sheet(
        SHIPS, sheet(["Schiff", "Punkte"], ["Wasp", "12"]), layout=Layout(0, ("name", "bpv"))
    )
    assert (reading.rows, reading.problems) == ((Ship("Wasp", 12),), ())


def test_rows_without_headings_are_read_by_a_given_layout():
    reading = read_sheet(SHIPS, sheet(["Fighter", "12"]), layout=Layout(None, ("name", "bpv")))
    assert reading.rows == (Ship("Fighter", 12),)


def test_two_further_columns_of_one_heading_are_both_kept():
    reading = read_sheet(SHIPS, sheet(["Name", "BPV", "Note", "Note"], ["Wasp", "12", "fast", "cheap"]))
    assert reading.rows[0].further == (("Note", "fast"), ("Note (D)", "cheap"))
