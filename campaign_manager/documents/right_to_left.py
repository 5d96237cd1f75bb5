"""How Hebrew and Arabic look in print.

A PDF paints characters from left to right, each in the shape given, so both are settled here. The two
libraries are imported only when such text is met.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from campaign_manager.games.common.stretches import Stretch, has_right_to_left

# Two marks that stay with the character before them. They come out swapped if it runs right to left.
_TAG = "\ufe00\ufe01"


def joined(words: str) -> str:
    """Each Arabic letter in the shape that it takes beside its neighbours."""
    # A zero-width joiner would make the library lose its place in the text.
    return _joiner()(words.replace("\N{ZERO WIDTH JOINER}", ""))


@cache
def is_joinable(letter: str) -> bool:
    """Whether `joined` knows the letter, or it needs no joining."""
    is_cursive = "\u0620" <= letter <= "\u08ff" and unicodedata.category(letter) == "Lo"
    return not is_cursive or letter == "\N{ARABIC LETTER HAMZA}" or letter not in joined(f"ب{letter}")


@cache
def _joiner() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    settings = {
        "delete_harakat": False,
        "use_unshaped_instead_of_isolated": True,
        "ARABIC LIGATURE ALLAH": False,  # DejaVu Sans lacks it
    }
    join: Callable[[str], str] = ArabicReshaper(settings).reshape
    return join


def in_print_order(stretch: Stretch) -> str:
    """From left to right, with each bracket facing the right way. The stretch must be on one line."""
    if not (stretch.right_to_left or has_right_to_left(stretch.words)):
        return stretch.words
    from bidi import get_display
    from bidi.mirror import MIRRORED

    tagged = "".join(each + _TAG if each in MIRRORED else each for each in stretch.words)
    ordered = str(get_display(tagged, base_dir="R" if stretch.right_to_left else "L"))
    return re.sub(f"{_TAG}|{_TAG[::-1]}(.)", lambda found: MIRRORED.get(found[1], found[1] or ""), ordered)
