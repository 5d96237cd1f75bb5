"""The whole story, for reading: what counts, and what was undone, dropped or corrected."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

import msgspec

from campaign_manager.journal.records import Author, Entry, Record, Roll, Step, Via
from campaign_manager.journal.timeline import Journal, order_of

Standing = Literal["", "inserted", "corrected", "lapsed", "dropped", "undone"]
_HAVE_A_LINE = ("correction", "merge")  # of their own, beside those of their entries


class Milestone(Record):
    """The end of a week or a turn: a point to look back to, and to back up at."""

    label: str
    entry_id: str


class HistoryLine(Record, gc=False):  # there are thousands, and none can be part of a cycle
    entry_id: str  # empty on the line of a correction itself
    at: datetime
    entered: datetime
    period: str
    summary: str
    details: tuple[str, ...]
    dice: str
    standing: Standing
    notes: tuple[str, ...]  # overrides, earlier versions, and the reasons given
    by: str = ""
    via: Via = ""

    @property
    def counts(self) -> bool:
        return self.standing not in ("lapsed", "dropped", "undone")


def history(journal: Journal, milestones: Iterable[Milestone], now_period: str) -> list[HistoryLine]:
    """The lines of History, oldest first. Each has the next milestone's period, or `now_period`."""
    live = {step.id for step in journal.done}
    lines: dict[str, _Draft] = {}
    for step in journal.steps:
        for placing in step.placings:
            entry = placing.entry
            if placing.how == "append":
                lines[entry.id] = _Draft(step, entry, "" if step.id in live else "undone")
                if step.kind == "merge":
                    lines[entry.id].notes = ("Merged from another copy.",)
            elif placing.how == "insert":
                lines[entry.id] = _Draft(step, entry, "inserted" if step.id in live else "undone")
                lines[entry.id].notes = (f"Entered later. Reason: {step.reason}",)
            elif step.id in live:
                lines[entry.id].revise(step, entry, dropped=placing.how == "drop")
        if step.kind in _HAVE_A_LINE:
            lines[step.id] = _Draft(step, None, "" if step.id in live else "undone")
    ends = {milestone.entry_id: milestone.label for milestone in milestones}
    period, found = now_period, []
    for place in reversed(order_of(journal.steps, _HAVE_A_LINE, live)):
        period = ends.get(place, period)
        found.append(lines[place].line(period))
    return found[::-1]


def describe_roll(roll: Roll) -> str:
    faces = ", ".join(map(str, roll.faces))
    how = "typed in" if roll.typed else "rolled by the app"
    return f"d{roll.sides}: {faces} ({how}{f', seen by {roll.witness}' if roll.witness else ''})"


class _Draft(msgspec.Struct, gc=False):
    step: Step
    entry: Entry | None
    standing: Standing
    notes: tuple[str, ...] = ()

    def revise(self, step: Step, entry: Entry, *, dropped: bool) -> None:
        before, self.entry = self.entry, entry
        if dropped:
            self.standing = "dropped"
            self.notes += (f"Dropped{_by(step.author)}. Reason: {step.reason}",)
        elif self.standing == "dropped":
            self.standing = "corrected"
            self.notes += (f"Brought back{_by(step.author)}. Reason: {step.reason}",)
        elif before and not entry.lapsed and (before.action, before.effects) != (entry.action, entry.effects):
            self.standing = "corrected"
            was = "Had lapsed." if before.lapsed else " ".join([f"Was: {before.summary}.", *before.details])
            self.notes += (f"{was} Reason for the change{_by(step.author)}: {step.reason}",)

    def line(self, period: str) -> HistoryLine:
        step, entry, standing, notes = self.step, self.entry, self.standing, self.notes
        if entry is None:
            why, by = (f"Reason: {step.reason}",), step.author
            return HistoryLine(
                "", step.at, step.at, period, step.label, why, "", standing, (), by.name, by.via
            )
        if entry.waiver:
            notes = (f"Allowed by the referee: {entry.waiver.reason}", *notes)
        if entry.lapsed and standing != "dropped":
            standing, notes = "lapsed", (f"Lapsed: {entry.lapsed}", *notes)
        dice = "; ".join(map(describe_roll, entry.rolls)) if entry.rolls else ""
        told, by = (entry.summary, entry.details, dice, standing, notes), entry.author
        return HistoryLine(entry.id, entry.at, step.at, period, *told, by.name, by.via)


def _by(author: Author) -> str:
    return f" by {author.name}" if author.name else ""
