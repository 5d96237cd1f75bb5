"""Make a campaign file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.cli.common import add_file, add_game, warn
from campaign_manager.games import GAMES


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    add_game(parser)
    parser.add_argument("--name", help="default: the file's name")
    parser.add_argument(
        "--pack", type=Path, help="a folder of CSV files, or a workbook; default: the starter pack"
    )


def run(given: Namespace) -> int:
    from campaign_manager import founding

    game = GAMES[given.game].load()
    pack = founding.load_pack(game, given.pack)
    campaign = founding.create(given.file, game, founding.opening(game, given.name or given.file.stem, pack))
    warn(pack.notices)
    print(f"Made {campaign.path}{f', with {pack.name}' if pack.name else ''}.")
    return 0
