"""Print the week's news as one message for a chat."""

from argparse import ArgumentParser, Namespace

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file
from campaign_manager.cli.looking_back import add_as_of, public_state_as_of


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    add_as_of(parser)


def run(given: Namespace) -> int:
    from campaign_manager.exchange.digest import digest

    campaign = Campaign.open(given.file)
    parts = digest(campaign.game, public_state_as_of(campaign, given.as_of), campaign.name, campaign.journal)
    print("\n\n".join(part.text for part in parts) or "There is no news yet.")
    return 0
