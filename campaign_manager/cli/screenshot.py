"""Save a picture of the real window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.cli.common import add_file, spare


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("screen", metavar="SCREEN", nargs="?", help="default: the one it opens on")
    parser.add_argument("-o", "--out", metavar="OUT.png", type=Path, required=True)


def run(given: Namespace) -> int:
    screen = given.screen and given.screen.strip().lower()
    given.window.screenshot(given.file, screen, spare(given.file, given.out))
    return 0
