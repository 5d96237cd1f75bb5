"""The whole story, for reading: what counts, and what was undone, dropped or corrected."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

import msgspec

from campaign_manager.journal.records import Entry, Record, Roll, Step
from campaign_manager.journal.timeline import Journal, in_order

Standing = Literal["", "inserted", "corrected", "lapsed", "dropped", "undone"]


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

    @property
    def counts(self) -> bool:
        return self.standing not in ("lapsed", "dropped", "undone")


def history(journal: Journal, milestones: Iterable[Milestone], now_period: str) -> list[HistoryLine]:
    """Oldest first. Each line's period is that of the next milestone, or else `now_period`."""
    live = {step.id for step in journal.done}
    appended: list[str] = []
    inserted: dict[str, list[str]] = {}
    lines: dict[str, _Draft] = {}
    for step in journal.steps:
        for placing in step.placings:
            entry = placing.entry
            if placing.how == "append":
                appended.append(entry.id)
                lines[entry.id] = _Draft(step, entry, "" if step.id in live else "undone")
            elif placing.how == "insert":
                inserted.setdefault(placing.before, []).append(entry.id)
                lines[entry.id] = _Draft(step, entry, "inserted" if step.id in live else "undone")
                lines[entry.id].notes = (f"Entered later. Reason: {step.reason}",)
            elif step.id in live:
                lines[entry.id].revise(step, entry, dropped=placing.how == "drop")
        if step.kind == "correction":
            appended.append(step.id)
            lines[step.id] = _Draft(step, None, "" if step.id in live else "undone")
    ends = {milestone.entry_id: milestone.label for milestone in milestones}
    period, found = now_period, []
    for place in reversed(list(in_order(appended, inserted))):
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
            self.notes += (f"Dropped. Reason: {step.reason}",)
        elif before and not entry.lapsed and (before.action, before.effects) != (entry.action, entry.effects):
            self.standing = "corrected"
            was = "Had lapsed." if before.lapsed else " ".join([f"Was: {before.summary}.", *before.details])
            self.notes += (f"{was} Reason for the change: {step.reason}",)

    def line(self, period: str) -> HistoryLine:
        step, entry, standing, notes = self.step, self.entry, self.standing, self.notes
        if entry is None:
            return HistoryLine(
                "", step.at, step.at, period, step.label, (f"Reason: {step.reason}",), "", standing, ()
            )
        if entry.waiver:
            notes = (f"Allowed by the referee: {entry.waiver.reason}", *notes)
        if entry.lapsed and standing != "dropped":
            standing, notes = "lapsed", (f"Lapsed: {entry.lapsed}", *notes)
        dice = "; ".join(map(describe_roll, entry.rolls)) if entry.rolls else ""
        return HistoryLine(
            entry.id, entry.at, step.at, period, entry.summary, entry.details, dice, standing, notes
        )
