"""What a journal is made of."""

from datetime import datetime
from typing import ClassVar, Literal, dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """Immutable typed data. A default is not stored, so it may never change once released."""


class Action(Record, tag_field="do", forbid_unknown_fields=True):
    """What a person entered. Each kind names itself with a hand-chosen `tag`."""

    # Fields for typed dice. A script gives each, as null if the app should roll, so none rolls by a slip.
    dice_fields: ClassVar[tuple[str, ...]] = ()


class Effect(Record, tag_field="effect"):
    """One piece of bookkeeping that the rules decided. A changed meaning takes a new `tag`."""


def kind_of(record: Action | Effect | type[Action]) -> str:
    return str(record.__struct_config__.tag)


class Roll(Record):
    purpose: str
    sides: int
    faces: tuple[int, ...]
    typed: bool = False
    by: str = ""
    witness: str = ""


class Waiver(Record):
    """A referee's reason for letting an entry stand, and the codes of the problems it covers."""

    reason: str
    codes: tuple[str, ...] = ()


class Request(Record):
    """An action with the inputs that travel beside it. The writer makes up what is left out."""

    action: Action
    id: str = ""
    at: datetime | None = None
    rolls: tuple[Roll, ...] = ()
    waive: str = ""


# A season holds tens of thousands of these three, and none can be part of a cycle.
class Entry(Record, gc=False):
    id: str
    at: datetime
    action: Action
    effects: tuple[Effect, ...] = ()
    summary: str = ""
    details: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    waiver: Waiver | None = None
    lapsed: str = ""  # why a correction left it without effects


class Placing(Record, gc=False):
    """How a step puts one entry on the timeline."""

    how: Literal["append", "insert", "replace", "drop"]
    entry: Entry
    before: str = ""  # for an insert, the id of the entry that follows it


StepKind = Literal["opening", "play", "correction", "undo", "redo"]


class Step(Record, gc=False):
    """One gesture: one transaction and one undo."""

    id: str
    kind: StepKind
    at: datetime
    label: str
    placings: tuple[Placing, ...] = ()
    reason: str = ""
    target: str = ""  # for an undo or a redo, the id of the step meant
