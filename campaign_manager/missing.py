"""Finding work that a campaign file lacks: in its backups, or in a copy that a sync tool left beside it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.words import counted, some_of
from campaign_manager.journal.merging.copies import steps_seen
from campaign_manager.journal.records import Record, Step
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import CampaignFile, Unreadable, never_wait
from campaign_manager.storage.last_steps import LastSteps

_MOST_NAMED = 3


class MissingSteps(Record):
    where: Literal["backup", "beside", "nowhere"]
    path: Path | None  # the file to merge
    steps: tuple[str, ...]  # their labels, oldest first
    head: str

    @property
    def words(self) -> str:
        named = [f"“{label}”" for label in reversed(self.steps)]
        what = f"{counted(len(self.steps), 'step')}: {some_of(named, _MOST_NAMED)}"
        if self.path and self.where == "beside":
            return f"A copy beside this file, {self.path.name}, has work that this one lacks, {what}."
        if self.where == "backup":
            return f"An older copy may have replaced this file. A backup has work that it lacks, {what}."
        return (
            f"This file lacks the last step that was entered on this computer, {named[0]}, and no backup "
            "holds it. Look for a newer copy, such as in a sync folder's version history."
        )


def find_missing(campaign: Campaign[Any]) -> MissingSteps | None:
    """The first such work, if there is any. Look again once it is merged or let go."""
    for lead in _leads(campaign.path, campaign.id, _known(campaign)):
        campaign.refresh()  # another program may have written that very step a moment ago
        if lead.head in (known := _known(campaign)):
            continue
        if lead.path is None:
            return lead
        with suppress(Unreadable):
            steps = (
                step for step in Campaign.open(lead.path, never_wait).journal.steps if step.id not in known
            )
            labels = [_label(step) for step in steps if step.placings or step.kind != "merge"]
            if labels:
                return replace(lead, steps=tuple(labels))
    return None


def missing_at(path: Path) -> MissingSteps | None:
    """As `find_missing`, for a file that is not open. It is opened only if there is a lead."""
    file = CampaignFile(path, never_wait)
    if next(_leads(path, file.campaign_id(), file.step_ids()), None) is None:
        return None
    return find_missing(Campaign.open(path))


def let_go(campaign: Campaign[Any], missing: MissingSteps) -> None:
    """Give up missing work, so that it is not mentioned again and its backups may be thinned."""
    steps = {missing.head}
    if missing.path:
        with suppress(Unreadable):
            steps |= CampaignFile(missing.path).step_ids() - {step.id for step in campaign.journal.steps}
    LastSteps(campaign.path, campaign.id).let_go(steps)


def copies_beside(path: Path) -> list[Path]:
    """The copies that a sync tool has left beside a file, such as "league (conflicted copy)"."""
    try:
        found = (each for each in path.absolute().parent.iterdir() if each.name != path.name)
        return sorted(
            each for each in found if each.name.startswith(path.stem) and each.suffix == path.suffix
        )
    except OSError:
        return []


def _known(campaign: Campaign[Any]) -> set[str]:
    return {step.id for step in campaign.journal.steps} | steps_seen(campaign.journal)


def _label(step: Step) -> str:
    return f"Undone: {step.label}" if step.kind == "undo" else step.label


def _leads(path: Path, campaign_id: str, known: set[str]) -> Iterator[MissingSteps]:
    """Places whose latest step is not among those known. Their steps are not read yet."""
    notes = LastSteps(path, campaign_id)
    settled = known | notes.released()
    for backup in Backups(path, campaign_id).own():
        if backup.label.head not in settled:
            yield MissingSteps("backup", backup.path, (), backup.label.head)
    for copy in copies_beside(path):
        with suppress(Unreadable):
            file = CampaignFile(copy, on_wait=never_wait)
            if file.campaign_id() == campaign_id and (head := file.head()) not in settled:
                yield MissingSteps("beside", copy, (), head)
    if (last := notes.last()) and last.id not in settled:
        yield MissingSteps("nowhere", None, (last.label,), last.id)
