"""What the commands share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from campaign_manager.campaign import Campaign
from campaign_manager.files import spare as spare
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.journal.errors import chosen as chosen


class Window(Protocol):
    def why_not(self) -> str: ...

    def open(self, path: Path | None = None, demo: str | None = None) -> int: ...

    def screenshot(self, path: Path, screen: str | None, out: Path) -> None: ...


class Command(Protocol):
    """A module whose docstring is the command's help."""

    def declare(self, parser: ArgumentParser) -> None: ...

    def run(self, given: Namespace) -> int: ...


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .campaign file")


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, type=_plain)


def add_paper(parser: ArgumentParser) -> None:
    parser.add_argument("--paper", choices=("a4", "letter"), type=_plain, help="default: by locale")


def names(text: str) -> list[str]:
    """A flag's list of names, which commas divide."""
    return [name.strip() for name in text.split(",") if name.strip()]


def complain(message: str) -> None:
    print(message, file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}")


@contextmanager
def backed_up(campaign: Campaign[Any]) -> Iterator[list[str]]:
    """Back up before a command writes, and after if it succeeds. The list gathers warnings for `warn`."""
    warnings: list[str] = []
    campaign.on_notice.append(warnings.append)
    campaign.back_up("Opened")
    yield warnings
    campaign.back_up("After a command")


def _plain(name: str) -> str:
    return name.strip().lower()
