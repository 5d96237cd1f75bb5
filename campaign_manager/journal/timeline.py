"""From the steps as they were written to the entries that count, in their order."""

from collections.abc import Container, Iterable, Iterator

from campaign_manager.journal.records import Entry, Step


class Journal:
    """A campaign's steps, which are only ever added to. Undo and redo are steps too."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps: list[Step] = []
        self.done: list[Step] = []  # the steps that count, in their order
        self._undone: list[Step] = []  # those that Redo may bring back, the next one last
        self._ids: set[str] = set()
        self._ids_through = 0
        for step in steps:
            self._count(step)
        self.timeline = timeline_of(self.done)

    @property
    def id(self) -> str:
        """The campaign's id, which every copy of it shares."""
        return self.steps[0].id if self.steps else ""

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
        last = self.undoable
        self._count(step)
        if only_appends(step):
            self.timeline.extend(placing.entry for placing in step.placings)
        elif step.kind == "undo" and last and last.id == step.target and only_appends(last):
            self.timeline = self.timeline[: len(self.timeline) - len(last.placings)]
        else:
            self.timeline = timeline_of(self.done)

    def has_used(self, entry_id: str) -> bool:
        """Whether any entry, even an undone one, has this id. The set is built on first use."""
        self._ids.update(p.entry.id for step in self.steps[self._ids_through :] for p in step.placings)
        self._ids_through = len(self.steps)
        return entry_id in self._ids

    def find(self, entry_id: str) -> Entry | None:
        return next((entry for entry in reversed(self.timeline) if entry.id == entry_id), None)

    def _count(self, step: Step) -> None:
        """Work out which steps count once this one is written."""
        if step.kind == "undo":
            self._undone.append(self.done.pop(_place_of(step.target, self.done)))
        elif step.kind == "redo":
            self._undone = [undone for undone in self._undone if undone.id != step.target]
            place = _place_of(step.target, self.steps)
            later = {each.id for each in self.steps[place:]}
            at = len(self.done)
            while at and self.done[at - 1].id in later:
                at -= 1
            self.done.insert(at, self.steps[place])
        elif step.kind != "inbox":
            self.done.append(step)
            self._undone.clear()
        self.steps.append(step)


def only_appends(step: Step) -> bool:
    """True if the step leaves every earlier entry as it is."""
    return step.kind in ("opening", "play", "inbox")


def timeline_of(done: Iterable[Step]) -> list[Entry]:
    """Each entry at its place, in its latest version."""
    steps = list(done)
    latest = {p.entry.id: None if p.how == "drop" else p.entry for step in steps for p in step.placings}
    # A dict keeps each entry where it first came.
    places = latest if all(map(only_appends, steps)) else order_of(steps)
    return [found for place in places if (found := latest.get(place)) is not None]


def order_of(
    steps: Iterable[Step], with_steps: Container[str] = (), reordering: Container[str] | None = None
) -> list[str]:
    """The ids of all the entries that the steps placed, dropped ones too, in the timeline's order.

    A step of a kind in `with_steps` gets a place of its own. If `reordering` is given, only the steps
    that it names may move entries.
    """
    appended: dict[str, None] = {}
    inserted: dict[str, list[str]] = {}
    for step in steps:
        for placing in step.placings:
            if placing.how == "append":
                # A merge may bring back an entry that was undone here. It then takes a new place.
                appended[placing.entry.id] = appended.pop(placing.entry.id, None)
            elif placing.how == "insert":
                inserted.setdefault(placing.before, []).append(placing.entry.id)
        if step.order and (reordering is None or step.id in reordering):
            appended, inserted = dict.fromkeys(in_order(appended, inserted)), {}
            for place in step.order:
                appended[place] = appended.pop(place, None)
        if step.kind in with_steps:
            appended[step.id] = None
    return list(dict.fromkeys(in_order(appended, inserted)))


def in_order(appended: Iterable[str], inserted: dict[str, list[str]]) -> Iterator[str]:
    for place in appended:
        if place in inserted:
            yield from in_order(inserted[place], inserted)
        yield place


def _place_of(step_id: str, steps: list[Step]) -> int:
    for place in range(len(steps) - 1, -1, -1):
        if steps[place].id == step_id:
            return place
    raise LookupError(f"there is no step “{step_id}” to undo or redo")
