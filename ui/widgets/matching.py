"""Finding a name by what was typed, whatever its case and accents."""

import unicodedata
from functools import lru_cache

# Unicode does not count these as a letter with an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


@lru_cache(maxsize=4096)
def unaccented(text: str) -> str:
    """Lower case and without accents, so that "Chloé" and "chloe" are the same."""
    text = " ".join(text.split())
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    # Only the accents of European alphabets: in Japanese or Hindi a mark makes another letter.
    return unicodedata.normalize("NFC", "".join(each for each in letters if not "\u0300" <= each <= "\u036f"))


def matches(typed: str, *texts: str) -> bool:
    """Whether each typed word is somewhere in the texts. Typing nothing matches everything."""
    words = unaccented(typed).split()
    whole = unaccented(" ".join(texts)) if words else ""
    return all(word in whole for word in words)
