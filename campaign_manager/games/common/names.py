"""Long names give way inside a sentence, so that what happened to whom can still be read."""

from collections.abc import Iterable

_LONGEST, _TAIL = 24, 7


def short_name(name: str) -> str:
    """Shortens a long name in the middle, since long names often differ only at one end."""
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - _TAIL - 1]}…{name[-_TAIL:]}"


def with_short_names(sentence: str, names: Iterable[str]) -> str:
    for name in sorted(names, key=len, reverse=True):
        sentence = sentence.replace(name, short_name(name))
    return sentence
