"""Deciding a merged timeline again, each entry with its own id, dice and author."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from msgspec.structs import replace

from campaign_manager.journal.correction import is_as_stored, obstacle_to
from campaign_manager.journal.decision import Decision, Problem
from campaign_manager.journal.merging.copies import Copy
from campaign_manager.journal.merging.ids import IdMap
from campaign_manager.journal.merging.matching import next_code
from campaign_manager.journal.merging.rows import Row, Side
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry, Waiver
from campaign_manager.journal.rules import Rules, S, decide_again, enter, entry_from

_CODES_TRIED = 2000
_OTHERWISE = "This play would not have come out as it did."


@dataclass
class Decided(Generic[S]):
    state: S
    entries: dict[Row, Entry] = field(default_factory=dict)  # in their order
    lost: dict[Row, str] = field(default_factory=dict)  # entries that counted and now lapse, and why
    conflicts: dict[Row, list[Problem]] = field(default_factory=dict)


class Decider(Generic[S]):
    def __init__(
        self,
        rules: Rules[S],
        merging: MergeRules,
        copies: Mapping[Side, Copy],
        ids: IdMap,
        codes: set[str],
        tick: Callable[[], None],
    ) -> None:
        self._rules, self._merging, self._ids, self._codes, self._tick = rules, merging, ids, codes, tick
        self._timeline = copies["ours"].journal.timeline
        self._recorded = {side: _AsRecorded(rules, copy.journal.timeline) for side, copy in copies.items()}

    def decide(self, rows: Sequence[Row], instead: Mapping[Row, Side] | None = None) -> Decided[S]:
        """Decide the rows in their order. `instead` tries some of them as one copy has them."""
        self._tick()
        found, shifted, taken = Decided(self._rules.empty()), IdMap(), set(self._codes)
        ours, is_ours = iter(self._timeline), True
        broken_lines: set[str] = set()
        for row in rows:
            side = instead.get(row) if instead else None
            if (entry := row.version(side) if side else row.entry) is None:
                continue
            # Up to the first difference it is our own timeline, which needs no deciding.
            if not (is_ours := is_ours and entry is next(ours, None)):
                stored = shifted.entry(entry)
                entry = self._again(found, row, side or row.side, stored, shifted, taken, broken_lines)
                if not entry.lapsed:
                    if row.ours and self._merging.positional(row.ours):  # ours may have made other things
                        shifted.pair_what_was_made(row.ours, entry, self._merging.positional)
                    shifted.pair_what_was_made(stored, entry, self._merging.positional)
                elif not any(
                    version and version.lapsed for version in (stored, row.is_agreed and row.theirs)
                ):
                    found.lost[row] = entry.lapsed
            found.entries[row] = entry
            enter(self._rules, found.state, entry)
        return found

    def _again(
        self,
        found: Decided[S],
        row: Row,
        side: Side,
        entry: Entry,
        shifted: IdMap,
        taken: set[str],
        broken: set[str],
    ) -> Entry:
        try:
            now = None if row.line in broken else decide_again(self._rules, found.state, entry)
        except LookupError:
            if not row.line:
                raise
            now = None  # the rules of play take it for granted that their board and ships exist
        if now is None:
            broken.add(row.line)
            return replace(entry, effects=(), lapsed=_OTHERWISE)
        for _ in range(_CODES_TRIED):
            if not self._lacks_a_free_code(entry, now):
                break
            entry = self._merging.recoded(entry, next_code(self._merging.code(entry.action), taken))
            now = decide_again(self._rules, found.state, entry)
        obstacle = obstacle_to(now)
        if not obstacle and is_as_stored(now, entry):
            return entry
        if obstacle and not entry.lapsed and obstacle == obstacle_to(self._as_recorded(row, side)):
            return entry  # it is today's rules that refuse it, in its own copy too
        effects, known = tuple(now.effects), set[str]()
        if not obstacle and not entry.lapsed:
            was = self._as_recorded(row, side)
            ids = self._ids if side == "theirs" else IdMap()
            known = {shifted.code(ids.code(problem.code)) for problem in was.problems}
            if (expected := shifted.mapped(ids.mapped(was.effects))) == now.effects:
                effects = entry.effects  # so that rule fixes made since then don't leak in
            elif row.line and self._merging.gist(expected) != self._merging.gist(now.effects):
                obstacle = _OTHERWISE
        if obstacle:
            broken.update(filter(None, [row.line]))
            return entry if entry.lapsed else replace(entry, effects=(), lapsed=obstacle)
        waiver = _with_their_waiver(entry.waiver, row, now)
        waived = known.union(waiver.codes if waiver else ())
        if fresh := [problem for problem in now.problems if problem.code not in waived]:
            found.conflicts[row] = fresh
            waiver = _widened(waiver, "let stand after a merge", [problem.code for problem in fresh])
        return replace(entry_from(entry.action, now, waiver, entry.author), effects=effects)

    def _as_recorded(self, row: Row, side: Side) -> Decision:
        return self._recorded[side].decision(row.id if side == "ours" else row.their_id)

    def _lacks_a_free_code(self, entry: Entry, decision: Decision) -> bool:
        field = self._merging.codes.get(type(entry.action))
        return not entry.lapsed and not decision.possible and decision.problems[0].field == field


class _AsRecorded(Generic[S]):
    """What today's rules make of an entry in its own copy. It replays only as far as it is asked."""

    def __init__(self, rules: Rules[S], timeline: Sequence[Entry]) -> None:
        self._rules, self._timeline = rules, timeline
        self._places = {entry.id: place for place, entry in enumerate(timeline)}
        self._state, self._place = rules.empty(), 0
        self._known: dict[str, Decision] = {}

    def decision(self, entry_id: str) -> Decision:
        if entry_id not in self._known:
            if (place := self._places[entry_id]) < self._place:
                self._state, self._place = self._rules.empty(), 0
            for entry in self._timeline[self._place : place]:
                enter(self._rules, self._state, entry)
            self._place = place
            self._known[entry_id] = decide_again(self._rules, self._state, self._timeline[place])
        return self._known[entry_id]


def _with_their_waiver(waiver: Waiver | None, row: Row, decision: Decision) -> Waiver | None:
    """Add the other copy's waiver, so that what it let stand is not asked about again."""
    theirs = row.theirs.waiver if row.theirs and (row.is_agreed or row.matched) else None
    needed = {problem.code for problem in decision.problems}.difference(waiver.codes if waiver else ())
    codes = [code for code in theirs.codes if code in needed] if theirs else []
    return _widened(waiver, theirs.reason, codes) if theirs and codes else waiver


def _widened(waiver: Waiver | None, reason: str, codes: list[str]) -> Waiver:
    if waiver is None:
        return Waiver(reason, tuple(codes))
    return Waiver(
        waiver.reason if reason in waiver.reason else f"{waiver.reason}; {reason}", (*waiver.codes, *codes)
    )
