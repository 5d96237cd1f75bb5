"""Stored JSON to records and back. What this version does not know is never passed over."""

import functools
import operator
import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from campaign_manager.journal.records import NOBODY, Action, Author, Effect, Merged, Waiver

_encode = msgspec.json.Encoder().encode
# msgspec has one class of error for a wrong shape, so an unknown name is told from damage by its message.
_UNKNOWN = re.compile(
    r"(?:Invalid value|Invalid enum value|Object contains unknown field) ['`]?(.*?)['`]?( - at|$)"
)


class Unknown(Exception):
    """A kind, a choice or a field that only a newer version could have written."""


class Codec:
    """Reads the JSON columns of one game's file."""

    def __init__(self, actions: Iterable[type[Action]], effects: Iterable[type[Effect]]) -> None:
        self.action: Callable[[str], Action] = _reader(functools.reduce(operator.or_, actions))
        self.effect: Callable[[str], Effect] = _reader(functools.reduce(operator.or_, effects))
        self.waiver: Callable[[str], Waiver] = _reader(Waiver)
        self.merged: Callable[[str], Merged] = _reader(Merged)
        self.texts = msgspec.json.Decoder(tuple[str, ...]).decode
        self.numbers = msgspec.json.Decoder(tuple[int, ...]).decode
        author = _reader(Author)
        self.author: Callable[[str], Author] = functools.cache(lambda text: author(text) if text else NOBODY)


def as_json(value: object) -> str:
    return _encode(value).decode()


def _reader(kind: Any) -> Callable[[str], Any]:
    decode = msgspec.json.Decoder(kind).decode

    def read(text: str) -> Any:
        try:
            value = decode(text)
        except msgspec.ValidationError as error:
            if unknown := _UNKNOWN.match(str(error)):
                raise Unknown(unknown[1]) from None
            raise
        # Decoding skips a field that it does not know. One that skipped nothing writes the same text again.
        if _encode(value).decode() != text:
            _check_fields(msgspec.json.decode(text), value)
        return value

    return read


def _check_fields(stored: Any, value: Any) -> None:
    if isinstance(value, msgspec.Struct) and isinstance(stored, dict):
        known = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        for name, part in stored.items():
            if name in known:
                _check_fields(part, getattr(value, known[name]))
            elif name != value.__struct_config__.tag_field:
                raise Unknown(name)
    elif isinstance(value, dict | tuple | list):
        parts = (each.values() if isinstance(each, dict) else each for each in (stored, value))
        for stored_part, part in zip(*parts, strict=False):
            _check_fields(stored_part, part)
