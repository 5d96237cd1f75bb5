"""What one copy of a campaign knows: the steps that it has seen, and when a person last set each entry."""

from typing import NamedTuple

from campaign_manager.journal.records import Entry, Step
from campaign_manager.journal.timeline import Journal


class Version(NamedTuple):
    step: str  # the id of the step in which a person set it
    entry: Entry | None  # None once it is dropped or undone


def same_inputs(one: Entry | None, other: Entry | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.action == other.action and [r.faces for r in one.rolls] == [r.faces for r in other.rolls]


def steps_seen(journal: Journal) -> set[str]:
    """The ids of its own steps, and of those that it has merged. A merge that was undone saw nothing."""
    return _seen(_in_effect(journal))


class Copy:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.steps = {step.id: step for step in _in_effect(journal)}
        self.seen = _seen(list(self.steps.values()))
        self.entries = {entry.id: entry for entry in journal.timeline}
        self.versions: dict[str, list[Version]] = {}  # oldest first
        self.made_in: dict[str, str] = {}  # the step that made each entry which was first entered here
        self.same: list[tuple[str, str]] = []  # pairs of ids that stand for one entry
        self._changed: dict[str, list[tuple[str, Entry | None, Entry | None]]] = {}
        for step in self.steps.values():
            self._note(step)

    def set_in(self, entry_id: str) -> str:
        """The id of the step that last set an entry, or nothing if this copy never held it."""
        return versions[-1].step if (versions := self.versions.get(entry_id)) else ""

    def _note(self, step: Step) -> None:
        if step.kind in ("undo", "redo"):
            for entry_id, before, after in self._changed.get(step.target, ()):
                self.versions[entry_id].append(Version(step.id, before if step.kind == "undo" else after))
        elif step.merged:
            placed = {p.entry.id: None if p.how == "drop" else p.entry for p in step.placings}
            for entry_id, set_in in (step.merged.set_in | dict.fromkeys(step.merged.picked, step.id)).items():
                entry = placed.get(entry_id, self._latest(entry_id))
                self.versions.setdefault(entry_id, []).append(Version(set_in, entry))
            self.same += step.merged.same.items()
        else:
            changed = self._changed[step.id] = []
            for placing in step.placings:
                entry_id = placing.entry.id
                before, after = self._latest(entry_id), None if placing.how == "drop" else placing.entry
                if entry_id not in self.versions:
                    self.made_in[entry_id] = step.id
                # A correction also writes the entries that it only prices again. No person set those.
                if not same_inputs(before, after):
                    self.versions.setdefault(entry_id, []).append(Version(step.id, after))
                    changed.append((entry_id, before, after))

    def _latest(self, entry_id: str) -> Entry | None:
        return versions[-1].entry if (versions := self.versions.get(entry_id)) else None


def _in_effect(journal: Journal) -> list[Step]:
    """Every step but the merges that were taken back, and the steps that took them back."""
    counting = {step.id for step in journal.done} - {step.target for step in journal.done}
    void: set[str] = set()
    for step in journal.steps:
        if step.target in void or (step.kind == "merge" and step.id not in counting):
            void.add(step.id)
    return [step for step in journal.steps if step.id not in void]


def _seen(steps: list[Step]) -> set[str]:
    return {step.id for step in steps}.union(*(step.merged.seen for step in steps if step.merged))
