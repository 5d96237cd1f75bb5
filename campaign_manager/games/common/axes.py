"""The numbers along a chart's axis."""

from itertools import count


def ticks(low: int, high: int) -> range:
    """At most seven round numbers that enclose the values and zero."""
    low, high = min(low, 0), max(high, 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if -(-high // step) - low // step <= 6)
    return range(low // step * step, high + step, step)
