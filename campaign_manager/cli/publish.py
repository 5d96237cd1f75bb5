"""Write one self-contained web page of the campaign."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, chosen, names, spare
from campaign_manager.cli.looking_back import add_as_of, public_state_as_of


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("-o", "--out", metavar="OUT.html", type=Path, required=True)
    add_as_of(parser)
    parser.add_argument(
        "--without", metavar="A,B", action="extend", type=names, default=[], help="parts to leave out"
    )
    parser.add_argument("--message", metavar="TEXT", default="", help="a few words under the title")


def run(given: Namespace) -> int:
    from campaign_manager.exchange.bulletins import bulletin_of
    from campaign_manager.exchange.web_page import Publishing, name_of, parts_of, write_web_page

    campaign = Campaign.open(given.file)
    state = public_state_as_of(campaign, given.as_of)
    out = spare(given.file, given.out)
    options = Publishing(
        tuple("-".join(name.lower().split()) for name in given.without), given.message.strip()
    )
    # A slip here would publish what was meant to be left out, so it stops the page.
    game, parts = campaign.game, parts_of(bulletin_of(campaign.game, state, campaign.journal))
    empty = map(name_of, game.bulletin(state).sections[1:] if game.bulletin else ())
    known = dict.fromkeys((*parts, *empty, "corrections", "chart", "map"))
    for name in options.without:
        chosen(known, name, "part to leave out called")
    write_web_page(game, state, campaign.name, campaign.clock(), out, campaign.journal, options)
    return 0
