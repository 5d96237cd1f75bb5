"""Dice as tables write them: `2`, `1d6`, `2d6+1`, or a range such as `2-12`."""

import re

from campaign_manager.games.common.cells import BadCell, plain, quoted, refuse_date
from campaign_manager.journal.records import Record

MOST_DICE = 100
REAL_SIDES = (6, 10, 8, 4, 12, 20, 100)  # in the order that a range tries them

_NUMBER = r"([+-]?\d{1,4})(?:[.,]0{1,2})?"
_DICE = r"(\d{1,4})? ?[dw] ?(\d{1,4}|%)(?: ?([+-]) ?(\d{1,4}))?"
_RANGE = r"(\d{1,4}) ?(?:-+|to|\.{2,3}|~) ?(\d{1,4})"


class Dice(Record):
    """`count` dice of `sides` faces, and `plus`. A fixed number has no dice."""

    count: int = 0
    sides: int = 0
    plus: int = 0

    @property
    def lowest(self) -> int:
        return self.count + self.plus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.plus

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")


def parse_dice(text: str) -> Dice:
    """Reads dice, a number or a range. Empty text is a fixed 0. Raises `BadCell`."""
    written = plain(text) or "0"
    if found := re.fullmatch(_NUMBER, written):
        return Dice(plus=int(found[1]))
    if found := re.fullmatch(_DICE, written):
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        if not 1 <= count <= MOST_DICE or sides < 2:
            raise BadCell(f"{quoted(text)} needs 1 to {MOST_DICE} dice of at least 2 sides.")
        return Dice(count, sides, int(found[3] + found[4]) if found[3] else 0)
    if found := re.fullmatch(_RANGE, written):
        low, high = int(found[1]), int(found[2])
        if low > high:
            raise BadCell(f"{quoted(text)} runs backwards.", f"{high}-{low}")
        return dice_for_range(low, high)
    refuse_date(text, "2-12")
    raise BadCell(f"{quoted(text)} is not a number, dice such as 2d6+1, or a range such as 2-12.")


def dice_for_range(low: int, high: int) -> Dice:
    """The dice that a player would reach for: 2-12 is 2d6, 2-7 is 1d6+1, and 1-3 is 1d3."""
    spread = high - low
    if not spread:
        return Dice(plus=low)
    if 1 <= low <= MOST_DICE and high % low == 0 and high // low in REAL_SIDES:
        return Dice(low, high // low)
    for count in (1, 2, 3):
        for sides in REAL_SIDES:
            if count * (sides - 1) == spread and (count == 1 or count <= low):
                return Dice(count, sides, low - count)
    return Dice(1, spread + 1, low - 1)


def parse_dice_text(text: str) -> str:
    """Checks a cell of dice and spells it one way. A range stays a range."""
    dice = parse_dice(text)
    return f"{dice.lowest}-{dice.highest}" if dice.count and re.fullmatch(_RANGE, plain(text)) else str(dice)
