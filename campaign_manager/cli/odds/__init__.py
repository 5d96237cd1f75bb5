"""Work out exact odds for one of the games."""

from argparse import ArgumentParser, Namespace

from campaign_manager.cli.odds.answer import Calculator, print_answer
from campaign_manager.games import GAMES

CALCULATORS: dict[str, Calculator] = {
    key: game.part("campaign_manager.cli.odds.{game}")() for key, game in GAMES.items() if game.odds
}


def declare(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True, metavar="GAME")
    for key, calculator in CALCULATORS.items():
        own = games.add_parser(key, help=calculator.__doc__, description=calculator.__doc__)
        calculator.declare(own)
        own.add_argument("--json", action="store_true", help="exact fractions, as text")


def run(given: Namespace) -> int:
    print_answer(CALCULATORS[given.game].work_out(given), as_json=given.json)
    return 0
