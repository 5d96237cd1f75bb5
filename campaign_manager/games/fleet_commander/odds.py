"""When a Black Hole fires."""

from fractions import Fraction
from math import comb

MARKERS = 4  # the one that sets it off
SPECIAL = Fraction(1, 6)


def fires_within(turns: int, markers: int = 0, special: Fraction = SPECIAL) -> Fraction:
    """The chance that a hole with so many markers fires within so many player turns."""
    too_few = range(min(MARKERS - markers, turns + 1))
    return 1 - sum((comb(turns, n) * special**n * (1 - special) ** (turns - n) for n in too_few), Fraction())


def mean_wait(markers: int = 0, special: Fraction = SPECIAL) -> Fraction:
    return (MARKERS - markers) / special
