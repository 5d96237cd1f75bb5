"""One weapon's volley at one ship in A Billion Suns."""

from argparse import ArgumentParser, Namespace

from campaign_manager.cli.odds.answer import Figure, option, whole
from campaign_manager.games.billion_suns.limits import HIGHEST_FIGURE, parse_attack_dice
from campaign_manager.journal.errors import BadInput


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--attack", required=True, type=option(parse_attack_dice), help="such as 3d6")
    parser.add_argument("--damage", default=1, type=whole(1, HIGHEST_FIGURE), help="for each unsaved hit")
    parser.add_argument("--silhouette", required=True, type=whole(1, HIGHEST_FIGURE), help="the target's")
    parser.add_argument("--shields", default=0, type=whole(0, HIGHEST_FIGURE), help="the target's")
    parser.add_argument("--taken", default=0, type=whole(0, HIGHEST_FIGURE), help="damage it has already")


def work_out(given: Namespace) -> list[Figure]:
    from campaign_manager.games.billion_suns.odds import Volley, odds_of

    if given.taken >= given.silhouette:
        raise BadInput(f"A ship of silhouette {given.silhouette} with {given.taken} damage is destroyed.")
    volley = Volley(given.attack.count, given.attack.sides, given.damage, given.silhouette, given.shields)
    odds = odds_of((volley,), given.silhouette - given.taken)
    figures = [
        Figure("kill", "Destroyed", odds.kill),
        *(Figure(f"damage_{n}", f"{n} damage", chance) for n, chance in odds.damage.items()),
        Figure("mean", "Average damage", odds.mean, average=True),
    ]
    if odds.volleys is not None:
        figures.append(Figure("volleys", "Average volleys to destroy", odds.volleys, average=True))
    return figures
