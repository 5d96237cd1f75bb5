"""One battle in Factions, between two Scores with their d4."""

import re
from argparse import ArgumentParser, Namespace

from campaign_manager.cli.odds.answer import Figure, option
from campaign_manager.games.common.cells import BadCell, plain, quoted

_MOST_DICE = 200
_TERM = re.compile(r"(\d{1,6})|(\d{0,4})d4")


def _strength(text: str) -> tuple[int, int]:
    """The Score and the number of dice."""
    score = dice = 0
    for term in plain(text).replace(" ", "").split("+"):
        if not (found := _TERM.fullmatch(term)):
            raise BadCell(f"{quoted(text)} is not a Score with its d4, such as 68+4d4.")
        if found[1]:
            score += int(found[1])
        else:
            dice += int(found[2] or 1)
    if dice > _MOST_DICE:
        raise BadCell(f"{dice} dice are too many: the most is {_MOST_DICE}.")
    return score, dice


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--attacker", required=True, type=option(_strength), help="such as 68+4d4")
    parser.add_argument("--defender", required=True, type=option(_strength), help="such as 70+3d4")


def work_out(given: Namespace) -> list[Figure]:
    from campaign_manager.games.factions.odds import odds

    found = odds(given.attacker[0] - given.defender[0], given.attacker[1], given.defender[1])
    return [
        Figure("win", "The attacker wins", found.win),
        Figure("tie", "A tie", found.tie),
        Figure("lose", "The attacker loses", found.lose),
    ]
