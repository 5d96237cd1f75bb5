"""Failures whose message is written for the user, and so is shown as it is, and help in wording them."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")
_TYPES = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


class UserError(Exception):
    """Something could not be done. The message names the place and the cause."""


class BadInput(UserError):
    """A file or a line cannot be read or written."""


def nearest(key: str, by_key: Mapping[str, str], cutoff: float) -> str:
    """The text whose key this one is probably a slip for, or nothing."""
    from difflib import get_close_matches

    close = get_close_matches(key, by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else ""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to end a refusal with, or nothing."""
    meant = nearest(word.casefold(), {choice.casefold(): choice for choice in choices}, 0.6)
    return f" Did you mean “{meant}”?" if meant else ""


def chosen(choices: Mapping[str, T], name: str, what: str) -> T:
    """The choice that a name stands for, in any case. An unknown name is told what there is."""
    if (key := name.strip().lower()) not in choices:
        raise BadInput(f"There is no {what} “{name}”. There are: {', '.join(choices)}.")
    return choices[key]


def plain_words(error: Exception) -> str:
    """What msgspec found wrong, and where, without its jargon."""
    cause, place = cause_and_place(error)
    return f"in “{place}”, {cause}" if place else cause


def cause_and_place(error: Exception) -> tuple[str, str]:
    """The two halves of `plain_words`. The place is a path such as "ships[0].count", or nothing."""
    text, _, place = str(error).partition(" - at `$.")
    text = re.sub(r"Object missing required field `(.*)`", r"the field “\1” is missing", text)
    text = re.sub(r"Object contains unknown field `(.*)`", r"there is no field “\1”", text)
    text = re.sub(r"`([^`]*)`", lambda m: " or ".join(_TYPES.get(t, t) for t in m[1].split(" | ")), text)
    text = text.replace("Invalid enum value", "no such choice as").replace("Expected", "expected")
    text = text.replace(" >= ", " of at least ").replace(" <= ", " of at most ")
    return text, place.rstrip("`").replace("[...]", "")
