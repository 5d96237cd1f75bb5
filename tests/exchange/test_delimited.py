import pytest

from campaign_manager.exchange.delimited import read_pasted


@pytest.mark.parametrize(
    "text",
    [
        "Ash, Jr\tVey\r\nBolt\tOrlan\r\n",
        '"Ash, Jr", Vey\n\nBolt , Orlan',
        "Ash, Jr;Vey\nBolt;Orlan;\n",
    ],
)
def test_pasted_rows_are_divided_by_tabs_commas_or_semicolons(text):
    assert read_pasted(text) == [["Ash, Jr", "Vey"], ["Bolt", "Orlan"]]


def test_a_list_of_names_is_one_column_and_rows_may_be_ragged():
    assert read_pasted("Ash\nBolt") == [["Ash"], ["Bolt"]]
    assert read_pasted("Ash\nBolt, Orlan") == [["Ash"], ["Bolt", "Orlan"]]
    assert read_pasted(" \n") == []


def test_a_quoted_cell_keeps_its_line_breaks_and_quotes():
    assert read_pasted('"Vey\nOrlan"\t"the ""Ace"""') == [["Vey\nOrlan", 'the "Ace"']]


def test_a_nickname_in_quotes_keeps_them():
    assert read_pasted('"Ace" Ash, Vey\nBolt "B", Orlan') == [['"Ace" Ash', "Vey"], ['Bolt "B"', "Orlan"]]


def test_a_quote_still_open_swallows_no_rows():
    assert read_pasted('"Ash, Vey\nBolt, Orlan') == [['"Ash', "Vey"], ["Bolt", "Orlan"]]
