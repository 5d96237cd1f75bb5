"""Where one copy's entry stands in the way of the other's: try another order, and otherwise ask."""

from collections.abc import Mapping
from typing import Generic

from msgspec.structs import replace

from campaign_manager.journal.correction import Conflict, Ruling
from campaign_manager.journal.merging.copies import same_inputs
from campaign_manager.journal.merging.deciding import Decided, Decider
from campaign_manager.journal.merging.ordering import other_orders
from campaign_manager.journal.merging.rows import OTHER, Asker, Question, Row, Side
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.rules import S

# Each try decides the timeline several times, and a conflict can always be let stand.
_CONFLICTS_REORDERED = 6
# Each takes one more walk of the timeline. What the others cost is still shown once they are answered.
_QUESTIONS_WEIGHED = 12


class Settling(Generic[S]):
    def __init__(
        self,
        merging: MergeRules,
        decider: Decider[S],
        asker: Asker,
        rulings: Mapping[str, Ruling],
        otherwise: Ruling | None,
    ) -> None:
        self._merging, self._decider, self._asker = merging, decider, asker
        self._rulings, self._otherwise = rulings, otherwise
        self._accepted: set[Row] = set()  # they lapse by a choice that a person makes
        self._tried: set[Row] = set()
        self.conflicts: list[Conflict] = []

    def settle(self, rows: list[Row]) -> Decided[S]:
        self._rows, self._found = rows, self._decider.decide(rows)
        while self._settle_a_loss() or self._reorder_a_conflict() or self._drop_a_conflict():
            pass
        for row, problems in self._found.conflicts.items():
            self._note(row, " ".join(problem.message for problem in problems))
        self._weigh_the_answers()
        return self._found

    def _weigh_the_answers(self) -> None:
        """Note on each answer what lapses without it, so that no result goes with it unseen."""
        rows, questions = {row.id: row for row in self._rows}, self._asker.questions
        open_to_both = [n for n, each in enumerate(questions) if each.id in rows and not rows[each.id].line]
        for place in open_to_both[:_QUESTIONS_WEIGHED]:
            question, row = questions[place], rows[questions[place].id]
            other = self._decider.decide(self._rows, {row: OTHER[row.side]})
            named = {*question.ours.lines, *question.theirs.lines}
            taking = {row.side: self._found, OTHER[row.side]: other}
            ours, theirs = (
                tuple(
                    taking[side].entries[each].summary
                    for each in taking[OTHER[side]].lost
                    if each is not row and each not in taking[side].lost
                    if taking[side].entries[each].summary not in named
                )
                for side in OTHER
            )
            questions[place] = replace(
                question,
                ours=replace(question.ours, built_on=ours),
                theirs=replace(question.theirs, built_on=theirs),
            )

    def _settle_a_loss(self) -> bool:
        if (blocked := next((row for row in self._found.lost if row not in self._accepted), None)) is None:
            return False
        blocker = self._blocker(blocked, lapses=True)
        if blocker is None:
            self._note(blocked, f"{self._found.lost[blocked]} It lapses, and stays in the history.")
        if blocker is None or blocker.asked:
            self._accepted.add(blocked)
        elif not self._reorder(blocker, blocked):
            self._ask(blocker, blocked)
        return True

    def _reorder_a_conflict(self) -> bool:
        row = next((row for row in self._found.conflicts if row not in self._tried), None)
        if row is None or len(self._tried) >= _CONFLICTS_REORDERED:
            return False
        self._tried.add(row)
        if blocker := self._blocker(row, lapses=False):
            self._reorder(blocker, row)
        return True

    def _drop_a_conflict(self) -> bool:
        for row, problems in self._found.conflicts.items():
            if self._rulings.get(row.id, self._otherwise) == "drop" and not row.line:
                self._note(row, " ".join(problem.message for problem in problems))
                row.entry, row.asked = None, True
                self._found = self._decider.decide(self._rows)
                return True
        return False

    def _note(self, row: Row, explanation: str) -> None:
        ruling, droppable = (
            self._rulings.get(row.id, self._otherwise),
            row in self._found.conflicts and not row.line,
        )
        ruling = None if ruling == "drop" and not droppable else ruling
        self.conflicts.append(
            Conflict(row.id, self._found.entries[row].summary, explanation, ruling, droppable)
        )

    def _blocker(self, blocked: Row, *, lapses: bool) -> Row | None:
        """Find, by halving, the other copy's first change after which this entry is in trouble."""
        side, rows = blocked.side, self._rows[: self._rows.index(blocked) + 1]
        changes = [row for row in rows[:-1] if not same_inputs(row.entry, row.version(side))]

        def is_troubled(kept: int) -> bool:
            found = self._decider.decide(rows, dict.fromkeys(changes[kept:], side))
            return blocked in found.lost or (not lapses and blocked in found.conflicts)

        if not changes or is_troubled(0):
            return None
        fine, troubled = 0, len(changes)
        while troubled - fine > 1:
            middle = (fine + troubled) // 2
            fine, troubled = (fine, middle) if is_troubled(middle) else (middle, troubled)
        return changes[troubled - 1]

    def _reorder(self, blocker: Row, blocked: Row) -> bool:
        """Take the best of the other orders, if it has less trouble and loses nothing new."""
        before = self._found
        for rows in other_orders(self._merging, self._rows, blocker, blocked):
            found = self._decider.decide(rows)
            if found.lost.keys() <= before.lost.keys() and _trouble(found) < _trouble(self._found):
                best, self._found = rows, found
        if self._found is before:
            return False
        self._rows = best
        return True

    def _ask(self, blocker: Row, blocked: Row) -> None:
        """Ask which of two entries stands. Until then the blocker is left out, so nothing lapses."""
        side: Side = blocked.side
        standing = self._decider.decide(self._rows, {blocker: side}).lost
        saved = [row for row in self._found.lost if row is blocked or row not in standing]
        answers = {
            side: self._asker.answer(side, [row for row in saved if row.version(side)]),
            OTHER[side]: self._asker.answer(OTHER[side], [blocker]),
        }
        question = Question(blocker.id, "impossible together", answers["ours"], answers["theirs"], None)
        blocker.asked = True
        if self._asker.ask(question, meanwhile=side) == side:
            blocker.take(side)
            self._found = self._decider.decide(self._rows)


def _trouble(found: Decided[S]) -> tuple[int, int]:
    return len(found.lost), len(found.conflicts)
