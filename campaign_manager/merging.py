"""Merging another copy of a campaign into the one that is open. The other file is only read."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.file_names import same_file
from campaign_manager.games.common.days import timestamp
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.merging import merge_rules
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.merging.plan import Choices, Merge, plan_merge
from campaign_manager.journal.merging.rows import Answer
from campaign_manager.journal.rules import S, collection_paused
from campaign_manager.storage.file import OnWait


def open_copy(campaign: Campaign[S], path: Path, on_wait: OnWait | None = None) -> Campaign[S]:
    """Open the other file, once it is known to be a copy of this campaign."""
    if same_file(path, campaign.path):
        raise BadInput(f"{path} is the campaign itself. Choose the other copy.")
    other = Campaign.open(path, on_wait)
    if other.id != campaign.id:
        raise BadInput(f"{path} holds “{other.name}”, which is another campaign and not a copy of this one.")
    return other


def preview(
    campaign: Campaign[S],
    other: Campaign[S],
    choices: Choices | None = None,
    progress: Callable[[float], None] = lambda done: None,
    called: str = "",
) -> Merge[S]:
    """Work the merge out, writing nothing. `called` names the other copy in place of its file's name."""
    merging = merge_rules(campaign.game)
    journals, change = (campaign.journal, other.journal), Change(f"Merged {called or other.path.name}", "")
    names = {row.id: row.name for copy in (other, campaign) for row in copy.game.placings(copy.state)}
    with collection_paused():
        merge = plan_merge(
            campaign.game.rules,
            merging,
            journals,
            campaign.state,
            choices or Choices(),
            change,
            progress,
            names,
        )
    return replace(merge, correction=replace(merge.correction, change=replace(change, reason=summary(merge))))


def commit(campaign: Campaign[S], other: Campaign[S], merge: Merge[S]) -> Outcome:
    """Write the merge as one step. Where an answer was left out, both copies are backed up first."""
    if merge.unanswered:
        raise Refused("The two copies disagree. Pick an answer to each question first.")
    if merge.questions:
        when = timestamp(datetime.now(UTC))
        kept = campaign.back_up(f"Before the merge of {when}", milestone=True)
        kept = kept and campaign.back_up(
            f"The other copy, at the merge of {when}", milestone=True, copy=other
        )
        if campaign.backs_up and not kept:
            raise BadInput("Nothing was merged, because the two copies could not be backed up first.")
    with campaign.signed(replace(campaign.author, via="merge")):
        outcome = campaign.correct(
            merge.correction, order=merge.order, merged=merge.merged, inbox=merge.inbox
        )
    campaign.back_up("After a merge")
    return outcome


def summary(merge: Merge[S]) -> str:
    """What the other copy has, in a few words."""
    kinds = [finding.kind for finding in merge.findings]
    counts = (
        (kinds.count("new"), "new entry", "new entries"),
        (kinds.count("corrected"), "correction", "corrections"),
        (kinds.count("taken back"), "entry taken back", "entries taken back"),
        (kinds.count("on both"), "entry made on both", "entries made on both"),
        (len(merge.questions), "disagreement", "disagreements"),
        (sum(note.how == "sent" for note in merge.inbox), "item for the inbox", "items for the inbox"),
    )
    return f"The other copy has {listed(counted(*each) for each in counts if each[0]) or 'nothing new'}"


def abridged(lines: Sequence[str], most: int = 6) -> list[str]:
    """The first and the last of many lines, since a game's result comes at its end."""
    if len(lines) <= most + 1:
        return list(lines)
    return [*lines[: most // 2], f"({len(lines) - most // 2 * 2} more)", *lines[-(most // 2) :]]


def signature(answer: Answer) -> str:
    """Who gave an answer and when, as far as that is known."""
    return ", ".join(filter(None, (answer.by, timestamp(answer.at) if answer.at else "")))
