"""What a game tells a merge about its actions."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from campaign_manager.journal.records import Action, Effect, Entry, Record


def _no_play(timeline: Sequence[Entry]) -> Mapping[str, str]:
    return {}


class MergeRules(Record):
    # The question that an action answers, such as ("result", battle), or None where it may be repeated.
    # Two copies' different answers to one question are put to a person.
    question: Callable[[Any], Hashable | None] = lambda action: None
    ends_period: tuple[type[Action], ...] = ()  # no entry is moved past one of these
    # The field in which an action gives something new its code. Two copies may have made up the same one.
    codes: Mapping[type[Action], str] = msgspec.field(default_factory=dict)
    incidental: tuple[str, ...] = ()  # fields of actions and effects that may differ in the same thing
    # Actions that set several things, each a question of its own: the dict field that holds them, or ""
    # where each field that is given is one.
    several: Mapping[type[Action], str] = msgspec.field(default_factory=dict)
    # For each entry of play on a map or a board, the id of the game that it belongs to.
    lines_of_play: Callable[[Sequence[Entry]], Mapping[str, str]] = _no_play
    # Those of the `several` that are tables of named rows, in which each row is a question of its own.
    row_by_row: tuple[str, ...] = ()
    # For an entry that numbers what it makes by position, as a round does its games: what each id stands for.
    positional: Callable[[Entry], Mapping[str, Hashable]] = lambda entry: {}
    one_game: bool = False  # its lines of play are apart only for a merge, and are rewound together

    @property
    def has_play(self) -> bool:
        return self.lines_of_play is not _no_play

    def code(self, action: Action) -> str:
        return str(getattr(action, field)) if (field := self.codes.get(type(action))) else ""

    def recoded(self, entry: Entry, code: str) -> Entry:
        return replace(entry, action=replace(entry.action, **{self.codes[type(entry.action)]: code}))

    def essence(self, entry: Entry) -> bytes:
        """What was done and rolled, without its code, its witness, or whether the dice were typed in."""
        action = entry.action
        ignored = {
            *self.incidental,
            self.codes.get(type(action)),
            *(action.dice_fields if entry.rolls else ()),
        }
        fields = {name: value for name, value in asdict(action).items() if name not in ignored}
        dice = [(roll.sides, roll.faces) for roll in entry.rolls]
        return msgspec.json.encode((action.__struct_config__.tag, fields, dice), order="deterministic")

    def gist(self, effects: Sequence[Effect]) -> list[dict[str, object]]:
        """The effects without their incidental fields."""
        return [{k: v for k, v in asdict(each).items() if k not in self.incidental} for each in effects]

    def parts(self, action: Action) -> dict[str, object]:
        if (field := self.several.get(type(action))) is None:
            return {}
        given = getattr(action, field) if field else asdict(action)
        return {name: value for name, value in given.items() if field or value is not None}

    def without(self, entry: Entry, parts: Collection[str]) -> Entry | None:
        """The entry with those parts left out, or None if it has no others."""
        left = {name: value for name, value in self.parts(entry.action).items() if name not in parts}
        field = self.several[type(entry.action)]
        changes: dict[str, Any] = {field: left} if field else dict.fromkeys(parts)
        return replace(entry, action=replace(entry.action, **changes)) if left else None
