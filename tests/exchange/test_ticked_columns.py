import pytest

from campaign_manager.exchange.reading import read_sheet
from campaign_manager.exchange.sheets import Sheet
from campaign_manager.games.silent_death.tables import SHIPS


def warnings(*rows):
    return read_sheet(SHIPS, Sheet("ships", "ships.csv", [row.split(",") for row in rows])).warnings


@pytest.mark.parametrize(("tick", "cross"), [("x", ""), ("✓", "-"), ("TRUE", "FALSE"), ("1", "0")])
def test_a_column_of_ticks_for_each_house_is_not_taken_silently(tick, cross):
    (warning,) = warnings("Name,BPV,Vey,Orlan", f"Dart,20,{tick},{cross}", f"Lance,30,{cross},{tick}")
    assert "“Vey” and “Orlan”" in warning
    assert "Houses" in warning


def test_ticks_beside_the_lists_and_other_further_columns_pass_without_a_word():
    assert warnings("Name,BPV,Houses,Weapons,Painted", "Dart,20,Vey,Laser (F),x") == []
    assert warnings("Name,BPV,Drive", "Dart,20,1", "Lance,30,14") == []
