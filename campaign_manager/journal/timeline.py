"""From the steps as they were written to the entries that count, in their order."""

from collections.abc import Iterable, Iterator

from campaign_manager.journal.records import Entry, Step


class Journal:
    """Steps only ever join it. Undo and redo are steps too, so both outlive a restart."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps: list[Step] = []
        self.done: list[Step] = []
        self._undone: list[Step] = []
        self._ids: set[str] = set()
        self._ids_through = 0
        for step in steps:
            self._stack(step)
        self.timeline = timeline_of(self.done)

    @property
    def head(self) -> str:
        return self.steps[-1].id if self.steps else ""

    @property
    def undoable(self) -> Step | None:
        return self.done[-1] if self.done and self.done[-1].kind != "opening" else None

    @property
    def redoable(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def add(self, step: Step) -> None:
        self._stack(step)
        if step.kind in ("opening", "play"):
            self.timeline.extend(placing.entry for placing in step.placings)
        elif step.kind == "undo" and (undone := self._undone[-1]).kind == "play":
            self.timeline = self.timeline[: len(self.timeline) - len(undone.placings)]
        else:
            self.timeline = timeline_of(self.done)

    def has_used(self, entry_id: str) -> bool:
        """True of undone entries too. The set is built on demand, to keep it off the path of opening."""
        self._ids.update(p.entry.id for step in self.steps[self._ids_through :] for p in step.placings)
        self._ids_through = len(self.steps)
        return entry_id in self._ids

    def find(self, entry_id: str) -> Entry | None:
        return next((entry for entry in reversed(self.timeline) if entry.id == entry_id), None)

    def _stack(self, step: Step) -> None:
        self.steps.append(step)
        if step.kind == "undo":
            self._undone.append(self.done.pop())
        elif step.kind == "redo":
            self.done.append(self._undone.pop())
        else:
            self.done.append(step)
            self._undone.clear()


def timeline_of(done: Iterable[Step]) -> list[Entry]:
    """Each entry at its original place, in its latest version."""
    appended: list[str] = []
    inserted: dict[str, list[str]] = {}
    latest: dict[str, Entry | None] = {}
    for step in done:
        for placing in step.placings:
            entry = placing.entry
            if placing.how == "append":
                appended.append(entry.id)
            elif placing.how == "insert":
                inserted.setdefault(placing.before, []).append(entry.id)
            latest[entry.id] = None if placing.how == "drop" else entry
    if not inserted:  # a dict keeps each entry where it first came
        return [found for found in latest.values() if found is not None]
    return [found for place in in_order(appended, inserted) if (found := latest[place]) is not None]


def in_order(appended: Iterable[str], inserted: dict[str, list[str]]) -> Iterator[str]:
    for place in appended:
        if place in inserted:
            yield from in_order(inserted[place], inserted)
        yield place
