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


Via = Literal["", "window", "command", "phone", "import", "merge"]


class Author(Record):
    """Who entered something, and how it came. Files of format 1 name nobody."""

    name: str = ""
    via: Via = ""
    role: Literal["scorekeeper", "deputy", "player"] = "scorekeeper"
    player: str = ""  # the id of a deputy or a player

    def is_same_person(self, other: "Author") -> bool:
        """Whether two authors are one person. An unnamed scorekeeper matches any scorekeeper."""
        if self.player or other.player:
            return self.player == other.player
        return not (self.name and other.name) or self.name.casefold() == other.name.casefold()


NOBODY = Author()


class Request(Record):
    """An action with the inputs that travel beside it. The writer makes up what is left out."""

    action: Action
    id: str = ""
    at: datetime | None = None
    rolls: tuple[Roll, ...] = ()
    waive: str = ""
    author: Author | None = None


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
    author: Author = NOBODY


class Placing(Record, gc=False):
    """How a step puts one entry on the timeline."""

    how: Literal["append", "insert", "replace", "drop"]
    entry: Entry
    before: str = ""  # for an insert, the id of the entry that follows it


class InboxNote(Record):
    """One thing that happened to an action which waits for a second person."""

    item: str  # the id of what waits
    how: Literal["sent", "disputed", "confirmed", "dismissed"]
    at: datetime
    author: Author = NOBODY
    action: Action | None = None  # what was sent
    remark: str = ""


class Merged(Record):
    """What a merge learned of the other copy, so that a later merge does not ask again."""

    seen: tuple[str, ...] = ()  # the ids of its steps
    same: dict[str, str] = msgspec.field(default_factory=dict)  # an entry's id there, and its id here
    # For each entry that was taken over, the step in which a person last set it.
    set_in: dict[str, str] = msgspec.field(default_factory=dict)
    picked: tuple[str, ...] = ()  # the entries that a person chose, where the copies disagreed


StepKind = Literal["opening", "play", "correction", "undo", "redo", "merge", "inbox"]


class Step(Record, gc=False):
    """One gesture: one transaction and one undo. A step of the kind "inbox" is never undone."""

    id: str
    kind: StepKind
    at: datetime
    label: str
    placings: tuple[Placing, ...] = ()
    reason: str = ""
    target: str = ""  # the id of the step that an undo, a redo or a correction takes back or brings back
    author: Author = NOBODY
    order: tuple[str, ...] = ()  # entries that move to the end of the timeline, in this order
    merged: Merged | None = None
    inbox: tuple[InboxNote, ...] = ()
    request: str = ""  # names the request that made it, so that one which is sent again does nothing
