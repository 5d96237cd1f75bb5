"""The ships' outlines, for the board and for paper. They are this app's own drawings."""

from campaign_manager.games.fleet_commander.pack import BAYS, MISSILES, Ship

Outline = tuple[tuple[float, float], ...]

# The starboard half, from bow to stern, as pairs of hundredths of the length: out from the keel, and aft.
_BY_CLASS = (
    "0 10  42 90  0 68",
    "0 0  9 34  11 52  32 78  32 92  12 82  8 98  0 92",
    "0 0  8 16  10 44  20 50  21 26  27 26  31 84  22 92  12 82  9 100  0 95",
    "0 0  13 12  15 34  9 40  11 52  30 62  34 86  24 84  19 98  8 92  0 100",
    "0 8  6 0  14 14  17 42  29 48  31 70  22 74  26 94  14 100  9 92  0 96",
    "0 0  10 6  14 24  24 28  24 42  18 45  20 54  36 60  38 86  26 88  22 100  10 94  0 100",
)
_BY_ABILITY = {
    MISSILES: "0 0  7 22  13 26  15 12  19 34  22 52  40 80  38 92  24 86  20 100  9 92  0 98",
    BAYS: "0 26  9 26  10 0  24 4  29 34  37 40  37 78  28 84  26 98  12 100  9 92  0 92",
}


def outline_of(ship: Ship) -> Outline:
    """A ship's outline in a unit square, with the keel at x = 0 and the bow at y = 0."""
    figures = [int(n) / 100 for n in _BY_ABILITY.get(ship.ability, _BY_CLASS[ship.ship_class]).split()]
    half = list(zip(figures[::2], figures[1::2], strict=True))
    return (*half, *((-x, y) for x, y in reversed(half[1:-1])))


def tag_of(name: str) -> str:
    """A few letters that tell ships apart on the board: "Heavy Battleship 2" is HB2, "Cruiser" is Cr."""
    words = name.split()
    number = words.pop() if len(words) > 1 and words[-1].isdecimal() else ""
    return (words[0][:2] if len(words) == 1 else words[0][0] + words[-1][0]) + number
