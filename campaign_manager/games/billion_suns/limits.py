"""How large a ship's figures may be, wherever they are typed."""

from campaign_manager.games.common.cells import BadCell, quoted
from campaign_manager.games.common.dice import Dice, parse_dice

HIGHEST_FIGURE = 30
MOST_DICE = 20
MOST_SIDES = 20


def parse_attack_dice(text: str) -> Dice:
    try:
        dice = parse_dice(text)
    except BadCell:
        dice = Dice()
    if dice.plus or "d" not in text.lower() or not 1 <= dice.count <= MOST_DICE or dice.sides > MOST_SIDES:
        most = f"up to {MOST_DICE} dice of up to {MOST_SIDES} sides"
        raise BadCell(f"{quoted(text)} is not attack dice such as 3D6: {most}.")
    return dice
