import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign_manager.games.common.cells import BadCell
from campaign_manager.games.common.dice import Dice, parse_dice, parse_dice_text

seeded = settings(derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("", "0"),
        ("2", "2"),
        ("D6", "1d6"),
        ("2d6 + 1", "2d6+1"),
        ("1d4−1", "1d4-1"),
        ("d%", "1d100"),
        ("2-12", "2d6"),
        ("3–18", "3d6"),
        ("2-8", "2d4"),
        ("2-7", "1d6+1"),
        ("3-13", "2d6+1"),
        ("1-3", "1d3"),
    ],
)
def test_dice_are_read_as_players_write_them(text, dice):
    assert str(parse_dice(text)) == dice


@pytest.mark.parametrize("text", ["0d6", "1d1", "999d6", "12-2", "some", "1.5"])
def test_dice_that_cannot_be_rolled_are_refused(text):
    with pytest.raises(BadCell, match=text):
        parse_dice(text)


@seeded
@given(st.builds(Dice, st.integers(1, 100), st.integers(2, 100), st.integers(-99, 99)))
def test_dice_read_back_as_written(dice):
    assert parse_dice(str(dice)) == dice


@seeded
@given(st.integers(0, 60), st.integers(1, 200))
def test_a_range_becomes_dice_with_just_those_ends_and_stays_a_range_in_its_table(low, spread):
    dice = parse_dice(f"{low}-{low + spread}")
    assert (dice.lowest, dice.highest) == (low, low + spread)
    assert parse_dice_text(f"{low} – {low + spread}") == f"{low}-{low + spread}"
