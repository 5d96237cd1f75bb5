"""A merge in the making: each entry with both copies' versions of it, and the questions put to a person."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from campaign_manager.journal.merging.copies import Copy, same_inputs
from campaign_manager.journal.records import Entry, Record

Side = Literal["ours", "theirs"]
OTHER: dict[Side, Side] = {"ours": "theirs", "theirs": "ours"}


@dataclass(eq=False, slots=True)
class Row:
    """One entry. Both versions are in our ids, and None where that copy lacks it."""

    id: str
    ours: Entry | None
    theirs: Entry | None
    their_id: str
    side: Side = "ours"  # whose version stands
    entry: Entry | None = None  # that version, perhaps with another code or fewer parts
    is_their_setting: bool = False  # they set it last, even if it has come out the same
    matched: bool = False  # it was entered on both, and is counted once
    asked: bool = False  # a person settles it, and sees what follows from that
    line: str = ""  # the game on a map or a board that it is a part of

    def version(self, side: Side) -> Entry | None:
        return self.ours if side == "ours" else self.theirs

    def take(self, side: Side) -> None:
        self.side, self.entry = side, self.version(side)

    @property
    def is_agreed(self) -> bool:
        return same_inputs(self.ours, self.theirs)


class Answer(Record):
    """What one copy says."""

    lines: tuple[str, ...]
    by: str = ""
    at: datetime | None = None


class Question(Record):
    id: str
    kind: Literal["two answers", "impossible together", "two lines of play"]
    ours: Answer
    theirs: Answer
    pick: Side | None


class Asker:
    """Collects the questions, and gives each the answer that a person has picked."""

    def __init__(self, copies: Mapping[Side, Copy], picks: Mapping[str, Side], prefer: Side | None) -> None:
        self._copies, self._picks, self._prefer = copies, picks, prefer
        self.questions: list[Question] = []

    def ask(self, draft: Question, meanwhile: Side = "ours") -> Side:
        """Note a question, and return the side that was picked, or else `meanwhile`."""
        pick = self._picks.get(draft.id, self._prefer)
        self.questions.append(replace(draft, pick=pick))
        return pick or meanwhile

    def answer(self, side: Side, rows: Sequence[Row]) -> Answer:
        """Those rows as one copy has them, with who set the last of them there, and when."""
        copy, last = self._copies[side], rows[-1]
        step = copy.steps.get(copy.set_in(last.id if side == "ours" else last.their_id))
        entry = last.version(side)
        if entry and (step is None or step.kind in ("play", "merge")):
            return Answer(tuple(_lines(side, rows)), entry.author.name, entry.at)
        return Answer(tuple(_lines(side, rows)), step.author.name if step else "", step.at if step else None)


def _lines(side: Side, rows: Iterable[Row]) -> Iterable[str]:
    for row in rows:
        if entry := row.version(side):
            yield entry.summary
        elif other := row.version(OTHER[side]):
            yield f"Taken back: {other.summary}"
