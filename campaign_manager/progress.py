"""Letting whoever started some long work watch it and cancel it, however deep the work goes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# It is told the share that is done, or None where that is unknown. It cancels the work by raising.
Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_ROWS_A_REPORT = 200


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def is_watched() -> bool:
    return _watcher.get() is not None


def report(share: float | None = None) -> None:
    """Long work calls this often. It does nothing unless someone is watching."""
    if watcher := _watcher.get():
        watcher(share)


def reporting(rows: Iterable[T]) -> Iterator[T]:
    """The same rows, with a report every so many."""
    for number, row in enumerate(rows):
        if number % _ROWS_A_REPORT == 0:
            report()
        yield row
