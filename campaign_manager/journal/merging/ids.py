"""Turning one copy's ids into the other's.

What an entry makes has the entry's id and a role, such as "a1b2.battle". Such ids sit in actions, in
effects, in a dict's keys, and after the colon of a waiver's code.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from campaign_manager.journal.merging.copies import Copy
from campaign_manager.journal.records import Entry, Waiver

T = TypeVar("T")


class IdMap:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self._made: dict[str, str] = {}  # where more differs than the entry's part of an id

    def of(self, entry_id: str) -> str:
        return self.entries.get(entry_id, entry_id)

    def mapped(self, value: T) -> T:
        return _each_text(value, self._text) if self.entries or self._made else value

    def code(self, code: str) -> str:
        return ":".join(map(self._text, code.split(":")))

    def entry(self, entry: Entry) -> Entry:
        if not (self.entries or self._made):
            return entry
        waiver = entry.waiver and Waiver(entry.waiver.reason, tuple(map(self.code, entry.waiver.codes)))
        action, effects, rolls, author = self.mapped((entry.action, entry.effects, entry.rolls, entry.author))
        changed = {"action": action, "effects": effects, "rolls": rolls, "waiver": waiver, "author": author}
        return replace(entry, id=self.of(entry.id), **changed)

    def pair_what_was_made(
        self, old: Entry, new: Entry, positional: Callable[[Entry], Mapping[str, Hashable]]
    ) -> None:
        """Pair the ids of what two versions made. A drawn game's id shifts with its number."""
        if old.effects == new.effects:
            return
        if things := positional(old):
            places = {thing: made for made, thing in positional(new).items()}
            self._made.update({_elsewhere(made): made for made in places.values()})
            self._made.update({made: places.get(thing, _elsewhere(made)) for made, thing in things.items()})
        else:
            was, now = _made_by(old), _made_by(new)
            if set(was) != set(now) and list(map(_role, was)) == list(map(_role, now)):
                self._made.update(zip(was, now, strict=True))

    def _text(self, text: str) -> str:
        dot = text.find(".") if " " not in text else -1
        while dot > 0 and text[:dot] not in self.entries:
            dot = text.find(".", dot + 1)
        if dot > 0:
            text = self.entries[text[:dot]] + text[dot:]
        return self._made.get(text, text)


def known_ids(ours: Copy, theirs: Copy) -> IdMap:
    """Their entries' ids as ours, as far as earlier merges have settled that."""
    ids = IdMap()
    ids.entries.update(_clashes(ours, theirs))
    groups: dict[str, set[str]] = {}
    for one, other in (*ours.same, *((ids.of(a), ids.of(b)) for a, b in theirs.same)):
        group = groups.get(one, {one}) | groups.get(other, {other})
        groups.update(dict.fromkeys(group, group))
    taken = {ids.of(entry_id) for entry_id in theirs.entries}
    for their_id in theirs.versions:
        if (own := ids.of(their_id)) in groups and own not in ours.entries:
            # If one copy holds both, someone has told them apart since.
            held = [each for each in sorted(groups[own] - taken) if each in ours.versions]
            if found := next((each for each in held if each in ours.entries), held[0] if held else ""):
                ids.entries[their_id] = found
                taken.add(found)
    return ids


def _clashes(ours: Copy, theirs: Copy) -> Iterator[tuple[str, str]]:
    """Both copies may have given one id to two entries: by hand, or in corrections made at the same point.

    Each copy keeps its own under that id, and calls the other's "ID@STEP", by the step that made it.
    """
    for their_id in theirs.versions:
        if step := theirs.made_in.get(their_id):
            marked = f"{their_id}@{step}"
            if marked in ours.versions or (their_id in ours.versions and step not in ours.seen):
                yield their_id, marked
        elif "@" in their_id and their_id not in ours.versions:
            plain, _, step = their_id.rpartition("@")
            if plain in ours.versions and step in ours.seen:
                yield their_id, plain


def _made_by(entry: Entry) -> list[str]:
    found: dict[str, str] = {}
    _each_text(entry.effects, lambda text: found.setdefault(text, text))
    return [text for text in found if text.startswith(f"{entry.id}.")]


def _elsewhere(made: str) -> str:
    """The id of a thing that only the other version of its entry makes, so that it names nothing here."""
    stem, _, role = made.rpartition(".")
    return f"{stem}~.{role}"


def _role(made: str) -> str:
    return made.rpartition(".")[2]


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, tuple | list | frozenset):
        return type(value)(_each_text(each, change) for each in value)
    if isinstance(value, dict):
        return {_each_text(key, change): _each_text(each, change) for key, each in value.items()}
    if isinstance(value, msgspec.Struct):
        return replace(value, **{f: _each_text(getattr(value, f), change) for f in value.__struct_fields__})
    return value
