"""Exact fractions, rounded for reading."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """A chance as a percentage. Only the impossible is 0%, and only the certain is 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    if chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if chance > Fraction(999, 1000) else f"{float(chance):.1%}"


def decimal(value: Fraction) -> str:
    return f"{float(value):.2f}"
