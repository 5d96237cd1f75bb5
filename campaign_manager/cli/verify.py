"""Check that a file is whole, and that its totals add up."""

from argparse import ArgumentParser, Namespace

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file
from campaign_manager.games.common.words import counted
from campaign_manager.storage.file import Unreadable


def declare(parser: ArgumentParser) -> None:
    add_file(parser)


def run(given: Namespace) -> int:
    campaign = Campaign.open(given.file)
    if faults := [*campaign.file.faults(), *campaign.game.audit(campaign.state)]:
        raise Unreadable(campaign.path, "\n  ".join(["is damaged:", *faults[:20]]))
    print(
        f"{campaign.path} is whole, and its {counted(len(campaign.journal.timeline), 'entry', 'entries')} "
        "add up."
    )
    return 0
