"""Rewinding play on a map or a board: change one entry, and replay what followed with its stored dice."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Action, Entry, Placing, Request, Step, Waiver
from campaign_manager.journal.rules import S
from campaign_manager.storage.codec import Codec
from campaign_manager.storage.file import CampaignFile


def rewind(campaign: Campaign[Any], entry_id: str, instead: Sequence[Request], reason: str = "") -> Change:
    """The change that puts these in an entry's place. With none, the entry is left out."""
    entry, timeline = _played(campaign, entry_id), campaign.journal.timeline
    change = Change(f"Rewound to “{entry.summary}”", reason, rewinds=True)
    if not instead:
        return replace(change, drop=(entry.id,))
    # The first keeps the entry's id, so that later play can still refer to what it made.
    first, *rest = instead
    rolls = first.rolls or (entry.rolls if type(first.action) is type(entry.action) else ())
    waiver = Waiver(first.waive) if first.waive else None
    change = replace(change, restore=(replace(entry, action=first.action, rolls=rolls, waiver=waiver),))
    if following := timeline[timeline.index(entry) + 1 :]:
        return replace(change, insert={following[0].id: tuple(rest)} if rest else {})
    return replace(change, append=tuple(rest))


class Rehearsal(Campaign[S]):
    """A scratch copy that stops just before an entry, in which what should have happened is played."""

    def __init__(self, campaign: Campaign[S], entry_id: str, path: Path) -> None:
        from campaign_manager.storage.writing import write_steps

        self.entry, timeline = _played(campaign, entry_id), campaign.journal.timeline
        earlier = tuple(Placing("append", each) for each in timeline[: timeline.index(self.entry)])
        (file := CampaignFile(path)).initialise(campaign.game.key)
        with file.writing() as db:
            opening = Step("rehearsal", "opening", self.entry.at, "", earlier)
            write_steps(db, [opening], Codec(campaign.game.actions, campaign.game.effects))
        super().__init__(file, campaign.game)
        self.backs_up, self.author, self.clock = False, campaign.author, lambda: self.entry.at
        self._start, lines = len(earlier), campaign.lines_of_play()
        self._old = [each for each in timeline[self._start :] if lines.get(each.id) == lines[entry_id]]
        self.refresh()

    def played(self) -> list[Request]:
        entries = self.journal.timeline[self._start :]
        return [Request(e.action, e.id, e.at, e.rolls, e.waiver.reason if e.waiver else "") for e in entries]

    def take(self, wanted: Action | Request, waive: str = "") -> Entry:
        """The first action has the entry's id. Actions that follow the old play get its dice."""
        request = wanted if isinstance(wanted, Request) else Request(wanted)
        before = [*self.journal.timeline[self._start :], *(each.entry for each in self._placed or ())]
        if not before:
            request = replace(request, id=self.entry.id)
        old = self._old[: len(before) + 1]
        if [type(each.action) for each in before] + [type(request.action)] == [
            type(each.action) for each in old
        ]:
            request = replace(request, rolls=request.rolls or old[-1].rolls)
        return super().take(request, waive)

    def _is_taken(self, entry_id: str) -> bool:
        return False  # after an undo, the first action has the same id again


def _played(campaign: Campaign[Any], entry_id: str) -> Entry:
    if why_not := campaign.game.why_not_rewind(campaign.state):
        raise Refused(why_not)
    if (entry := campaign.journal.find(entry_id)) is None:
        raise Refused(f"The history holds no entry “{entry_id}” that still counts.")
    if entry_id not in campaign.lines_of_play():
        raise Refused(f"“{entry.summary}” is not play on a map or a board, so there is nothing to rewind.")
    return entry
