"""Keeping names readable: shortening long ones in a sentence, and telling like ones apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from campaign_manager.games.common.words import normalised, person_key, visible
from campaign_manager.journal.decision import Decision, Impossible

_LONGEST, _TAIL = 24, 7
# Cyrillic and Greek letters that most fonts draw like a Latin one.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХІЈЅԚԜаеорсухіјѕԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχϲϳıɑɡ",
    "ABEKMHOPCTYXIJSQWaeopcyxijsdhqwlABEZHIKMNOPTYXaikvopuxcjiag",
)


def short_name(name: str) -> str:
    """Shortens a long name in the middle, since long names often differ only at one end."""
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - _TAIL - 1]}…{name[-_TAIL:]}"


def with_short_names(sentence: str, names: Iterable[str]) -> str:
    for name in sorted(names, key=len, reverse=True):
        sentence = sentence.replace(name, short_name(name))
    return sentence


def check_unlike(name: str, others: Iterable[str], decision: Decision, field: str) -> None:
    """Refuse a new name that only invisible letters tell from another, and warn of a look-alike."""
    for other in others:
        if _look(other) != _look(name) or normalised(other) == normalised(name):
            continue
        if person_key(other) == person_key(name):
            raise Impossible(
                f"That name differs from “{other}” only by invisible letters. Type it afresh.", field
            )
        decision.warn(f"“{name}” looks like “{other}”, but is spelled with letters of another alphabet.")


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    letters = unicodedata.normalize("NFKD", visible(name).translate(_AS_LATIN))
    return normalised(letters.translate(_AS_LATIN))
