"""What waits for a second person. It is kept in the file, and counts for nothing until it is confirmed."""

from campaign_manager.journal.records import InboxNote, Record
from campaign_manager.journal.timeline import Journal


class Waiting(Record):
    sent: InboxNote
    dispute: InboxNote | None = None  # a disputed item waits for the scorekeeper


def inbox_notes(journal: Journal) -> list[InboxNote]:
    """The notes that count, oldest first. Undoing a confirmation makes its item wait again."""
    noted = [step for step in journal.steps if step.inbox]
    done = {step.id for step in journal.done} if noted else set()
    return [note for step in noted if step.kind == "inbox" or step.id in done for note in step.inbox]


def waiting(journal: Journal) -> list[Waiting]:
    notes = inbox_notes(journal)
    settled = {note.item for note in notes if note.how in ("confirmed", "dismissed")}
    disputes = {note.item: note for note in notes if note.how == "disputed"}
    sent = (note for note in notes if note.how == "sent" and note.item not in settled)
    return [Waiting(note, disputes.get(note.item)) for note in sent]
