"""Hebrew and Arabic in a line of English: which stretches run right to left, and how they look in print.

A PDF paints characters from left to right, each in the shape given, so both are settled here. The two
libraries are imported only when such text is met.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from campaign_manager.journal.records import Record

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTER = re.compile(f"[{_SCRIPTS}]")
_WORD = rf"[{_SCRIPTS}](?:[{_SCRIPTS}\d\u200c-\u200f]|['\"’._/-](?=[{_SCRIPTS}\d]))*(?:'(?!\w))?"
_WORDS = rf"{_WORD}(?: +(?:& )?{_WORD})*"
_NAME = rf"{_WORDS}(?: +\({_WORDS}\))?"
# No letter of another script, and none of the signs that a sheet puts after a name.
_ONLY_A_NAME = re.compile(rf" *([{_SCRIPTS}](?:[{_SCRIPTS}\d_]|[^\w·–—→+−×=])*?)[ .,:;]*")
# Two marks that stay with the character before them. They come out swapped if it runs right to left.
_TAG = "\ufe00\ufe01"


class Stretch(Record):
    """Part of a line, in the order that it is read. The stretches themselves go from left to right."""

    words: str
    right_to_left: bool = False


def has_right_to_left(words: str) -> bool:
    return not words.isascii() and bool(_LETTER.search(words))


@lru_cache(maxsize=8)
def name_finder(known: tuple[str, ...]) -> re.Pattern[str]:
    """Finds each Hebrew or Arabic name. One with a number or a Latin word in it must be `known`."""
    names = {unicodedata.normalize("NFC", name) for name in known if has_right_to_left(name)}
    mixed = sorted((name for name in names if not re.fullmatch(_NAME, name)), key=len, reverse=True)
    return re.compile("|".join([*(rf"(?<!\w){re.escape(name)}(?!\w)" for name in mixed), _NAME]))


def stretches(line: str, names: re.Pattern[str]) -> list[Stretch]:
    """Sets each name apart. Left to Unicode's own rules, a name would turn the score after it round."""
    alone = _ONLY_A_NAME.fullmatch(line)
    found, done = [], 0
    for start, end in [alone.span(1)] if alone else (name.span() for name in names.finditer(line)):
        found += [Stretch(line[done:start]), Stretch(line[start:end], _starts_at_the_right(line[start:end]))]
        done = end
    return [each for each in (*found, Stretch(line[done:])) if each.words]


def _starts_at_the_right(words: str) -> bool:
    return bool(_LETTER.match(next(filter(str.isalpha, words), "")))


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
