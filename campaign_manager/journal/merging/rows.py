"""A merge in the making: each entry with both copies' versions of it, and the questions put to a person."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from msgspec.structs import replace

from campaign_manager.journal.merging.copies import Copy, same_inputs
from campaign_manager.journal.merging.differences import own_fields, what_differs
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
    blended: bool = False  # it is a table that has taken in the other copy's rows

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
    built_on: tuple[str, ...] = ()  # the entries that lapse if this answer is left out


class Question(Record):
    id: str
    kind: Literal["two answers", "impossible together", "two lines of play"]
    ours: Answer
    theirs: Answer
    pick: Side | None


class Asker:
    """Collects the questions, and gives each the answer that a person has picked."""

    def __init__(
        self,
        copies: Mapping[Side, Copy],
        picks: Mapping[str, Side],
        prefer: Side | None,
        names: Mapping[str, str],
    ) -> None:
        self._copies, self._picks, self._prefer, self._names = copies, picks, prefer, names
        self.questions: list[Question] = []

    def ask(self, draft: Question, meanwhile: Side = "ours") -> Side:
        """Note a question, and return the side that was picked, or else `meanwhile`."""
        pick = self._picks.get(draft.id, self._prefer)
        self.questions.append(replace(draft, pick=pick))
        return pick or meanwhile

    def two_answers(self, question_id: str, ours: Row, theirs: Row) -> Question:
        """The question between two versions. If they read the same, each also says how it differs."""
        first, second = self.answer("ours", [ours]), self.answer("theirs", [theirs])
        if first.lines == second.lines and (one := ours.ours) and (other := theirs.theirs):
            first = replace(first, lines=(*first.lines, *what_differs(one, other, self._names)))
            second = replace(second, lines=(*second.lines, *what_differs(other, one, self._names)))
        return Question(question_id, "two answers", first, second, None)

    def two_rows(
        self, question_id: str, ours: Row, theirs: Row, versions: Mapping[str, tuple[Any, Any, Any]]
    ) -> Question:
        """The question of a table's rows that both changed: each as it was, in ours and in theirs."""
        first, second = self.answer("ours", [ours]), self.answer("theirs", [theirs])
        our_lines = (self._row_words(one, other, was) for was, one, other in versions.values())
        their_lines = (self._row_words(other, one, was) for was, one, other in versions.values())
        first = replace(first, lines=(*first.lines, *our_lines))
        return Question(
            question_id, "two answers", first, replace(second, lines=(*second.lines, *their_lines)), None
        )

    def _row_words(self, own: Any, other: Any, was: Any) -> str:
        if own is None:
            return f"{getattr(was, 'name', was)} is removed"
        if isinstance(own, str):
            return own
        return ". ".join([own.name, *own_fields(own, other or was, self._names)])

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
