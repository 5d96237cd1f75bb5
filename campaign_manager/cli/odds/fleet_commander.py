"""When a Black Hole fires in Fleet Commander: Avatar."""

from argparse import ArgumentParser, Namespace
from fractions import Fraction

from campaign_manager.cli.odds.answer import Figure, whole
from campaign_manager.games.common.words import counted

_MOST_TURNS = 500


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--turns", required=True, type=whole(0, _MOST_TURNS), help="player turns, not rounds")
    parser.add_argument("--markers", default=0, type=whole(0, 3), help="on the hole already")
    parser.add_argument("--special-faces", default=1, type=whole(1, 2), help="of the die's six")


def work_out(given: Namespace) -> list[Figure]:
    from campaign_manager.games.fleet_commander.odds import fires_within, mean_wait

    special = Fraction(given.special_faces, 6)
    within = f"Fires within {counted(given.turns, 'player turn')}"
    return [
        Figure("fires", within, fires_within(given.turns, given.markers, special)),
        Figure("mean", "Average wait in player turns", mean_wait(given.markers, special), average=True),
    ]
