"""Confirm or dismiss something that waits in the inbox, as the scorekeeper."""

from argparse import ArgumentParser, Namespace

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, backed_up, warn


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("how", choices=("confirm", "dismiss"))
    parser.add_argument("item", metavar="ID", help="from `show FILE inbox`")


def run(given: Namespace) -> int:
    from campaign_manager.inbox import Inbox

    campaign = Campaign.open(given.file)
    with backed_up(campaign) as warnings:
        inbox = Inbox(campaign)
        outcome = (inbox.confirm if given.how == "confirm" else inbox.dismiss)(given.item.strip())
    warn([*warnings, *outcome.warnings])
    print(f"{outcome.step.label}.")
    return 0
