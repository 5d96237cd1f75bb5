"""Write one self-contained web page of the campaign."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, spare
from campaign_manager.cli.show import add_as_of, state_as_of


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("-o", "--out", metavar="OUT.html", type=Path, required=True)
    add_as_of(parser)


def run(given: Namespace) -> int:
    from campaign_manager.exchange.web_page import write_web_page

    campaign = Campaign.open(given.file)
    state, out = state_as_of(campaign, given.as_of), spare(given.file, given.out)
    write_web_page(campaign.game, state, campaign.name, campaign.clock(), out)
    return 0
