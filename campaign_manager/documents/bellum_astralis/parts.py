"""What the game's documents have in common."""

# The screen's hues, darkened until white letters read on them.
_INKS = ("#1f66ab", "#a06a00", "#0b7358", "#a04c7c", "#b4460f", "#22809f", "#6a4cb8", "#6f6f1c")


def ink_of(seat: int) -> str:
    return _INKS[seat % len(_INKS)]
