import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign_manager.games.common import cells
from campaign_manager.games.common.cells import BadCell
from campaign_manager.games.common.dice import parse_dice

seeded = settings(derandomize=True, database=None, deadline=None)
faces = st.integers(1, 100)


@pytest.mark.parametrize(
    "text", ["1200", "1200,0", "+1200.00", "1 200", "1'200", "1,200.00", "1.200,0", "1.200E+03"]
)
def test_a_whole_number_is_read_however_it_is_written(text):
    assert cells.parse_whole(text) == 1200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.200", "decimal mark or a thousands mark"),
        ("12,5", "not a whole number"),
        ("12 5", "not a number"),
        ("1_000", "not a number"),
        ("nan", "not a number"),
        ("1.23E+03", "not a number"),
    ],
)
def test_a_doubtful_number_is_refused(text, cause):
    with pytest.raises(BadCell, match=cause):
        cells.parse_whole(text)


@pytest.mark.parametrize("text", ["96-00", "96 – 100", "96—00", "96−0", "96 to 00", "96+", "96..100"])
def test_any_dash_makes_a_range_and_00_is_100(text):
    assert cells.parse_d100_range(text) == (96, 100)


@pytest.mark.parametrize(
    "text", ["10-Jan", "Jan-20", "01. Okt", "1/10/2024", "01.10.24", "2024-01-10", "45301"]
)
@pytest.mark.parametrize("parse", [cells.parse_d100_range, parse_dice])
def test_a_range_that_became_a_date_is_never_read(parse, text):
    with pytest.raises(BadCell, match="looks like a date"):
        parse(text)


@pytest.mark.parametrize(("text", "meant"), [("20-11", "11-20"), ("00-09", "01-09"), ("90-110", "")])
def test_an_impossible_range_is_refused_with_what_was_probably_meant(text, meant):
    with pytest.raises(BadCell) as raised:
        cells.parse_d100_range(text)
    assert raised.value.suggestion == meant


@seeded
@given(faces, faces)
def test_a_range_reads_back_as_written(one, other):
    roll = (min(one, other), max(one, other))
    assert cells.parse_d100_range(cells.format_d100_range(roll)) == roll


@seeded
@given(st.lists(st.text("aŁ李 ,/|&", min_size=1).map(cells.tidy).filter(bool), unique_by=cells.name_key))
def test_a_list_of_names_reads_back_as_written(names):
    assert cells.parse_names(cells.format_names(names)) == tuple(names)


@seeded
@given(st.text("0123456789-–+.,' de%²٣/", max_size=8) | st.text())
def test_any_text_gives_a_value_or_a_message(text):
    for parse in (cells.parse_whole, cells.parse_d100_range, cells.parse_yes_no, parse_dice):
        try:
            assert parse(text) is not None
        except BadCell as bad:
            assert str(bad).endswith(".")


def test_a_name_is_the_same_whatever_its_case_spaces_or_apostrophe():
    assert cells.name_key(" DEFENDER’S  choice") == cells.name_key("Defender's Choice")
