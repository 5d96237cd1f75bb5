"""An open campaign, and the only writer of its file: record, undo, redo and correct."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.games import GAMES as GAMES  # Released name
from campaign_manager.games.common.dating import warn_if_ahead
from campaign_manager.games.common.view import View
from campaign_manager.games.game import Game
from campaign_manager.journal.correction import Change, Correction, Ruling, plan
from campaign_manager.journal.decision import Decision, DieSource, Refused
from campaign_manager.journal.history import HistoryLine
from campaign_manager.journal.inbox import InboxRow, inbox_row, waiting
from campaign_manager.journal.records import (
    Action,
    Author,
    Entry,
    InboxNote,
    Merged,
    Placing,
    Record,
    Request,
    Step,
    StepKind,
    Waiver,
)
from campaign_manager.journal.rules import S, collection_paused, enter, entry_from, judge, replay
from campaign_manager.kinds import KINDS
from campaign_manager.reader import CampaignReader
from campaign_manager.storage.file import CampaignFile, Newer, NotSaved, OnWait, damaged
from campaign_manager.storage.home import scorekeeper_name
from campaign_manager.storage.last_steps import LastStep, LastSteps


class Outcome(Record):
    step: Step
    warnings: tuple[str, ...] = ()


class Campaign(CampaignReader[S]):
    """An open campaign file. Each call is saved before it returns, or fails and changes nothing."""

    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        super().__init__(file, game)
        self.clock: Callable[[], datetime] = lambda: datetime.now(UTC)
        self.die: DieSource = _fair_die
        self.author = Author(scorekeeper_name(), "command")  # who signs what is entered from here on
        self._placed: list[Placing] | None = None
        self._warnings: list[str] = []
        self._state_moved = False

    @staticmethod
    def open(path: Path, on_wait: OnWait | None = None) -> "Campaign[Any]":
        file = CampaignFile(path, on_wait)
        if (key := file.game_key()) not in KINDS:
            raise Newer(path, f"this one does not know the game “{key}”")
        campaign = Campaign(file, KINDS[key].load())
        campaign.refresh()
        if not campaign.journal.steps:
            raise damaged(path, "its journal is empty")
        return campaign

    def views(self) -> dict[str, View[S]]:
        """The game's views, and the history and the inbox, which every game has."""

        def inbox(_: S) -> list[InboxRow]:
            return [inbox_row(each, self.preview(each.action)) for each in waiting(self.journal)]

        def by_the_clock(view: View[S]) -> View[S]:
            return replace(view, rows=lambda state: view.rows(self.game.shown(state, self.clock())))

        return {
            **{name: by_the_clock(view) for name, view in self.game.views.items()},
            "history": View(HistoryLine, lambda _: self.history(), self.game.private_history),
            "inbox": View(InboxRow, inbox, private=True),
        }

    def preview(self, action: Action, state: S | None = None, at: datetime | None = None) -> Decision:
        """What recording it would do, by the same rules, now or on another state. It never rolls."""
        decision = Decision("preview", at or self.clock())
        judge(self.game.rules, self.state if state is None else state, action, decision)
        if at:
            warn_if_ahead(decision, self.clock())
        return decision

    @contextmanager
    def signed(self, author: Author) -> Iterator[None]:
        """Sign everything that is entered inside the block with this author."""
        usual, self.author = self.author, author
        try:
            yield
        finally:
            self.author = usual

    def record(self, *actions: Action | Request, waive: str = "", label: str = "") -> Outcome:
        """Record the actions as one step. `waive` is a referee's reason for overriding the rules."""

        def play() -> None:
            for action in actions:
                self.take(action, waive)

        return self.play(play, label)

    def play(
        self,
        moves: Callable[[], object],
        label: str = "",
        kind: StepKind = "play",
        *,
        inbox: tuple[InboxNote, ...] = (),
        request: str = "",
    ) -> Outcome:
        """One step made of all that `moves` takes, for when each action depends on the last one's dice."""
        with self.transaction():
            self._placed, self._warnings = [], []
            try:
                moves()
                placings = tuple(self._placed)
            except BaseException:
                # An enclosing transaction may go on, and must not see half a step.
                if self._placed:
                    self.state = replay(self.game.rules, self.journal.timeline)
                raise
            finally:
                self._placed = None
            if not placings:
                raise Refused("There is nothing to record.")
            label = label or placings[0].entry.summary
            step = self._step(kind, label, placings=placings, inbox=inbox, request=request)
            self.journal.add(step)
            return Outcome(step, tuple(self._warnings))

    def note(self, label: str, inbox: tuple[InboxNote, ...], request: str = "") -> Outcome:
        """Write a step that changes only the inbox."""
        with self.transaction():
            step = self._step("inbox", label, inbox=inbox, request=request)
            self._state_moved = True  # so that a failed write takes the step out of the journal again
            self.journal.add(step)
            return Outcome(step)

    def take(self, wanted: Action | Request, waive: str = "") -> Entry:
        """Decide and apply one action of the step that `play` has begun."""
        assert self._placed is not None, "take() belongs inside play()"
        request = wanted if isinstance(wanted, Request) else Request(wanted)
        if request.id and self._is_taken(request.id):
            raise Refused(f"The id “{request.id}” is taken by an earlier entry.")
        decision = Decision(request.id or _new_id(), request.at or self.clock(), request.rolls, self.die)
        action = judge(self.game.rules, self.state, request.action, decision)
        if request.at:
            warn_if_ahead(decision, self.clock())
        reason = (request.waive or waive).strip()
        if not (decision.possible if reason else decision.allowed):
            raise Refused(*decision.problems)
        codes = tuple(problem.code for problem in decision.problems)
        entry = entry_from(
            action, decision, Waiver(reason, codes) if codes else None, request.author or self.author
        )
        self._state_moved = True
        enter(self.game.rules, self.state, entry)
        self._placed.append(Placing("append", entry))
        self._warnings += decision.warnings
        return entry

    def begin_again(self, first: Request) -> Outcome:
        """Start a replayed journal, in place of the opening that a new file has made for itself."""
        with self.transaction():
            if len(self.journal.done) > 1:
                raise Refused(
                    "A whole journal is replayed into a new campaign, and this one has been played."
                )
            dropped = [Placing("drop", replace(e, effects=())) for e in self.journal.timeline]
            self.state, self._state_moved, self._placed = self.game.rules.empty(), True, dropped
            try:
                self.take(first)
            finally:
                self._placed = None
            label, reason = "A journal is replayed", "It brings its own name, tables and settings"
            step = self._step("correction", label, placings=tuple(dropped), reason=reason)
            self._add_and_replay(step)
            return Outcome(step)

    def undo(self, only: str = "") -> Outcome:
        """Take back the very last step, whoever made it. With `only`, refuse if that has another id."""
        return self._revisit("undo", only)

    def redo(self) -> Outcome:
        return self._revisit("redo")

    def plan(
        self,
        change: Change,
        rulings: Mapping[str, Ruling] | None = None,
        otherwise: Ruling | None = None,
        progress: Callable[[float], None] = lambda done: None,
    ) -> Correction[S]:
        """Preview a correction. Nothing is written until `correct`."""
        game = self.game
        if not (game.correctable or change.rewinds):
            raise Refused("Play in this game is not corrected. Rewind it, or make a referee's edit.")
        lines = self.lines_of_play() if change.rewinds else None
        with collection_paused():
            return plan(
                game.rules,
                self.journal,
                change,
                self.clock(),
                rulings,
                otherwise,
                game.why_fixed,
                progress,
                lines,
            )

    def correct(
        self,
        correction: Correction[S],
        *,
        merged: Merged | None = None,
        order: tuple[str, ...] = (),
        inbox: tuple[InboxNote, ...] = (),
    ) -> Outcome:
        """Commit a previewed correction. With `merged`, it is a merge, which may also reorder."""
        change = correction.change
        if not change.reason.strip():
            raise Refused("A correction needs a reason.")
        if correction.unruled:
            raise Refused(*(f"“{c.summary}” conflicts: {c.explanation}" for c in correction.unruled))
        with self.transaction():
            if correction.head != self.journal.head:
                raise Refused("The campaign changed after this preview was made. Look at the preview again.")
            placings = correction.placings if merged else tuple(map(self._sign, correction.placings))
            step = self._step("merge" if merged else "correction", change.label, placings=placings)
            step = replace(
                step, reason=change.reason, target=change.undoes, order=order, merged=merged, inbox=inbox
            )
            self._add_and_replay(step)
        lapses = [
            f"“{k.summary}” lapses: {k.explanation}" for k in correction.knock_ons if k.kind == "lapsed"
        ]
        return Outcome(step, (*correction.warnings, *lapses))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything inside is written together or not at all. Each step still undoes by itself."""
        from campaign_manager.storage.migrations import upgrade_while_writing
        from campaign_manager.storage.writing import write_steps

        if self._writing:
            yield
            return
        head, saved = self.journal.head, len(self.journal.steps)
        self._writing, self._state_moved = True, False
        try:
            with self.file.writing() as db:
                if replaced := self._catch_up(db.connection()):
                    raise NotSaved(f"Not saved: {replaced}")
                saved, passed = len(self.journal.steps), len(self.game.milestones(self.state))
                turns = self.game.turns(self.state)
                yield
                if written := self.journal.steps[saved:]:
                    upgrade_while_writing(self.file, db)
                    write_steps(db, written, self._codec)
        except BaseException:
            if self._state_moved:
                self._adopt(self.journal.steps[:saved])
            self._writing = False
            if self.journal.head != head:
                self._announce()
            raise
        self._writing = False
        if written and self.backs_up:
            LastSteps(self.path, self.id).remember(LastStep(written[-1].id, written[-1].label))
        if len(milestones := self.game.milestones(self.state)) > passed:
            label = milestones[-1].label
            self.back_up(f"End of {label[0].lower()}{label[1:]}", milestone=True)
        elif self.game.turns(self.state) > turns:
            self.back_up("End of a turn")
        self._announce()

    def _revisit(self, kind: StepKind, only: str = "") -> Outcome:
        seen = self.journal.done[-1].id, self.journal.redoable
        with self.transaction():
            if (self.journal.done[-1].id, self.journal.redoable) != (only or seen[0], seen[1]):
                raise Refused(f"Something was entered elsewhere just now. Look at it before you {kind}.")
            if (target := self.journal.undoable if kind == "undo" else self.journal.redoable) is None:
                raise Refused(f"There is nothing to {kind}.")
            step = self._step(kind, target.label, target=target.id)
            self._add_and_replay(step)
            return Outcome(step)

    def _step(self, kind: StepKind, label: str, **parts: Any) -> Step:
        return Step(_new_id(), kind, self.clock(), label, author=self.author, **parts)

    def _sign(self, placing: Placing) -> Placing:
        """Sign the entries that a correction adds with the author of the correction."""
        if placing.how not in ("append", "insert") or placing.entry.author.via:
            return placing
        return replace(placing, entry=replace(placing.entry, author=self.author))

    def _add_and_replay(self, step: Step) -> None:
        self._state_moved = True
        self.journal.add(step)
        with collection_paused():
            self.state = replay(self.game.rules, self.journal.timeline)

    def _is_taken(self, entry_id: str) -> bool:
        return self.journal.has_used(entry_id) or any(p.entry.id == entry_id for p in self._placed or ())


def _fair_die(sides: int) -> int:
    from random import SystemRandom

    return SystemRandom().randint(1, sides)


def _new_id() -> str:
    return os.urandom(6).hex()
