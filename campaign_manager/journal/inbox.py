"""What waits for a second person. It is kept in the file, and counts for nothing until it is confirmed."""

from datetime import datetime

from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action, InboxNote, Record
from campaign_manager.journal.timeline import Journal


class Waiting(Record):
    sent: InboxNote
    dispute: InboxNote | None = None  # a disputed item waits for the scorekeeper

    @property
    def id(self) -> str:
        return self.sent.item

    @property
    def action(self) -> Action:
        assert self.sent.action is not None, "a note of sending holds what was sent"
        return self.sent.action


class InboxRow(Record):
    id: str
    at: datetime
    by: str
    summary: str
    details: tuple[str, ...]  # what confirming it would do
    why_not: str  # why it cannot be confirmed as things stand
    disputed_by: str
    remark: str


def inbox_row(item: Waiting, decision: Decision) -> InboxRow:
    """`decision` is the item's action as it would be decided now."""
    sent, dispute = item.sent, item.dispute
    words = (decision.possible and decision.summary) or sent.remark, tuple(decision.details), decision.why_not
    against = (dispute.author.name, dispute.remark) if dispute else ("", "")
    return InboxRow(item.id, sent.at, sent.author.name, *words, *against)


def objection(name: str, remark: str) -> str:
    return f"{name} disputes it: “{remark}”" if remark else f"{name} disputes it."


def dismissals(journal: Journal) -> dict[str, tuple[InboxNote, InboxNote]]:
    """By player, the last thing that they sent and its dismissal, where the scorekeeper dismissed it."""
    notes = [note for step in journal.steps if step.kind == "inbox" for note in step.inbox]
    latest = {note.author.player: note for note in notes if note.how == "sent"}
    dropped = {note.item: note for note in notes if note.how == "dismissed" and not note.author.player}
    return {player: (sent, dropped[sent.item]) for player, sent in latest.items() if sent.item in dropped}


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
