"""The outlines that stand for ships, on the screen and on paper. They are this app's own drawings."""

Point = tuple[float, float]

# The right half of each, from bow to stern, within a circle of radius 1. Heavier ships look heavier.
_HALVES: tuple[tuple[Point, ...], ...] = (
    ((0, 0.9), (0.2, 0.1), (0.72, -0.55), (0.22, -0.4), (0, -0.65)),
    (
        (0, 0.95),
        (0.24, 0.45),
        (0.24, 0.05),
        (0.5, 0.3),
        (0.62, -0.6),
        (0.28, -0.45),
        (0.2, -0.75),
        (0, -0.75),
    ),
    ((0, 1), (0.3, 0.55), (0.2, 0.2), (0.52, -0.2), (0.52, -0.78), (0.24, -0.6), (0.16, -0.9), (0, -0.9)),
    ((0, 1), (0.2, 0.9), (0.42, 0.4), (0.3, 0.25), (0.55, -0.1), (0.55, -0.65), (0.3, -0.9), (0, -0.75)),
)


def hull_outline(mass: int) -> list[Point]:
    """The corners of a hull of that mass, with its bow up."""
    half = _HALVES[min(mass, len(_HALVES) - 1)]
    return [*half, *((-x, y) for x, y in reversed(half[1:-1]))]
