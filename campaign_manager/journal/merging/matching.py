"""Which entries of two copies are one, and whose version of each stands."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable

from campaign_manager.journal.merging.copies import Copy
from campaign_manager.journal.merging.ids import IdMap
from campaign_manager.journal.merging.parts import share_out_parts
from campaign_manager.journal.merging.rows import OTHER, Asker, Question, Row, Side
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Entry


class Matching:
    """Makes a row of each entry that either copy holds. Their entries in `apart` are matched with none."""

    def __init__(
        self, rules: MergeRules, ours: Copy, theirs: Copy, ids: IdMap, asker: Asker, apart: Collection[str]
    ) -> None:
        self._rules, self._ours, self._theirs, self._ids, self._asker = rules, ours, theirs, ids, asker
        self._their_ids = {ids.of(their_id): their_id for their_id in (*theirs.versions, *theirs.entries)}
        self._our_lines = rules.lines_of_play(ours.journal.timeline)
        self._their_lines = rules.lines_of_play(theirs.journal.timeline)
        self._our_periods, self._their_periods = self._periods(ours), self._periods(theirs)
        self._unmatched: dict[Hashable, list[Entry]] = defaultdict(list)
        for entry in ours.entries.values():
            if entry.id not in self._their_ids and ours.set_in(entry.id) not in theirs.seen:
                self._unmatched[self._key(entry, self._our_lines.get(entry.id, ""))].append(entry)
        self._new = {
            entry.id: entry
            for entry in theirs.entries.values()
            if ids.of(entry.id) not in ours.versions and theirs.set_in(entry.id) not in ours.seen
        }
        self.same: dict[str, str] = {}
        self.their_rows = [self._their_row(entry, entry.id in apart) for entry in theirs.entries.values()]
        by_id = {row.id: row for row in self.their_rows}
        self.our_rows = [by_id.get(entry.id) or self._our_row(entry) for entry in ours.entries.values()]
        rows = [*self.our_rows, *(row for row in self.their_rows if row.ours is None)]
        self._pick_lines_of_play(rows)
        share_out_parts(rules, asker, rows)
        self._free_the_codes(rows)

    def _their_row(self, entry: Entry, apart: bool) -> Row:
        line = self._ids.mapped(self._their_lines.get(entry.id, ""))
        is_new = self._new.pop(entry.id, None) is not None
        twin = self._twin(entry, line) if is_new and not apart else None
        if twin:
            self.same[self._ids.of(entry.id)] = twin.id
            self._ids.entries[entry.id] = twin.id
        theirs = self._ids.entry(entry)
        ours = self._ours.entries.get(theirs.id)
        if ours and ours.effects != theirs.effects:
            self._ids.pair_what_was_made(theirs, ours, self._rules.positional)
            theirs = self._ids.entry(entry)
        row = Row(theirs.id, ours, theirs, entry.id, entry=ours, matched=bool(twin), line=line)
        if twin and not self._come_to_the_same(twin, theirs):
            self._dispute(row)
        elif not twin:
            self._compare(row)
        return row

    def _our_row(self, entry: Entry) -> Row:
        their_id, line = self._their_ids.get(entry.id, ""), self._our_lines.get(entry.id, "")
        self._compare(row := Row(entry.id, entry, None, their_id, entry=entry, line=line))
        return row

    def _key(self, entry: Entry, line: str) -> Hashable:
        if line:
            return "line", line
        return self._rules.question(entry.action) or self._rules.essence(entry)

    def _twin(self, their_entry: Entry, line: str) -> Entry | None:
        """Our entry that is the same thing, or that answers the same question. Each is matched once."""
        entry = self._ids.entry(their_entry)
        if not (candidates := self._unmatched.get(key := self._key(entry, line))):
            return None
        if line and self._rules.essence(candidates[0]) != self._rules.essence(entry):
            candidates.clear()  # from here on the two games go their own ways
            return None
        twin = candidates[0]
        if isinstance(key, bytes):
            period, code = self._their_periods[their_entry.id], self._rules.code(entry.action)
            twin = min(
                candidates,
                key=lambda e: (self._our_periods[e.id] != period, self._rules.code(e.action) != code),
            )
            if self._our_periods[twin.id] != period and self._has_a_closer_twin(twin, key):
                return None
        candidates.remove(twin)
        return twin

    def _has_a_closer_twin(self, ours: Entry, essence: bytes) -> bool:
        """True if they have entered the same thing once more, in the very period that we did."""
        period = self._our_periods[ours.id]
        return any(
            type(entry.action) is type(ours.action)
            and self._their_periods[entry.id] == period
            and self._rules.essence(self._ids.entry(entry)) == essence
            for entry in self._new.values()
        )

    def _compare(self, row: Row) -> None:
        """Choose between an entry's two versions. One that the other copy has seen gives way."""
        our_step, their_step = self._ours.set_in(row.id), self._theirs.set_in(row.their_id)
        ours_is_old, theirs_is_old = our_step in self._theirs.seen, their_step in self._ours.seen
        if not our_step:  # we never held it: either it is new, or a copy that we merged had let it go
            ours_is_old = not theirs_is_old
        elif not their_step:
            theirs_is_old = not ours_is_old
        if theirs_is_old:
            return
        if row.is_agreed:
            row.is_their_setting = ours_is_old
        elif side := "theirs" if ours_is_old else self._who_alone_changed(row):
            row.take(side)
            row.is_their_setting = side == "theirs"
        elif row.line:
            row.asked = True  # with the rest of its line
        else:
            self._dispute(row)

    def _who_alone_changed(self, row: Row) -> Side | None:
        """The one copy that really changed an entry which both have set, if the other changed back."""
        our_past = [v.entry for v in self._ours.versions[row.id] if v.step in self._theirs.seen]
        their_past = [v.entry for v in self._theirs.versions[row.their_id] if v.step in self._ours.seen]
        their_start = [entry and self._ids.entry(entry) for entry in their_past[-1:]]
        we_stayed = any(self._are_alike(start, row.ours) for start in their_start)
        they_stayed = any(self._are_alike(start, row.theirs) for start in our_past[-1:])
        if (row.theirs is None and not our_past) or (row.ours is None and not their_past):
            return None  # each entered it, and one may have taken theirs back only because it was the second
        return None if we_stayed == they_stayed else "theirs" if we_stayed else "ours"

    def _are_alike(self, one: Entry | None, other: Entry | None) -> bool:
        if one is None or other is None:
            return one is other
        return self._rules.essence(one) == self._rules.essence(other)

    def _come_to_the_same(self, one: Entry, other: Entry) -> bool:
        """True for one answer put in two ways, such as a winner who is named, or left to the scores."""
        first, second = (
            (each.summary, each.details, self._rules.gist(each.effects), [roll.faces for roll in each.rolls])
            for each in (one, other)
        )
        return bool(one.effects) and first == second

    def _dispute(self, row: Row) -> None:
        if not self._are_alike(row.ours, row.theirs):
            row.take(self._asker.ask(self._asker.two_answers(row.id, row, row)))
            row.asked = True

    def _pick_lines_of_play(self, rows: Iterable[Row]) -> None:
        """Ask whose play stands where both played on one map or board, since it cannot be mixed."""
        lines: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            if row.line and not row.matched and not row.is_agreed:
                lines[row.line].append(row)
        for line, differing in lines.items():
            if len({row.side for row in differing}) > 1 or any(row.asked for row in differing):
                ours, theirs = (
                    [row for row in differing if row.version(side)] or differing for side in OTHER
                )
                answers = self._asker.answer("ours", ours), self._asker.answer("theirs", theirs)
                side = self._asker.ask(Question(line, "two lines of play", *answers, None))
                for row in differing:
                    row.take(side)
                    row.asked = True

    def _free_the_codes(self, rows: list[Row]) -> None:
        """Where both made up one code, theirs takes the next that is free in both copies."""
        code = self._rules.code
        self.codes = {code(e.action).casefold() for row in rows for e in (row.ours, row.theirs) if e} - {""}
        holders = {code(row.ours.action).casefold(): row for row in rows if row.ours and row.entry}
        for row in rows:
            own = code(row.entry.action) if row.entry and row.side == "theirs" else ""
            if row.entry and own and holders.get(own.casefold(), row) is not row:
                free = code(row.ours.action) if row.ours else ""
                row.entry = self._rules.recoded(row.entry, free or next_code(own, self.codes))

    def _periods(self, copy: Copy) -> dict[str, int]:
        found, period = {}, 0
        for entry in copy.entries.values():
            found[entry.id] = period
            period += isinstance(entry.action, self._rules.ends_period)
        return found


def next_code(code: str, taken: set[str]) -> str:
    """The next code of its kind that is not taken, such as B7 after B3. It joins `taken`."""
    stem = re.sub(r"[0-9]{1,9}$", "", code)
    number = int(code[len(stem) :] or 1) + 1
    while f"{stem}{number}".casefold() in taken:
        number += 1
    taken.add(f"{stem}{number}".casefold())
    return f"{stem}{number}"
