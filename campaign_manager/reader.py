"""Keeping up with a campaign file without writing to it: its journal, its state and its backups."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Generic

import msgspec
from msgspec.structs import replace

from campaign_manager.file_names import same_file
from campaign_manager.games.game import Game
from campaign_manager.games.merging import merge_rules
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.history import HistoryLine, history
from campaign_manager.journal.merging.copies import steps_seen
from campaign_manager.journal.records import (
    Step,
)
from campaign_manager.journal.rules import S, collection_paused, enter, replay
from campaign_manager.journal.timeline import Journal, only_appends
from campaign_manager.storage.codec import Codec, Unknown
from campaign_manager.storage.file import Busy, CampaignFile, Newer, Unreadable, damaged
from campaign_manager.storage.reading import number_of_step, read_head, read_steps


class CampaignReader(Generic[S]):
    """The half of a `Campaign` that only reads its file."""

    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        self.file, self.game = file, game
        self.journal = Journal()
        self.state: S = game.rules.empty()
        self.backs_up = True
        self.on_change: list[Callable[[], None]] = []
        self.on_notice: list[Callable[[str], None]] = []
        self._codec = Codec(game.actions, game.effects)
        self._writing = False

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def id(self) -> str:
        """The same in every copy of the campaign."""
        return self.journal.id

    @property
    def name(self) -> str:
        return str(getattr(self.state, "name"))  # noqa: B009

    def refresh(self) -> bool:
        """Pick up what another window or program has written. True if there was anything."""
        if self._writing:
            return False
        head = self.journal.head
        try:
            with self.file.reading() as db:
                if replaced := self._catch_up(db):
                    self._notify(replaced)
        except Unreadable as error:
            if not isinstance(error, Busy | Newer):
                self._rescue()
            raise
        if self.journal.head != head:
            self._announce()
        return self.journal.head != head

    def state_after(self, entry_id: str) -> S:
        return replay(self.game.rules, self.journal.timeline, through=entry_id)

    def state_before(self, entry_id: str) -> S:
        timeline = self.journal.timeline
        place = next((n for n, entry in enumerate(timeline) if entry.id == entry_id), len(timeline))
        return replay(self.game.rules, timeline[:place])

    def history(self) -> list[HistoryLine]:
        lines = history(self.journal, self.game.milestones(self.state), self.game.period(self.state))
        own = self.game.periods(self.state, self.journal.timeline)
        return [replace(line, period=own[line.entry_id]) if line.entry_id in own else line for line in lines]

    def lines_of_play(self) -> Mapping[str, str]:
        """For each entry of play on a map or a board, the game that it belongs to."""
        rules = merge_rules(self.game)
        lines = rules.lines_of_play(self.journal.timeline)
        return dict.fromkeys(lines, self.game.key) if rules.one_game else lines

    def back_up(
        self, occasion: str, *, milestone: bool = False, copy: "CampaignReader[S] | None" = None
    ) -> bool:
        """Back up this file, or another copy among its backups. A failure is a notice, not an error."""
        from campaign_manager.storage.backups import Backups, Label

        if not self.backs_up:
            return False
        source = copy or self
        journal = source.journal
        holds = (source.name, self.game.period(source.state), len(journal.timeline), journal.done[-1].label)
        try:
            label = Label(datetime.now(UTC), occasion, *holds, journal.head, milestone)
            Backups(self.path, self.id).take(label, source._copy_to, merged=steps_seen(journal))
        except UserError as error:
            self._notify(f"No backup was made: {error}")
            return False
        return True

    def save_copy(self, target: Path) -> None:
        if same_file(target, self.path) and target.exists():
            raise BadInput(f"{target} is the campaign itself. Choose another name for the copy.")
        with suppress(Unreadable):
            self.refresh()
        self._copy_to(target)

    def _copy_to(self, target: Path) -> None:
        from campaign_manager.storage.writing import write_copy

        write_copy(self.file, target, self.game.key, self.journal, self._codec)

    def _rescue(self) -> bool:
        """Save the steps in memory when the file is lost, since they may be the only copy."""
        return bool(self.journal.steps) and self.back_up("Rescued from memory", milestone=True)

    def _adopt(self, steps: Sequence[Step]) -> None:
        journal = Journal(steps)
        self.state = replay(self.game.rules, journal.timeline)
        self.journal = journal

    def _follow(self, steps: Sequence[Step]) -> None:
        """Add the steps that another writer has written after ours."""
        ours = len(self.journal.steps)
        try:
            for step in steps:
                self.journal.add(step)
            if all(map(only_appends, steps)):
                for placing in (placing for step in steps for placing in step.placings):
                    enter(self.game.rules, self.state, placing.entry)
            else:
                self.state = replay(self.game.rules, self.journal.timeline)
        except BaseException:
            self._adopt(self.journal.steps[:ours])
            raise

    def _catch_up(self, db: Connection) -> str:
        """Read what is new in the file. If another version has replaced it, return words that say so."""
        if read_head(db) == (head := self.journal.head):
            return ""
        try:
            with collection_paused():
                if known := number_of_step(db, head):
                    self._follow(read_steps(db, self._codec, after=known))
                    return ""
                steps = read_steps(db, self._codec)
                if not steps:
                    raise damaged(self.path, "its journal is empty")
                rescued = self._rescue()
                self._adopt(steps)
        except Unknown as unknown:
            raise Newer(self.path, f"this one does not know “{unknown}”") from None
        except (msgspec.MsgspecError, LookupError, ValueError, TypeError) as error:
            raise damaged(self.path, f"its journal cannot be followed: {error}") from None
        if not head:
            return ""
        kept = " What was open until now is kept as a backup, which can be merged." if rescued else ""
        return f"{self.path} was replaced by another version, which is now the one open.{kept}"

    def _notify(self, notice: str) -> None:
        for tell in self.on_notice:
            tell(notice)

    def _announce(self) -> None:
        for tell in list(self.on_change):
            tell()
