"""Write a view as CSV or xlsx, the pack as a workbook, the nights as .ics, or the journal as JSON Lines."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, chosen, spare
from campaign_manager.cli.looking_back import add_as_of, state_as_of
from campaign_manager.games.common.words import listed
from campaign_manager.journal.errors import BadInput


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("view", metavar="VIEW", help='a view, or "all", "pack", "calendar" or "journal"')
    parser.add_argument(
        "-o", "--out", metavar="OUT", type=Path, required=True, help=".csv, .xlsx, .ics or .jsonl"
    )
    add_as_of(parser)


def run(given: Namespace) -> int:
    from campaign_manager.exchange.exports import exports

    campaign = Campaign.open(given.file)
    offered = exports(campaign.game, campaign.views(), state_as_of(campaign, given.as_of), campaign.journal)
    export, out = chosen(offered, given.view, "view"), spare(given.file, given.out)
    if given.as_of and export is offered["journal"]:
        raise BadInput("The journal is exported whole. Leave out --as-of.")
    if out.suffix.lower() not in export.suffixes:
        raise BadInput(f"{out.name} must end in {listed(export.suffixes, 'or')}.")
    export.write(out)
    return 0
