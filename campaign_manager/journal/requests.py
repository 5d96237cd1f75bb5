"""Reading one line of JSON as something to do: an action, an undo, a redo or a correction."""

import functools
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Literal, get_origin

import msgspec

from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import did_you_mean, plain_words
from campaign_manager.journal.records import Action, Author, Record, Request, Roll, kind_of


class Undo(Action, tag="undo"):
    """Takes back the latest step."""


class Redo(Action, tag="redo"):
    """Brings back the step last undone."""


class Amend(Action, tag="amend"):
    """Replaces any past entry, named by its id in the history view, with another action."""

    entry: str
    action: dict[str, Any]
    reason: str
    keep: bool = False


class Drop(Action, tag="drop"):
    """Takes any past entry out of the timeline."""

    entry: str
    reason: str
    keep: bool = False


class Insert(Action, tag="insert"):
    """Puts forgotten actions into the past, just before an entry."""

    before: str
    actions: tuple[dict[str, Any], ...]
    reason: str
    keep: bool = False


class Rewind(Action, tag="rewind"):
    """Puts other actions, or none, in the place of an entry of play, and replays what followed it."""

    entry: str
    actions: tuple[dict[str, Any], ...]
    reason: str
    keep: bool = False


class _Envelope(Record):
    id: str = ""
    at: str | None = None
    rolls: tuple[Roll, ...] = ()
    waive: str = ""
    author: Author | None = None


def read_request(line: object, kinds: Iterable[type[Action]]) -> Request:
    """Turn JSON into a request. An unknown action, or a missing or wrong field, is refused."""
    if not isinstance(line, dict) or not isinstance(name := line.get("do"), str):
        raise Refused('Each line must be an object with a "do" field, such as {"do": "undo"}.')
    by_name = {kind_of(kind): kind for kind in kinds}
    if (name := name.strip().lower()) not in by_name:
        raise Refused(f"There is no action “{name}”.{did_you_mean(name, by_name)}")
    for field in by_name[name].dice_fields:
        if field not in line and not line.get("rolls"):
            raise Refused(f"“{name}”: the field “{field}” is missing. Give it as null to let the app roll.")
    outer, required, choices = _Envelope.__struct_fields__, _required(by_name[name]), _choices(by_name[name])
    line = {
        field: value.strip().lower() if field in choices and isinstance(value, str) else value
        for field, value in line.items()
        if value is not None or field in required
    }
    try:
        envelope = msgspec.convert({k: v for k, v in line.items() if k in outer}, _Envelope)
        action = msgspec.convert({k: v for k, v in line.items() if k not in outer}, by_name[name])
    except msgspec.ValidationError as error:
        raise Refused(f"“{name}”: {plain_words(error)}.") from None
    at, waive = _time(envelope.at), envelope.waive.strip()
    return Request(action, envelope.id, at, envelope.rolls, waive, envelope.author)


@functools.cache
def _required(kind: type[Action]) -> frozenset[str]:
    """The fields that must have a value. For any other, null is the same as leaving it out."""
    return frozenset(field.encode_name for field in msgspec.structs.fields(kind) if field.required)


@functools.cache
def _choices(kind: type[Action]) -> frozenset[str]:
    """The fields that take one of a few words. Like names, they match in any case."""
    fields = msgspec.structs.fields(kind)
    return frozenset({"do", *(field.encode_name for field in fields if get_origin(field.type) is Literal)})


def _time(text: str | None) -> datetime | None:
    """Read a time. One without a zone is local."""
    if text is None:
        return None
    try:
        at = datetime.fromisoformat(text.strip()).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise Refused(f"“{text}” is not a time such as 2026-03-14T19:30.") from None
    if not 1971 <= at.year <= 2999:
        raise Refused(f"The year of “{text}” looks mistyped.")
    return at
