import csv
import zipfile
from datetime import date
from random import Random

import pytest

from campaign_manager.exchange.importing import read_table
from campaign_manager.games.silent_death.pack import Ship
from campaign_manager.games.silent_death.player_table import PLAYERS
from campaign_manager.games.silent_death.tables import RESOURCES, SHIPS, TERRAIN
from campaign_manager.journal.errors import BadInput
from tests.exchange.saving import save_ods, save_xlsx, save_zip

GRID = [["Name", "Houses", "BPV"], ["Épée", "Vey; Orlan", 24], ["Störtebeker, Mk 2", "Vey", 61]]
FLEET = (Ship("Épée", 24, houses=("Vey", "Orlan")), Ship("Störtebeker, Mk 2", 61, houses=("Vey",)))
WORKBOOKS = pytest.mark.parametrize("save", [save_xlsx, save_ods])


@pytest.fixture
def typed(tmp_path):
    def write(text, encoding="utf-8", name="table.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def refusal(table, path):
    with pytest.raises(BadInput) as raised:
        read_table(table, path)
    return str(raised.value)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_any_usual_separator_and_encoding_gives_the_same_ships(tmp_path, separator, encoding):
    with (tmp_path / "ships.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(GRID)
    assert read_table(SHIPS, tmp_path / "ships.csv").rows == FLEET


@pytest.mark.parametrize(
    "text",
    [
        'Our ships, 2nd season\n\n,, cost (pts) , SHIP ,,house\n,,24 , Épée ,,"Vey, Orlan"\n\n'
        ',,61,"Störtebeker, Mk 2" ,,Vey',
        "sep=;\rName;Houses;BPV\rÉpée;Vey/Orlan;24,0\rStörtebeker, Mk 2;Vey;61,00\r;;\r",
        "Name\tHouse 1\tHouse 2\tPoints\nÉpée\tVey\tOrlan\t24 pts\nStörtebeker, Mk 2\tVey\t\t61"
        "\nTotal\t\t\t85",
        "Name;Houses;BPV\nÉpée;Vey, Orlan;24\nName;Houses;BPV\nStörtebeker, Mk 2;Vey;61\nUpdated in May",
        '\ufeffName,Houses,BPV\nE\u0301pe\u0301e\u200b,"Vey\nOrlan",2.40E+01\n'
        '"Störtebeker,\u00a0Mk 2",Vey,６１',
    ],
)
def test_an_untidy_table_reads_like_a_clean_one(typed, text):
    assert read_table(SHIPS, typed(text)).rows == FLEET


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz", "Paweł", "Dvořák"]),
        ("cp1251", ["Иван", "Ольга Петрова"]),
        ("cp1252", ["Zoë", "O’Neill", "Åsa Groß"]),
        ("cp1254", ["Işık", "Çağrı"]),
        ("gb18030", ["李雷", "韩梅梅", "王小明", "张伟"]),
    ],
)
def test_names_in_an_old_code_page_are_read_and_the_guess_is_told(typed, encoding, names):
    read = read_table(PLAYERS, typed("Player;House\n" + "".join(f"{n};Vey\n" for n in names), encoding))
    assert [player.name for player in read.rows] == names
    assert "not in UTF-8" in read.notices[0]


def test_names_stay_as_typed(typed):
    names = ["R&D <b>", "=1+1", "李雷", "x" * 90, "Smith, John", "None", "Total", "'Tis I"]
    read = read_table(PLAYERS, typed("Name\n" + "\n".join(names) + "\n'=2+2"))
    assert [player.name for player in read.rows] == [*names, "=2+2"]


@WORKBOOKS
def test_the_right_sheet_of_a_workbook_is_found(tmp_path, save):
    sheets = {"Read me": [["Name your ships well"]], "Empty": [], "Sheet3": [["Club list"], [], *GRID]}
    assert read_table(SHIPS, save(tmp_path / "wrongly named.csv", sheets)).rows == FLEET


def test_two_likely_sheets_are_refused_unless_one_has_the_name_or_is_hidden(tmp_path):
    path, old = tmp_path / "club.xlsx", GRID[:2]
    assert "could each be the ships table" in refusal(SHIPS, save_xlsx(path, {"2023": old, "2024": GRID}))
    assert read_table(SHIPS, save_xlsx(path, {"Old ships": old, "Ships": GRID})).rows == FLEET
    assert read_table(SHIPS, save_xlsx(path, {"2023": old, "2024": GRID}, hidden=["2023"])).rows == FLEET


