"""Undoing one's own last step, where several people write to one campaign."""

from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Author, Entry, Step
from campaign_manager.journal.timeline import Journal, timeline_of


def last_own(journal: Journal, author: Author) -> Step | None:
    """The author's latest step that still counts. One that a correction has taken back is passed over."""
    taken_back = set()
    for step in reversed(journal.done):
        if step.kind == "opening":
            break
        if step.target:
            taken_back.add(step.target)
        elif step.id not in taken_back and step.author.is_same_person(author):
            return step
    return None


def last_taking_back(journal: Journal, author: Author) -> Step | None:
    """The very latest step, if it is the author's undo by way of a correction. Redo undoes that."""
    step = journal.undoable
    return step if step and step.target and step.author.is_same_person(author) else None


def taking_back(journal: Journal, step: Step) -> Change:
    """The correction that takes a step back, and keeps what has been entered since."""
    earlier = timeline_of(journal.done[: journal.done.index(step)])
    before, now = {entry.id: entry for entry in earlier}, {entry.id for entry in journal.timeline}
    drop: list[str] = []
    restore: list[Entry] = []
    for placing in step.placings:
        was = before.get(placing.entry.id)
        if was is None:
            drop += [placing.entry.id] if placing.entry.id in now else []
        elif placing.how == "drop" or (was.id in now and was.action != placing.entry.action):
            restore.append(was)
    return Change(
        f"Undone: {step.label}",
        "Undo",
        drop=tuple(drop),
        restore=tuple(restore),
        undoes=step.id,
        rewinds=True,
    )
