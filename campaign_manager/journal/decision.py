"""What the rules make of one action: its effects, its words, and what stands against it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Effect, Record, Roll

DieSource = Callable[[int], int]
"""Gives one face of a die with that many sides."""


class Problem(Record):
    """What is wrong, by how much, and what would fix it."""

    message: str
    code: str = ""  # only a waivable problem has one, the same each time it is met
    field: str = ""  # the action's field at fault, if one is
    keeping: str = ""  # what letting it stand means, such as "Keep the result without it"

    @property
    def waivable(self) -> bool:
        return bool(self.code)


class Refused(UserError):
    """The rules do not allow it. Nothing was written."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(" ".join(problem.message for problem in self.problems))


class Impossible(Exception):
    """Raised by a rule whose subject does not exist. No referee can waive it."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.problem = Problem(message, field=field)


class Unrolled(Exception):
    """A rule asked for a die where nothing may be rolled: in a preview or a correction."""


class Decision:
    """A rule's answer to one action. It is also the rule's only source of ids, time and dice."""

    def __init__(
        self, entry_id: str, at: datetime, given: Iterable[Roll] = (), source: DieSource | None = None
    ) -> None:
        self.entry_id = entry_id
        self.at = at
        self.effects: list[Effect] = []
        self.summary = ""
        self.details: list[str] = []
        self.warnings: list[str] = []
        self.problems: list[Problem] = []
        self.rolls: list[Roll] = []
        self.unused_rolls = list(given)
        self.needs_dice = False
        self._source = source

    @property
    def allowed(self) -> bool:
        return not self.problems

    @property
    def possible(self) -> bool:
        """True if it is allowed, or would be with a referee's waiver."""
        return all(problem.waivable for problem in self.problems)

    @property
    def why_not(self) -> str:
        return " ".join(problem.message for problem in self.problems)

    def new_id(self, role: str) -> str:
        """An id for something this entry creates. It is no counter, so a correction cannot shift it."""
        return f"{self.entry_id}.{role}"

    def add(self, *effects: Effect) -> None:
        self.effects.extend(effects)

    def say(self, summary: str) -> None:
        """Set the entry's line in the history, without a full stop."""
        self.summary = summary

    def tell(self, sentence: str) -> None:
        """Add one consequence, shown in a preview and kept with the entry."""
        self.details.append(sentence)

    def warn(self, sentence: str) -> None:
        self.warnings.append(sentence)

    def object(self, code: str, message: str, field: str = "", keeping: str = "") -> None:
        """Note a problem that a referee may waive. The rule goes on, and still adds its effects."""
        self.problems.append(Problem(message, code, field, keeping))

    def roll(
        self,
        purpose: str,
        sides: int,
        count: int = 1,
        *,
        typed: Sequence[int] | None = None,
        by: str = "",
        witness: str = "",
    ) -> tuple[int, ...]:
        """The faces typed in, or else those stored for this purpose, or else fresh ones."""
        stored = next((r for r in self.unused_rolls if (r.purpose, r.sides) == (purpose, sides)), None)
        if stored:
            self.unused_rolls.remove(stored)
        if typed is not None:
            faces, was_typed = tuple(typed), True
        elif stored and len(stored.faces) == count:
            faces, was_typed = stored.faces, stored.typed
        elif self._source:
            faces, was_typed = tuple(self._source(sides) for _ in range(count)), False
        else:
            raise Unrolled(purpose)
        if len(faces) != count:
            raise Impossible(f"The {purpose} roll takes {count}d{sides}, but {len(faces)} dice were given.")
        for face in faces:
            if not 1 <= face <= sides:
                raise Impossible(f"A d{sides} shows 1 to {sides}, not {face}.")
        self.rolls.append(Roll(purpose, sides, faces, was_typed, by, witness))
        return faces
