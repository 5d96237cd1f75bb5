"""Hebrew and Arabic in a line of English: which stretches of it run right to left."""

import re
import unicodedata
from functools import lru_cache

from campaign_manager.journal.records import Record

_BLOCKS = (("\u0590", "\u08ff"), ("\ufb1d", "\ufdff"), ("\ufe70", "\ufefc"))
# The patterns are compiled on first use, which keeps them out of the launch.
_SCRIPTS = "".join(f"{low}-{high}" for low, high in _BLOCKS)
_LETTER = f"[{_SCRIPTS}]"
_WORD = rf"[{_SCRIPTS}](?:[{_SCRIPTS}\d\u200c-\u200f]|['\"’._/-](?=[{_SCRIPTS}\d]))*(?:'(?!\w))?"
_WORDS = rf"{_WORD}(?: +(?:& )?{_WORD})*"
_NAME = rf"{_WORDS}(?: +\({_WORDS}\))?"
# No letter of another script, and none of the signs that a sheet puts after a name.
_ONLY_A_NAME = rf" *([{_SCRIPTS}](?:[{_SCRIPTS}\d_]|[^\w·–—→+−×=])*?)[ .,:;]*"
_MARK = "\N{LEFT-TO-RIGHT MARK}"


class Stretch(Record):
    """Part of a line, in the order that it is read. The stretches themselves go from left to right."""

    words: str
    right_to_left: bool = False


def has_right_to_left(words: str) -> bool:
    """Without the pattern, which the first "…" on a button would compile during the launch."""
    return not words.isascii() and any(low <= each <= high for each in words for low, high in _BLOCKS)


@lru_cache(maxsize=8)
def name_finder(known: tuple[str, ...]) -> re.Pattern[str]:
    """Finds each Hebrew or Arabic name. One with a number or a Latin word in it must be `known`."""
    names = {unicodedata.normalize("NFC", name) for name in known if has_right_to_left(name)}
    mixed = sorted((name for name in names if not re.fullmatch(_NAME, name)), key=len, reverse=True)
    return re.compile("|".join([*(rf"(?<!\w){re.escape(name)}(?!\w)" for name in mixed), _NAME]))


def stretches(line: str, names: re.Pattern[str]) -> list[Stretch]:
    """Sets each name apart. Left to Unicode's own rules, a name would turn the score after it round."""
    alone = re.fullmatch(_ONLY_A_NAME, line)
    found, done = [], 0
    for start, end in [alone.span(1)] if alone else (name.span() for name in names.finditer(line)):
        found += [Stretch(line[done:start]), Stretch(line[start:end], _starts_at_the_right(line[start:end]))]
        done = end
    return [each for each in (*found, Stretch(line[done:])) if each.words]


def _starts_at_the_right(words: str) -> bool:
    return bool(re.match(_LETTER, next(filter(str.isalpha, words), "")))


def in_reading_order(text: str) -> str:
    """For a window, a browser or a chat: invisible marks keep the English around each name in its order."""
    if not has_right_to_left(text):
        return text
    return "\n".join(
        "".join(
            f"{_MARK}{each.words}{_MARK}" if has_right_to_left(each.words) else each.words
            for each in stretches(line, name_finder(()))
        )
        for line in text.split("\n")
    )
