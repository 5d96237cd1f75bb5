import pytest

from campaign_manager.exchange.delimited import read_delimited
from campaign_manager.journal.errors import BadInput


def filled_rows(text):
    return [cells for row in read_delimited(text, "Pasted") if any(cells := [cell.strip() for cell in row])]


@pytest.mark.parametrize(
    "text",
    [
        "Ash, Jr\tVey\r\nBolt\tOrlan\r\n",
        '"Ash, Jr", Vey\n\nBolt , Orlan',
        "Ash, Jr;Vey\nBolt;Orlan;\n",
    ],
)
def test_pasted_rows_are_divided_by_tabs_commas_or_semicolons(text):
    assert filled_rows(text) == [["Ash, Jr", "Vey"], ["Bolt", "Orlan"]]


def test_a_list_of_names_is_one_column_and_rows_may_be_ragged():
    assert filled_rows("Ash\nBolt") == [["Ash"], ["Bolt"]]
    assert filled_rows("Ash\nBolt, Orlan") == [["Ash"], ["Bolt", "Orlan"]]
    assert filled_rows(" \n") == []


def test_a_quoted_cell_keeps_its_line_breaks_and_quotes():
    assert filled_rows('"Vey\nOrlan"\t"the ""Ace"""') == [["Vey\nOrlan", 'the "Ace"']]


def test_a_nickname_in_quotes_keeps_them():
    assert filled_rows('"Ace" Ash, Vey\nBolt "B", Orlan') == [['"Ace" Ash', "Vey"], ['Bolt "B"', "Orlan"]]


def test_a_quote_still_open_swallows_no_rows():
    with pytest.raises(BadInput, match="line 1: a quotation mark is opened and never closed"):
        filled_rows('"Ash, Vey\nBolt, Orlan')
