"""Names and phrases, handled the same way in every game."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from campaign_manager.journal.decision import Impossible

LONGEST_NAME = 200
# Fillers, variation selectors and the blank Braille cell, which Unicode does not class as formatting.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Unicode does not count these as a letter with an accent.
_UNSPLIT = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
# European accents, and the optional vowels of Hebrew and Arabic. In Japanese or Hindi a mark makes another
# letter, so those stay.
_ACCENTS = dict.fromkeys((*range(0x300, 0x370), *range(0x5B0, 0x5BE), 0x5C1, 0x5C2, *range(0x64B, 0x653)))


@lru_cache(maxsize=4096)  # the rules compare the same few names again and again
def normalised(name: str) -> str:
    """A key for comparing names, which ignores case, stray spaces and a curled apostrophe."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold()).replace("’", "'")


def person_key(name: str) -> str:
    """Like `normalised`, and it also ignores letters that show nothing. Two people never share one."""
    return normalised(visible(name))


@lru_cache(maxsize=4096)
def unaccented(text: str) -> str:
    """A key for finding and sorting names, in which "Chloé" is "chloe". Two people may share one."""
    text = " ".join(text.split())
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_UNSPLIT)
    return unicodedata.normalize("NFC", letters.translate(_ACCENTS))


def visible(name: str) -> str:
    """The name without the letters that take no room or show nothing, such as a zero-width space."""
    return name if name.isascii() else "".join(letter for letter in name if not _is_invisible(letter))


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or _BLANK.match(letter) is not None


def typed_name(text: str, what: str, field: str, longest: int = LONGEST_NAME) -> str:
    """A name as it was typed, without the spaces around it."""
    name = text.strip()
    if not name:
        raise Impossible(f"{what} is empty.", field)
    if not visible(name).strip():
        raise Impossible(f"{what} has only invisible letters.", field)
    if len(name) > longest:
        raise Impossible(f"{what} has {len(name)} letters, and {longest} is the most.", field)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Impossible(f"{what} holds a line break, a tab or another control character.", field)
    return name


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals in the rest, as in a name."""
    return text[:1].upper() + text[1:]


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count)} {one if abs(count) == 1 else many or one + 's'}"


def number(value: int) -> str:
    return f"−{-value}" if value < 0 else str(value)


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def some_of(words: Iterable[str], most: int) -> str:
    """Lists the first so many, as in "Ash, Bolt and 3 more"."""
    every = list(words)
    return listed([*every[:most], f"{len(every) - most} more"] if len(every) > most else every)


def ordinal(rank: int) -> str:
    ending = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{ending}"


def placed(rank: int, ranks: Iterable[int]) -> str:
    """One of a table's ranks. A shared one is marked, as "=2"."""
    return f"{'=' if list(ranks).count(rank) > 1 else ''}{rank}"


fold = normalised  # Released name
