"""Reading a BattleLog's dice and a judges' average, as a referee would type them."""

import re

from campaign_manager.games.common.words import counted
from ui.shell.action_form import Incomplete


def read_dice(text: str, dice: int) -> tuple[int, ...] | int | None:
    """The faces, as "4 3 4" or "434", or else their total, as "11". None if nothing is typed."""
    if not (numbers := re.findall(r"[^ ,;+]+", text)):
        return None
    if not all(re.fullmatch(r"[0-9]{1,999}", each) for each in numbers):
        raise Incomplete(f"Type {counted(dice, 'face')} from 1 to 4, or their total.")
    # No total has as many digits as there are dice, unless it is one die's face.
    if len(numbers) == 1 and len(numbers[0]) < min(dice, len(str(4 * dice)) + 1):
        return int(numbers[0])
    faces = "".join(numbers)
    if set(faces) - set("1234"):
        raise Incomplete(f"A d4 shows 1, 2, 3 or 4, and {dice}d4 make {dice} to {4 * dice}.")
    return tuple(map(int, faces))


def read_average(text: str) -> float:
    """A Score such as "46", "46.5" or "46,5"."""
    if not text:
        raise Incomplete("Fill in “Score” to see what will happen.")
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{0,15})?", text):
        raise Incomplete(f"“{text[:20]}” is not a Score such as 46 or 46.5.")
    return float(text.replace(",", "."))
