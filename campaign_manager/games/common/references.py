"""Finds the fields of an action that name something, by their types, and turns those names into ids.

`Annotated[str, Names("battle")]` marks such a text. It works in tuples, dicts, optionals and nested records.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from msgspec.structs import fields, replace

from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record

A = TypeVar("A", bound=Record)


class Names(Record):
    kind: str
    once: bool = False  # a tuple may not name the same one twice, as a dict's keys never may


PlayerName = Annotated[str, Names("player")]
DistinctPlayers = tuple[Annotated[str, Names("player", once=True)], ...]

# Takes the text and its field, and gives an id or something that has one. It may raise Impossible.
Finder = Callable[[str, str], Any]
_Find = Callable[[str, str, str], Any]  # the same, with the kind first
_Walk = Callable[[Any, _Find, str], Any]


def with_ids(action: A, /, **finders: Finder) -> A:
    """The action with an id for each name of the kinds given. An optional field left empty stays empty."""
    return _rewrite(action, lambda kind, text, field: finders[kind](text, field) if kind in finders else text)


def names_in(action: Record) -> list[tuple[str, str]]:
    """Each kind and name that the action holds, once, in the order of its fields."""
    found: dict[tuple[str, str], None] = {}

    def note(kind: str, text: str, field: str) -> object:
        found[kind, text] = None
        return object()  # unlike any other, so that a repeat is not refused

    _rewrite(action, note)
    return list(found)


def players_named(action: Record) -> list[str]:
    """The players that an action names: as they were typed or, in a stored action, as ids."""
    return [text for kind, text in names_in(action) if kind == "player"]


def _rewrite(record: A, find: _Find) -> A:
    changed = {
        field: walk(value, find, field)
        for field, required, walk in _plan(type(record))
        if (value := getattr(record, field)) is not None and (value or required)
    }
    return replace(record, **changed) if changed else record


@cache
def _plan(kind: type[Record]) -> list[tuple[str, bool, _Walk]]:
    return [(field.name, field.required, walk) for field in fields(kind) if (walk := _walk(field.type))]


def _walk(hint: Any) -> _Walk | None:
    """A function that rewrites the names in a value of this type, or None if it can hold no name."""
    origin, parts = get_origin(hint), get_args(hint)
    if marker := _marker(hint):
        return lambda text, find, field: _id(find(marker.kind, text, field))
    if origin in (Union, UnionType, Annotated):
        return next(filter(None, map(_walk, parts)), None)
    if origin is tuple and (first := _marker(parts[0])) and first.once:
        return lambda texts, find, field: tuple(_distinct(first.kind, texts, find, field))
    if origin is tuple and (item := _walk(parts[0])):
        return lambda items, find, field: tuple(item(each, find, field) for each in items)
    if origin is dict and (_marker(parts[0]) or _walk(parts[1])):
        key, value = _marker(parts[0]), _walk(parts[1]) or (lambda each, find, field: each)

        def walk(mapping: Mapping[str, Any], find: _Find, field: str) -> dict[str, Any]:
            keys = _distinct(key.kind, mapping, find, field) if key else mapping
            return dict(zip(keys, (value(each, find, field) for each in mapping.values()), strict=True))

        return walk
    if isinstance(hint, type) and issubclass(hint, Record) and _plan(hint):
        return lambda record, find, field: _rewrite(record, find)
    return None


def _marker(hint: Any) -> Names | None:
    return next((each for each in getattr(hint, "__metadata__", ()) if isinstance(each, Names)), None)


def _id(found: Any) -> Any:
    return getattr(found, "id", found)


def _distinct(kind: str, texts: Iterable[str], find: _Find, field: str) -> list[str]:
    ids: list[str] = []
    for text in texts:
        if _id(found := find(kind, text, field)) in ids:
            raise Impossible(f"{getattr(found, 'name', text.strip())} is named twice.", field)
        ids.append(_id(found))
    return ids