def test_a_tier_may_come_from_a_sheet_a_subtitle_or_a_merged_cell(tmp_path, typed):
    head, minor, major = ["d100", "Resource"], [["1–50", "A"], ["51—00", "B"]], [["01 - 100", "C"]]
    tabs = save_xlsx(tmp_path / "r.xlsx", {"Minor": [head, *minor], "Major resources": [head, *major]})
    subtitled = typed("Minor Resources\nRoll,Name\n1-50,A\n51+,B\n\nMajor\nRoll,Name\n1-00,C", name="a.csv")
    merged = typed("Tier,Roll,Name\nMinor,1-50,A\n,51-00,B\nMAJOR,1 to 100,C", name="b.csv")
    for path in (tabs, subtitled, merged):
        rows = [(row.tier, row.roll, row.name) for row in read_table(RESOURCES, path).rows]
        assert rows == [("minor", (1, 50), "A"), ("minor", (51, 100), "B"), ("major", (1, 100), "C")]


@WORKBOOKS
def test_a_range_that_became_a_date_is_named(tmp_path, save):
    rows = [["Roll", "Name", "Pieces"], [date(2024, 1, 10), "Rocks", 2], ["11-00", "Dust", date(2024, 2, 12)]]
    first, second = refusal(TERRAIN, save(tmp_path / "club.book", {"Terrain": rows})).splitlines()
    assert first.startswith("club.book, sheet Terrain, row 2, column Roll: “2024-01-10” looks like a date")
    assert "row 3, column Pieces" in second


@WORKBOOKS
def test_a_failed_formula_is_not_taken_for_an_empty_cell(tmp_path, save):
    path = save(tmp_path / "book", {"Ships": [["Name", "BPV", "Gunners"], ["Wasp", 12, "#DIV/0!"]]})
    (problem,) = refusal(SHIPS, path).splitlines()
    assert problem.endswith("row 2, column Gunners: “#DIV/0!” is a spreadsheet's error, not a value.")


def test_a_formula_without_a_result_is_refused_only_where_it_is_read(tmp_path):
    sums = [["Name", "BPV", "Gunners"], ["Wasp", 12, "=1+1"]]
    assert "has no result yet" in refusal(SHIPS, save_xlsx(tmp_path / "book", {"Ships": sums}))
    assert read_table(SHIPS, save_xlsx(tmp_path / "book", {"Sums": sums, "Ships": GRID})).rows == FLEET


def test_a_date_in_a_column_of_the_clubs_own_draws_a_warning(typed):
    read = read_table(SHIPS, typed("Name,BPV,Crew,Range\nWasp,12,03-Jan,3/9/12"))
    (notice,) = read.notices
    assert "column Crew: “03-Jan” looks like a date" in notice


def test_every_bad_cell_is_reported_at_once_with_its_place(typed):
    message = refusal(SHIPS, typed("Ships\n\nName,BPV,Gunners\nWasp,lots,1.5\n,12\nHeron,#REF!\nA,1\na,2"))
    for place in ("4, column BPV", "4, column Gunners", "5, column Name", "6, column BPV", "8, column Name"):
        assert f"table.csv, row {place}: " in message


