"""Bring in what another copy of the campaign has and this one lacks. The other file is only read."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, warn
from campaign_manager.journal.decision import Refused

if TYPE_CHECKING:
    from campaign_manager.journal.merging.plan import Merge
    from campaign_manager.journal.merging.rows import Answer


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("other", metavar="OTHER", type=Path, help="another copy of it")
    parser.add_argument("--prefer", choices=("ours", "theirs"), help="whose answer stands where they differ")
    parser.add_argument("--keep", action="store_true", help="let conflicts with the rules stand")
    parser.add_argument(
        "--apart",
        metavar="ID",
        action="append",
        default=[],
        help="an entry of theirs that only looks like ours",
    )
    parser.add_argument("--dry-run", action="store_true", help="say what it would bring, and write nothing")


def run(given: Namespace) -> int:
    from campaign_manager import merging
    from campaign_manager.journal.merging.plan import Choices

    campaign = Campaign.open(given.file)
    other, notices = merging.open_copy(campaign, given.other), list[str]()
    campaign.on_notice.append(notices.append)
    choices = Choices(apart=given.apart, prefer=given.prefer, otherwise="keep" if given.keep else None)
    merge = merging.preview(campaign, other, choices)
    if problems := _problems(merge):
        raise Refused("\n".join([*problems, "Nothing was merged."]))
    if merge.has_news and not given.dry_run:
        campaign.back_up("Opened")
        notices += merging.commit(campaign, other, merge).warnings
    print(f"{merging.summary(merge)}.")
    for finding in merge.findings:
        note = (
            f"If these are two, undo and add --apart {finding.their_id}"
            if finding.may_be_two
            else finding.note
        )
        print(f"  {finding.kind.capitalize()}: {finding.summary}. {note}".rstrip())
    for question in merge.questions:
        kept, left = (question.ours, question.theirs)[:: 1 if question.pick == "ours" else -1]
        print(f"  Kept: {_said(kept)}\n  Left out, and kept in a backup: {_said(left)}")
    for knock_on in merge.correction.knock_ons:
        if knock_on.kind != "lapsed" or given.dry_run:
            print(f"  {knock_on.kind.capitalize()}: {knock_on.summary}. {knock_on.explanation}")
    warn([*notices, *(f"“{c.summary}” stands anyway: {c.explanation}" for c in merge.correction.conflicts)])
    return 0


def _problems(merge: "Merge[Any]") -> list[str]:
    """Conflicts wait until the questions are answered, since they may follow from the answers."""
    if merge.unanswered:
        both = (
            f"The copies disagree.\n  Ours: {_offered(q.ours)}\n  Theirs: {_offered(q.theirs)}"
            for q in merge.unanswered
        )
        # Two results of what was taken for one battle may be two battles, and then neither need go.
        twins = (
            f"Counted once: {each.summary}. If it happened twice, add --apart {each.their_id}"
            for each in merge.findings
            if each.may_be_two
        )
        return [*both, *twins, "Add --prefer ours or --prefer theirs, or pick one by one in the window."]
    conflicts = [f"“{each.summary}” conflicts: {each.explanation}" for each in merge.correction.unruled]
    return [*conflicts, "Add --keep to let it all stand."] if conflicts else []


def _offered(answer: "Answer") -> str:
    return "\n    ".join([_said(answer), *(f"Lapses without it: {line}" for line in answer.built_on)])


def _said(answer: "Answer") -> str:
    from campaign_manager.merging import abridged, signature

    lines = "; ".join(abridged(answer.lines))
    return f"{lines} ({by})" if (by := signature(answer)) else lines
