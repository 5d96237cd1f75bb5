"""Confirm or dismiss something that waits in the inbox, as the scorekeeper."""

from argparse import ArgumentParser, Namespace

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, warn


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("how", choices=("confirm", "dismiss"))
    parser.add_argument("item", metavar="ID", help="from `show FILE inbox`")


def run(given: Namespace) -> int:
    from campaign_manager.inbox import Inbox

    campaign = Campaign.open(given.file)
    campaign.on_notice.append(lambda notice: warn([notice]))
    campaign.back_up("Opened")
    inbox = Inbox(campaign)
    outcome = (inbox.confirm if given.how == "confirm" else inbox.dismiss)(given.item.strip())
    campaign.back_up("After a command")
    warn(outcome.warnings)
    print(f"{outcome.step.label}.")
    return 0
