"""An invasion in Bellum Astralis, duel by duel."""

from argparse import ArgumentParser, Namespace

from campaign_manager.cli.odds.answer import Figure, option
from campaign_manager.games.common.cells import BadCell, whole_between

_MOST_A_SIDE = 100


def _values(text: str) -> tuple[int, ...]:
    parts = text.replace(",", " ").split()
    if not 1 <= len(parts) <= _MOST_A_SIDE:
        raise BadCell(f"Give 1 to {_MOST_A_SIDE} values, such as 3,1,1.")
    return tuple(map(whole_between(1, 99), parts))


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--attackers", required=True, type=option(_values), help="shock values, in fighting order"
    )
    parser.add_argument("--defenders", required=True, type=option(_values), help="defence values, likewise")
    parser.add_argument("--ties", choices=("reroll", "defender"), default="reroll", help="what a tie does")


def work_out(given: Namespace) -> list[Figure]:
    from campaign_manager.games.bellum_astralis.odds import invasion

    win = invasion(given.attackers, given.defenders, given.ties)
    return [
        Figure("win", "The attackers clear the world", win),
        Figure("lose", "The defenders hold it", 1 - win),
    ]
