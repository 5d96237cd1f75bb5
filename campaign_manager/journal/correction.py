"""Correcting the past: walk forward as recorded and as corrected, and see what else must change."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Generic, Literal

import msgspec
from msgspec.structs import replace

from campaign_manager.journal.decision import Decision, Problem, Refused
from campaign_manager.journal.records import NOBODY, Action, Author, Entry, Placing, Record, Request, Waiver
from campaign_manager.journal.rules import Rules, S, decide_again, enter, entry_from, judge
from campaign_manager.journal.timeline import Journal, order_of

Ruling = Literal["keep", "drop"]
_PROGRESS_EVERY = 200  # entries
_NO_DIE = "It would need a die that nobody rolled."


class Change(Record):
    """What the scorekeeper wants different. Entries are named by id."""

    label: str
    reason: str
    replace: dict[str, Action] = msgspec.field(default_factory=dict)
    drop: tuple[str, ...] = ()
    insert: dict[str, tuple[Request, ...]] = msgspec.field(default_factory=dict)  # before that entry
    append: tuple[Request, ...] = ()
    restore: tuple[Entry, ...] = ()  # earlier versions to put back, also of entries that were dropped
    undoes: str = ""  # the id of the step that this takes back, if that is what it is for
    rewinds: bool = False  # play on a map or a board may be changed, and what followed it is replayed


class KnockOn(Record):
    """A later entry that the change touches."""

    entry_id: str
    kind: Literal["repriced", "lapsed", "revived", "dropped"]
    summary: str
    explanation: str


class Conflict(Record):
    """An entry that the rules would not have allowed after the change."""

    entry_id: str
    summary: str
    explanation: str
    ruling: Ruling | None
    droppable: bool  # the entry being entered or corrected can only be let stand
    keeping: str = ""  # the rules' own words for letting it stand, if they have any


class Correction(Record, Generic[S]):
    """A preview, and all that is needed to commit it. An unruled conflict is shown as standing."""

    change: Change
    head: str
    before: S
    after: S
    placings: tuple[Placing, ...]
    knock_ons: tuple[KnockOn, ...]
    conflicts: tuple[Conflict, ...]
    warnings: tuple[str, ...]

    @property
    def unruled(self) -> tuple[Conflict, ...]:
        return tuple(conflict for conflict in self.conflicts if conflict.ruling is None)


def plan(
    rules: Rules[S],
    journal: Journal,
    change: Change,
    now: datetime,
    rulings: Mapping[str, Ruling] | None = None,
    otherwise: Ruling | None = None,
    why_fixed: Callable[[Action], str] = lambda action: "",
    progress: Callable[[float], None] = lambda done: None,
    lines_of_play: Mapping[str, str] | None = None,
) -> Correction[S]:
    """Work out a correction, writing nothing. `otherwise` rules on conflicts not in `rulings`.

    For a rewind, `lines_of_play` gives the game on a map or a board that each entry of play belongs to.
    """
    _check_targets(journal, change)
    head, rewound = journal.head, _rewound(change, lines_of_play or {})
    if not rewound:
        _check_none_is_fixed(journal, change, why_fixed)
    walk = _Walk(rules, head, change.reason, rulings or {}, otherwise)
    restored, counting = {entry.id: entry for entry in change.restore}, {e.id: e for e in journal.timeline}
    places = order_of(journal.done) if restored else list(counting)
    for number, place in enumerate(places):
        if number % _PROGRESS_EVERY == 0:
            progress(number / len(places))
        if (entry := counting.get(place)) is None:
            if place in restored:
                walk.restore(restored[place])
            continue
        for request in change.insert.get(entry.id, ()):
            walk.add(request, entry.at, before=entry.id, keep_id=change.rewinds)
        if entry.id in change.drop:
            walk.place(Placing("drop", replace(entry, effects=())))
        elif entry.id in change.replace:
            walk.replace(entry, change.replace[entry.id])
        elif entry.id in restored:
            walk.restore(restored[entry.id])
        elif walk.placings and entry.id in rewound:
            walk.replay(entry)
        elif walk.placings and why_fixed(entry.action):
            walk.carry(entry)
        elif walk.placings:
            walk.review(entry)
        else:
            enter(rules, walk.corrected, entry)
        enter(rules, walk.recorded, entry)
    for request in change.append:
        walk.add(request, now, keep_id=change.rewinds)
    found = tuple(walk.placings), tuple(walk.knock_ons), tuple(walk.conflicts), tuple(walk.warnings)
    return Correction(change, head, walk.recorded, walk.corrected, *found)


def _rewound(change: Change, lines: Mapping[str, str]) -> set[str]:
    """Every entry of the lines of play that the change touches."""
    touched = {lines.get(each) for each in (*change.drop, *change.replace, *(e.id for e in change.restore))}
    return {entry_id for entry_id, line in lines.items() if line in touched}


def _check_targets(journal: Journal, change: Change) -> None:
    targets = {*change.replace, *change.drop, *change.insert}
    if not targets and not change.append and not change.restore:
        raise Refused("That correction changes nothing.")
    if missing := targets - {entry.id for entry in journal.timeline}:
        raise Refused(f"The history holds no entry “{min(missing)}” that still counts.")
    targets.update(entry.id for entry in change.restore)
    if any(placing.entry.id in targets for placing in journal.done[0].placings):
        raise Refused(
            "The entries that opened the campaign cannot be corrected. Change the settings instead."
        )


def _check_none_is_fixed(journal: Journal, change: Change, why_fixed: Callable[[Action], str]) -> None:
    old = (
        entry.action for entry in journal.timeline if entry.id in change.replace or entry.id in change.drop
    )
    new = (request.action for requests in (*change.insert.values(), change.append) for request in requests)
    changed = (*change.replace.values(), *(entry.action for entry in change.restore))
    if why := next(filter(None, map(why_fixed, (*old, *new, *changed))), ""):
        raise Refused(why)


class _Walk(Generic[S]):
    def __init__(
        self, rules: Rules[S], head: str, reason: str, rulings: Mapping[str, Ruling], otherwise: Ruling | None
    ) -> None:
        self._rules, self._head, self._reason = rules, head, reason
        self._rulings, self._otherwise = rulings, otherwise
        self._added = 0
        self._stopped = False  # a rewind has come to play that no longer works
        self._played_ahead: list[type[Action]] = []  # a rewind's actions after its first
        self.recorded, self.corrected = rules.empty(), rules.empty()
        self.placings: list[Placing] = []
        self.knock_ons: list[KnockOn] = []
        self.conflicts: list[Conflict] = []
        self.warnings: list[str] = []

    def place(self, placing: Placing) -> None:
        self.placings.append(placing)
        enter(self._rules, self.corrected, placing.entry)

    def add(self, request: Request, at: datetime, before: str = "", *, keep_id: bool = False) -> None:
        # Derived from the head, so that the ids which rulings name hold from preview to preview.
        self._added += 1
        entry_id = request.id if keep_id and request.id else f"{self._head}+{self._added}"
        decision = Decision(entry_id, request.at or at, request.rolls)
        entry = self._own(request.action, decision, None, request.author or NOBODY, request.waive)
        self.place(Placing("insert" if before else "append", entry, before))
        self._played_ahead.append(type(entry.action))

    def replace(self, entry: Entry, action: Action) -> None:
        decision = Decision(entry.id, entry.at, entry.rolls)
        self.place(Placing("replace", self._own(action, decision, entry.waiver, entry.author)))

    def restore(self, entry: Entry) -> None:
        if entry.lapsed:
            self.place(Placing("replace", entry))
        else:
            # A waiver that covers nothing yet comes from a rewind, and covers whatever is found.
            waive = entry.waiver.reason if entry.waiver and not entry.waiver.codes else ""
            decision, kept = Decision(entry.id, entry.at, entry.rolls), None if waive else entry.waiver
            self.place(Placing("replace", self._own(entry.action, decision, kept, entry.author, waive)))

    def replay(self, entry: Entry) -> None:
        """Decide play again with its stored dice. From the first that fails, all of it is dropped.

        An entry that fails because the rewind has played it already, such as an attack's landing, is
        dropped alone.
        """
        why = "It came after the play that no longer works." if self._stopped else self._stands_against(entry)
        if why and self._played_ahead[:1] == [type(entry.action)]:
            del self._played_ahead[0]
            why = "What you played takes its place."
        else:
            self._played_ahead.clear()
            self._stopped = bool(why)
        if why:
            self.knock_ons.append(KnockOn(entry.id, "dropped", entry.summary, why))
            self.place(Placing("drop", replace(entry, effects=())))
        else:
            self.review(entry)

    def _stands_against(self, entry: Entry) -> str:
        try:
            now = decide_again(self._rules, self.corrected, entry)
        except LookupError:  # the rules of play take it for granted that their board and ships exist
            return "What it refers to is no longer there."
        was = now if is_as_stored(now, entry) else decide_again(self._rules, self.recorded, entry)
        if _answer(was) == _answer(now):
            return ""
        known = {*(problem.code for problem in was.problems), *(entry.waiver.codes if entry.waiver else ())}
        return obstacle_to(now) or " ".join(p.message for p in now.problems if p.code not in known)

    def carry(self, entry: Entry) -> None:
        """Keep the effects of an entry that is never decided again. Refuse if it would become impossible."""
        obstacle = obstacle_to(decide_again(self._rules, self.corrected, entry))
        if obstacle and obstacle != obstacle_to(decide_again(self._rules, self.recorded, entry)):
            raise Refused(f"“{entry.summary}” is not decided again, and would become impossible: {obstacle}")
        enter(self._rules, self.corrected, entry)

    def review(self, entry: Entry) -> None:
        named = self._rules.with_chooser(self.recorded, entry.action)
        if named is not entry.action and not entry.lapsed:
            entry = replace(entry, action=named)
        now = decide_again(self._rules, self.corrected, entry)
        # Most entries come out just as they are stored, and need not be decided a second time.
        was = now if is_as_stored(now, entry) else decide_again(self._rules, self.recorded, entry)
        if was is now or _answer(was) == _answer(now):
            # The stored effects stay, so that rule fixes made since then don't leak in.
            enter(self._rules, self.corrected, entry)
        elif obstacle := obstacle_to(now):
            if not entry.lapsed:
                self.knock_ons.append(KnockOn(entry.id, "lapsed", entry.summary, obstacle))
                self.place(Placing("replace", replace(entry, effects=(), lapsed=obstacle)))
        else:
            self._revise(entry, was, now)

    def _revise(self, entry: Entry, was: Decision, now: Decision) -> None:
        known = {problem.code for problem in was.problems}
        waiver, ruling = self._rule_on(now, entry.waiver, known, droppable=True)
        if ruling == "drop":
            self.place(Placing("drop", replace(entry, effects=())))
            return
        revised = entry_from(entry.action, now, waiver, entry.author)
        if entry.lapsed:
            self.knock_ons.append(KnockOn(entry.id, "revived", now.summary, " ".join(now.details)))
        elif was.effects == now.effects:
            revised = replace(revised, effects=entry.effects)
        elif (was.summary, was.details) != (now.summary, now.details):
            self.knock_ons.append(KnockOn(entry.id, "repriced", now.summary, repricing(was, now)))
        if revised == entry:
            enter(self._rules, self.corrected, entry)
        else:
            self.place(Placing("replace", revised))

    def _own(
        self, action: Action, decision: Decision, waiver: Waiver | None, author: Author, waive: str = ""
    ) -> Entry:
        """Decide an entry that the scorekeeper wrote. If it is impossible, the whole change is refused."""
        action = judge(self._rules, self.corrected, action, decision)
        if decision.needs_dice:
            raise Refused("A correction never rolls. Type in the die that was rolled.")
        if not decision.possible:
            raise Refused(*decision.problems)
        self.warnings += decision.warnings
        if waive and decision.problems:
            waiver = Waiver(waive, tuple(problem.code for problem in decision.problems))
        waiver, _ = self._rule_on(decision, waiver, set(), droppable=False)
        return entry_from(action, decision, waiver, author)

    def _rule_on(
        self, decision: Decision, waiver: Waiver | None, known: set[str], *, droppable: bool
    ) -> tuple[Waiver | None, Ruling | None]:
        waived = waiver.codes if waiver else ()
        fresh = [p for p in decision.problems if p.code not in known and p.code not in waived]
        if not fresh:
            return waiver, None
        ruling = self._rulings.get(decision.entry_id, self._otherwise)
        if ruling == "drop" and not droppable:
            ruling = None
        explanation = " ".join(problem.message for problem in fresh)
        wordings = {problem.keeping for problem in fresh}
        keeping = wordings.pop() if len(wordings) == 1 else ""
        self.conflicts.append(
            Conflict(decision.entry_id, decision.summary, explanation, ruling, droppable, keeping)
        )
        reason = f"let stand after a correction ({self._reason})"
        codes = (*waived, *(problem.code for problem in fresh))
        return Waiver(f"{waiver.reason}; {reason}" if waiver else reason, codes), ruling


def repricing(was: Decision | Entry, now: Decision | Entry) -> str:
    """How an entry's consequences have changed or, if they read the same, its summary."""
    same = tuple(was.details) == tuple(now.details)
    texts = (each.summary if same else " ".join(each.details) for each in (was, now))
    before, after = (f"{text.rstrip('.') or 'nothing to pay or gain'}." for text in texts)
    return f"Was: {before} Now: {after}"


def _answer(decision: Decision) -> tuple[object, ...]:
    # A waivable problem is the same problem whatever figures its message quotes.
    problems: list[str | Problem] = [p.code or p for p in decision.problems]
    return decision.effects, problems, decision.needs_dice, decision.summary, decision.details


def is_as_stored(decision: Decision, entry: Entry) -> bool:
    if entry.lapsed or decision.problems or decision.needs_dice:
        return False
    found = tuple(decision.effects), decision.summary, tuple(decision.details)
    return found == (entry.effects, entry.summary, entry.details)


def obstacle_to(decision: Decision) -> str:
    if decision.needs_dice:
        return _NO_DIE
    return "" if decision.possible else decision.why_not
