"""Words that tell two answers apart when their summaries are the same."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from campaign_manager.journal.records import Entry

_ID = re.compile(r"\S*[0-9a-f]{12}\S*\.[a-z-]+")


def what_differs(own: Entry, other: Entry, names: Mapping[str, str]) -> list[str]:
    """What one version has that the other lacks. `names` gives the players' names by their ids."""
    if details := [line for line in own.details if line not in other.details]:
        return details
    if own.details != other.details or type(own.action) is not type(other.action):
        return []
    return own_fields(own.action, other.action, names)


def own_fields(own: Struct, other: Struct, names: Mapping[str, str]) -> list[str]:
    """Each field in which a record differs from another of its kind, such as "Weeks: 3"."""
    theirs = asdict(other)
    return [
        f"{_heading(field)}: {_words(_beyond(value, theirs[field]), names)}"
        for field, value in asdict(own).items()
        if value != theirs[field] and not _is_an_unnamed_id(value, names)
    ]


def _is_an_unnamed_id(value: Any, names: Mapping[str, str]) -> bool:
    return isinstance(value, str) and value not in names and bool(_ID.fullmatch(value))


def _heading(field: str) -> str:
    """A field's name in words. One with no vowel is an abbreviation."""
    return field.replace("_", " ").capitalize() if set(field) & set("aeiouy") else field.upper()


def _beyond(value: Any, other: Any) -> Any:
    """Of a list or a mapping, only the items that the other lacks, if there are any."""
    if isinstance(value, dict) and isinstance(other, dict):
        return {key: each for key, each in value.items() if other.get(key) != each} or value
    if isinstance(value, tuple) and isinstance(other, tuple):
        return tuple(each for each in value if each not in other) or value
    return value


def _words(value: Any, names: Mapping[str, str]) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | "" | []:
            return "none"
        case Struct():
            return str(getattr(value, "name", "")) or _words(tuple(asdict(value).values()), names)
        case dict():
            return ", ".join(f"{_words(key, names)} {_words(each, names)}" for key, each in value.items())
        case tuple() | list():
            if all(isinstance(each, str) and each in names for each in value):
                return " v ".join(names[each] for each in value)
            return ", ".join(_words(each, names) for each in value)
    return names.get(str(value), str(value))