def test_a_long_list_of_problems_is_cut_short(typed):
    assert refusal(SHIPS, typed("Name,BPV\n" + "Wasp,x\n" * 50)).endswith("… and 30 more.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        ("Name,BPV\n", "no rows under its headings"),
        ("Wasp,12\n", "No row has the headings of a ships table: Name and BPV"),
        ("Name,BVP\nWasp,12", "column BVP: There is no BPV column. Did you mean “BPV”?"),
        ("Name,BPV,bpv\nWasp,12,13", "2 columns could be BPV"),
        (
            'Name,BPV,Notes\nWasp,12,"fast\nHeron,55,slow\n',
            "line 2: a quotation mark is opened and never closed",
        ),
        ("%PDF\x01\x02", "is not a table"),
        ("PK\x03\x04 and no more", "is damaged"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(typed, text, cause):
    assert cause in refusal(SHIPS, typed(text))


def test_what_is_left_out_or_chosen_is_told(typed):
    notices = "\n".join(read_table(SHIPS, typed("Name,BPV,Cost,Gunnerz\nWasp,12,3,1,stray")).notices)
    assert "BPV is read from “BPV”, not from “Cost”" in notices
    assert "Did you mean “Gunners”?" in notices
    assert "row 2, column E: This column has no heading, so “stray” is left out" in notices


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "does not exist" in refusal(SHIPS, tmp_path / "gone.csv")
    assert "is a folder" in refusal(SHIPS, tmp_path)


def test_files_past_the_limits_are_refused(tmp_path, typed):
    assert "larger than 20 MB" in refusal(SHIPS, typed("x" * 21_000_000))
    assert "more than 50,000 rows" in refusal(SHIPS, typed("Name,BPV\n" + "a,1\n" * 51_000))
    assert "more than 200 columns" in refusal(SHIPS, typed("a," * 300))
    assert "when unpacked" in refusal(SHIPS, save_zip(tmp_path / "a.xlsx", {"a.xml": " " * 21_000_000}))
    assert "50,000 rows" in refusal(SHIPS, save_xlsx(tmp_path / "b.xlsx", {"S": GRID}, first_row=1_000_000))
    assert "50,000 rows" in refusal(SHIPS, save_ods(tmp_path / "c.ods", {"S": GRID}, repeat=10**9))


@WORKBOOKS
def test_a_damaged_workbook_is_read_rightly_or_refused(tmp_path, save):
    whole, random = save(tmp_path / "book", {"Ships": GRID}).read_bytes(), Random(1)
    refused = 0
    for _ in range(100):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        (tmp_path / "book").write_bytes(damaged)
        try:
            assert read_table(SHIPS, tmp_path / "book").rows == FLEET
        except BadInput:
            refused += 1
    assert refused


@pytest.mark.parametrize("headings", ["From,To", "Min Roll,Max Roll", "d100 (low),d100 (high)", "Roll,"])
def test_a_roll_may_have_a_column_for_each_end(typed, headings):
    rows = read_table(TERRAIN, typed(f"{headings},Terrain\n1,10,Open\n11,,Wreck\n12,00,Rocks")).rows
    assert [row.roll for row in rows] == [(1, 10), (11, 11), (12, 100)]


def test_two_dice_tables_side_by_side_are_not_taken_for_the_ends_of_one(typed):
    assert "2 columns could be Roll" in refusal(TERRAIN, typed("Roll,Name,Roll\n1,Open,100"))


@pytest.mark.parametrize(
    ("save", "member", "plain", "merged"),
    [
        (save_xlsx, "xl/worksheets/sheet1.xml", "</sheetData>",
         '</sheetData><mergeCells><mergeCell ref="A2:A4"/></mergeCells>'),
        (save_ods, "content.xml", "><text:p>Vey", ' table:number-rows-spanned="3"><text:p>Vey'),
    ],
)  # fmt: skip
def test_a_house_in_a_merged_cell_owns_every_ship_beside_it(tmp_path, save, member, plain, merged):
    grid = [["House", "Ship", "BPV"], ["Vey", "Wasp", 12], ["", "", ""], ["", "Owl", 20], ["", "Moth", 9]]
    with zipfile.ZipFile(book := save(tmp_path / "book", {"Ships": grid})) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    save_zip(book, members | {member: members[member].replace(plain, merged)})
    assert [ship.houses for ship in read_table(SHIPS, book).rows] == [("Vey",), ("Vey",), ()]


def test_a_house_that_is_named_only_on_its_first_row_draws_a_notice(typed):
    (notice,) = read_table(SHIPS, typed("House,Ship,BPV\nVey,A,1\n,B,2\nOrlan,C,3\n,D,4")).notices
    assert "row 3, column Houses: An empty cell here means all houses. If it means “Vey”" in notice


def test_a_ship_that_is_listed_for_each_of_its_houses_is_one_ship_unless_the_rows_differ(typed):
    rows = read_table(SHIPS, typed("House,Ship,BPV\nVey,Wasp,12\nAll,Owl,9\nOrlan,Wasp,12")).rows
    assert rows == (Ship("Wasp", 12, houses=("Vey", "Orlan")), Ship("Owl", 9))
    assert "twice" in refusal(SHIPS, typed("House,Ship,BPV\nVey,Wasp,12\nOrlan,Wasp,13"))


def test_a_markdown_table_with_wordy_headings_is_read(typed):
    text = "| Ship Class | Base Cost | # of gunners |\n|---|--:|:---:|\n| Wasp | 12 | 1 |"
    assert read_table(SHIPS, typed(text)).rows == (Ship("Wasp", 12, gunners=1),)


def test_a_league_that_would_be_taken_over_in_its_last_week_says_so(typed):
    (notice,) = read_table(PLAYERS, typed("Name,Week\nAnn,4\nBob,")).notices
    assert "ends with week 4" in notice
    assert not read_table(PLAYERS, typed("Name,Week,Season Length\nAnn,4,6\nBob,,")).notices
