"""Working out a merge, as a correction whose changes come from the other copy. Nothing is written."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from typing import Generic, Literal

import msgspec
from msgspec.structs import replace

from campaign_manager.journal.correction import Change, Conflict, Correction, KnockOn, Ruling, repricing
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.inbox import inbox_notes
from campaign_manager.journal.merging.copies import Copy
from campaign_manager.journal.merging.deciding import Decider
from campaign_manager.journal.merging.differences import what_differs
from campaign_manager.journal.merging.ids import IdMap, known_ids
from campaign_manager.journal.merging.matching import Matching
from campaign_manager.journal.merging.ordering import interleave
from campaign_manager.journal.merging.rows import Asker, Question, Row, Side
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.merging.settling import Settling
from campaign_manager.journal.records import Entry, InboxNote, Merged, Placing, Record
from campaign_manager.journal.rules import Rules, S, replay
from campaign_manager.journal.timeline import Journal, order_of


class Choices(Record):
    """What a person has settled so far. `prefer` and `otherwise` settle whatever is not named."""

    picks: Mapping[str, Side] = msgspec.field(default_factory=dict)  # by the question's id
    rulings: Mapping[str, Ruling] = msgspec.field(default_factory=dict)  # by the conflict's entry
    apart: Collection[str] = ()  # their ids of entries that only look like one of ours
    prefer: Side | None = None
    otherwise: Ruling | None = None


class Finding(Record):
    """One thing that the other copy has."""

    their_id: str
    kind: Literal["new", "corrected", "taken back", "on both"]
    summary: str
    by: str = ""
    note: str = ""
    may_be_two: bool = False  # it is on both, and is a thing that can really happen twice


class Merge(Record, Generic[S]):
    """A preview, and all that is needed to commit it."""

    correction: Correction[S]
    findings: tuple[Finding, ...]
    questions: tuple[Question, ...]
    order: tuple[str, ...]
    merged: Merged
    inbox: tuple[InboxNote, ...]

    @property
    def unanswered(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if question.pick is None)

    @property
    def has_news(self) -> bool:
        """False if every step of theirs has been seen already."""
        return bool(self.merged.seen)


def plan_merge(
    rules: Rules[S],
    merging: MergeRules,
    journals: tuple[Journal, Journal],
    state: S,
    choices: Choices,
    change: Change,
    progress: Callable[[float], None] = lambda done: None,
    names: Mapping[str, str] | None = None,
) -> Merge[S]:
    """Work out a merge. `journals` are ours and theirs, `state` is ours, `change` words the step.

    `names` gives the players' names by their ids, for wording the questions.
    """
    ours, theirs = map(Copy, journals)
    if ours.journal.id != theirs.journal.id:
        raise BadInput("It is another campaign altogether, not a copy of this one.")
    if theirs.seen <= ours.seen:
        nothing = Correction(change, ours.journal.head, state, state, (), (), (), ())
        return Merge(nothing, (), (), (), Merged(), ())
    copies: dict[Side, Copy] = {"ours": ours, "theirs": theirs}
    ids, asker = known_ids(ours, theirs), Asker(copies, choices.picks, choices.prefer, names or {})
    conflicts: list[Conflict] = []
    same = {a: b for a, b in ((ids.of(one), ids.of(other)) for one, other in theirs.same) if a != b}
    if all(
        ours.steps[step].kind == "inbox" if step in ours.steps else False for step in ours.seen - theirs.seen
    ):
        rows = _their_timeline(ours, theirs, ids)
        entries = {row: row.entry for row in rows if row.entry}
        after = replay(rules, entries.values())
    else:
        matching, walks = Matching(merging, ours, theirs, ids, asker, choices.apart), count(1)
        # Nobody knows how many walks it will take, so each one takes a tenth of what is left of the bar.
        decider = Decider(
            rules, merging, copies, ids, matching.codes, lambda: progress(1 - 0.9 ** next(walks))
        )
        settling = Settling(merging, decider, asker, choices.rulings, choices.otherwise)
        rows = interleave(merging, matching.our_rows, matching.their_rows)
        decided = settling.settle(rows)
        entries, after, conflicts, same = (
            decided.entries,
            decided.state,
            settling.conflicts,
            same | matching.same,
        )
    placings = tuple(_placings(ours, rows, entries))
    found = placings, tuple(_knock_ons(entries)), tuple(conflicts), ()
    merged = Merged(
        tuple(sorted(theirs.seen - ours.seen)),
        {one: other for one, other in same.items() if (one, other) not in ours.same},
        {
            row.id: step
            for row in rows
            if row.is_their_setting and not row.asked
            if (step := theirs.set_in(row.their_id) or theirs.journal.head) != ours.set_in(row.id)
        },
        tuple(row.id for row in rows if row.asked or row.blended),
    )
    return Merge(
        Correction(change, ours.journal.head, state, after, *found),
        tuple(_findings(merging, rows, entries, names or {})),
        tuple(asker.questions),
        _reordering(ours, placings, [entry.id for entry in entries.values()]),
        merged,
        tuple(_new_notes(ours, theirs, ids)),
    )


def _their_timeline(ours: Copy, theirs: Copy, ids: IdMap) -> list[Row]:
    """Take their timeline whole, with its codes and waivers, when they have seen all of ours."""
    their_ids = {ids.of(their_id): their_id for their_id in (*theirs.versions, *theirs.entries)}
    held = {entry.id: entry for entry in map(ids.entry, theirs.entries.values())}
    return [
        Row(
            each,
            ours.entries.get(each),
            held.get(each),
            their_ids.get(each, ""),
            "theirs",
            held.get(each),
            True,
        )
        for each in {**held, **ours.entries, **their_ids}
    ]


def _placings(ours: Copy, rows: list[Row], entries: Mapping[Row, Entry]) -> Iterator[Placing]:
    placed = set(order_of(ours.journal.done))
    for row in rows:
        if row.ours and row not in entries:
            yield Placing("drop", replace(row.ours, effects=()))
    for row, entry in entries.items():
        if entry != row.ours:
            yield Placing("replace" if row.id in placed else "append", entry)


def _reordering(ours: Copy, placings: tuple[Placing, ...], wanted: list[str]) -> tuple[str, ...]:
    """The wanted order, from the first entry that would otherwise stand somewhere else."""
    counting = set(wanted)
    appended = (placing.entry.id for placing in placings if placing.how == "append")
    plain = (each for each in (*order_of(ours.journal.done), *appended) if each in counting)
    first = next(
        (n for n, pair in enumerate(zip(plain, wanted, strict=True)) if pair[0] != pair[1]), len(wanted)
    )
    return tuple(wanted[first:])


def _findings(
    merging: MergeRules, rows: list[Row], entries: Mapping[Row, Entry], names: Mapping[str, str]
) -> Iterator[Finding]:
    for row in rows:
        entry = entries.get(row)
        if row.matched and not row.asked and entry:
            repeatable = not row.line and merging.question(entry.action) is None
            authors = dict.fromkeys(each.author.name for each in (row.ours, row.theirs) if each)
            by = " and ".join(filter(None, authors))
            yield Finding(row.their_id, "on both", entry.summary, by, may_be_two=repeatable)
        elif row.side == "ours" or row.is_agreed or (row.asked and row.ours) or (entry and entry.lapsed):
            continue
        elif entry and row.theirs:
            was, now = (merging.code(each.action) for each in (row.theirs, entry))
            note = (
                _was(row, entry, names)
                if row.ours
                else f"It is {was} in the other copy."
                if was != now
                else ""
            )
            yield Finding(
                row.their_id, "corrected" if row.ours else "new", entry.summary, entry.author.name, note
            )
        elif row.ours:
            yield Finding(row.their_id, "taken back", row.ours.summary, row.ours.author.name)


def _was(row: Row, new: Entry, names: Mapping[str, str]) -> str:
    """What a corrected entry said before or, if that reads the same, what else has changed."""
    old = row.ours
    assert old
    if old.summary != new.summary or row.line:  # play may hold secret orders
        return f"Was: {old.summary}."
    return " ".join(f"{line.removesuffix('.')}." for line in what_differs(new, old, names))


def _knock_ons(entries: Mapping[Row, Entry]) -> Iterator[KnockOn]:
    for row, entry in entries.items():
        counted_here = entry.lapsed and row.ours and not row.ours.lapsed
        if (was := row.ours if row.is_agreed or counted_here else row.entry) is None or was is entry:
            continue
        if entry.lapsed and not was.lapsed:
            yield KnockOn(entry.id, "lapsed", entry.summary, entry.lapsed)
        elif was.lapsed and not entry.lapsed:
            yield KnockOn(entry.id, "revived", entry.summary, " ".join(entry.details))
        elif was.effects != entry.effects and was.details != entry.details:
            yield KnockOn(entry.id, "repriced", entry.summary, repricing(was, entry))


def _new_notes(ours: Copy, theirs: Copy, ids: IdMap) -> Iterator[InboxNote]:
    known = {(note.item, note.how) for note in inbox_notes(ours.journal)}
    return (ids.mapped(note) for note in inbox_notes(theirs.journal) if (note.item, note.how) not in known)
