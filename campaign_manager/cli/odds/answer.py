"""What each game's odds share: reading a number, and printing exact fractions."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Protocol, TypeVar

import msgspec

from campaign_manager.games.common.cells import BadCell, whole_between
from campaign_manager.games.common.chances import decimal, percent
from campaign_manager.journal.records import Record

T = TypeVar("T")


class Figure(Record):
    """One line of an answer: a chance, or else an average."""

    key: str  # its name in JSON
    label: str
    value: Fraction
    average: bool = False


class Calculator(Protocol):
    """A module whose docstring is its help. It imports its game's rules only inside `work_out`."""

    def declare(self, parser: ArgumentParser) -> None: ...

    def work_out(self, given: Namespace) -> Sequence[Figure]: ...


def option(parse: Callable[[str], T]) -> Callable[[str], T]:
    """A table cell's parser as an option's type, so that its own words explain a bad value."""

    def read(text: str) -> T:
        try:
            return parse(text)
        except BadCell as bad:
            raise ArgumentTypeError(str(bad)) from None

    return read


def whole(lowest: int, highest: int) -> Callable[[str], int]:
    return option(whole_between(lowest, highest))


def print_answer(figures: Sequence[Figure], *, as_json: bool) -> None:
    if as_json:
        print(msgspec.json.encode({figure.key: str(figure.value) for figure in figures}).decode())
        return
    width = max(len(figure.label) for figure in figures)
    for figure in figures:
        rounded = decimal(figure.value) if figure.average else percent(figure.value)
        print(f"{figure.label:<{width}}  {rounded:>7}  {figure.value}")
