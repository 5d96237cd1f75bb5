import csv
import shutil
from pathlib import Path

import pytest

from campaign_manager.exchange.packs import read_pack
from campaign_manager.games.common.tables import format_rows
from campaign_manager.games.silent_death.tables import TABLES, assemble
from campaign_manager.journal.errors import BadInput
from tests.exchange.saving import save_ods, save_xlsx

FIXTURE = Path(__file__).parents[1] / "fixtures" / "pack"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(FIXTURE, tmp_path / "Our club"))


def read(path):
    return read_pack("silent-death", TABLES, path)


def assembled(loaded):
    return assemble(loaded.name, loaded.tables, loaded.invented)


def test_a_folder_of_csv_files_is_a_pack(folder):
    loaded = read(folder)
    pack = assembled(loaded)
    assert (pack.name, pack.houses, pack.invented) == ("Our club", ("Vey", "Orlan", "Tessaly"), ())
    assert [len(rows) for rows in (pack.ships, pack.weapons, pack.resources, pack.terrain)] == [7, 6, 13, 5]
    assert loaded.notices == ()


@pytest.mark.parametrize("save", [save_xlsx, save_ods])
def test_a_pack_written_out_as_a_workbook_reads_back_the_same(tmp_path, save):
    starter, sheets = read(None), {}
    for table in TABLES:
        headings, grid = format_rows(table, starter.tables[table.name])
        sheets[table.title] = [headings, *grid]
    loaded = read(save(tmp_path / "Club.book", sheets))
    assert (loaded.name, loaded.tables, loaded.notices) == ("Club", starter.tables, ())


def test_sheets_whose_names_say_nothing_are_known_by_their_headings(tmp_path):
    sheets = {
        f"Sheet{number}": list(csv.reader(file.read_text(encoding="utf-8").splitlines()))
        for number, file in enumerate(FIXTURE.iterdir())
    }
    assert read(save_xlsx(tmp_path / "club.xlsx", sheets)).tables == read(FIXTURE).tables


def test_files_may_be_named_freely_and_lie_among_others(folder):
    (folder / "ships.csv").rename(folder / "Club - Ship List.CSV")
    (folder / "~$ships.xlsx").write_bytes(b"\x01")
    (folder / "players.csv").write_text("Name,House\nAsh,Vey\n")
    loaded = read(folder)
    assert loaded.tables == read(FIXTURE).tables
    assert loaded.notices == ("players.csv was not used as a table.",)


def test_a_missing_dice_table_is_borrowed_and_brings_no_houses(folder):
    (folder / "resources.csv").unlink()
    loaded = read(folder)
    pack = assembled(loaded)
    assert (pack.invented, pack.houses, len(pack.ships)) == (("resources",), ("Vey", "Orlan", "Tessaly"), 7)
    assert len(pack.resources) == len(read(None).tables["resources"])
    assert not any(row.preferred or row.reroll for row in pack.resources)
    assert "invented" in loaded.notices[0]


def test_a_missing_tier_is_borrowed_alone(folder):
    lines = (folder / "resources.csv").read_text(encoding="utf-8").splitlines()
    (folder / "resources.csv").write_text(
        "\n".join(line for line in lines if not line.startswith("greater")), encoding="utf-8"
    )
    pack = assembled(read(folder))
    assert (pack.invented, pack.houses) == (("greater resources",), ("Vey", "Orlan", "Tessaly"))
    assert {"Feud", "Orbital Shipyard"} <= {row.name for row in pack.resources}


def test_the_problems_of_every_table_come_in_one_refusal(folder):
    (folder / "weapons.csv").write_text("Name,Size\nPulse Laser,big\n")
    (folder / "terrain.csv").write_text("Roll,Name\n01-97,Open Space\n99-00,Rocks\n")
    with pytest.raises(BadInput) as raised:
        read(folder)
    assert str(raised.value).splitlines() == [
        "weapons.csv, row 2, column Size: “big” is not a number.",
        "terrain.csv, row 2, column Roll: There is a gap in the terrain table: no row has 98.",
    ]


def test_a_misspelt_house_or_weapon_draws_a_notice(folder):
    with (folder / "ships.csv").open("a", encoding="utf-8") as file:
        file.write("Gnat,,Tesaly,5,0,Pulse Lazer (F)\n")
    house, weapon = read(folder).notices
    assert "row 9, column Houses" in house and house.endswith("Did you mean “Tessaly”?")
    assert "row 9, column Weapons" in weapon and weapon.endswith("Did you mean “Pulse Laser”?")


def test_an_empty_or_missing_folder_is_no_pack(tmp_path):
    with pytest.raises(BadInput, match="is not a pack"):
        read(tmp_path)
    with pytest.raises(BadInput, match="does not exist"):
        read(tmp_path / "gone")
