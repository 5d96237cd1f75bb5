"""Print a new key for a player's phone, or end all their keys."""

from argparse import ArgumentParser, Namespace

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, complain
from campaign_manager.games import GAMES
from campaign_manager.games.common.words import counted, normalised
from campaign_manager.journal.errors import BadInput, did_you_mean


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("player", metavar="PLAYER")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--deputy", action="store_true", help="the key may enter play for anyone")
    either.add_argument("--revoke", action="store_true", help="end all that player's keys")


def run(given: Namespace) -> int:
    from campaign_manager.storage.keys import Keys

    campaign, wanted = Campaign.open(given.file), normalised(given.player)
    if campaign.game.key not in GAMES:
        raise BadInput(f"{given.file} is not a campaign. Invite players to one of its seasons.")
    players = [each for each in campaign.game.players(campaign.state) if each.person]
    named = [each for each in players if normalised(each.name) == wanted]
    if not (named := named or [each for each in players if normalised(each.person) == wanted]):
        hint = did_you_mean(given.player, (each.name for each in players))
        raise BadInput(f"Nobody called “{given.player}” plays in {campaign.name}.{hint}")
    keys, player = Keys(campaign.id), named[0]
    if given.revoke:
        print(f"Ended {counted(keys.revoke(player.id), 'key')} of {player.name}.")
        return 0
    print(keys.issue(player.id, deputy=given.deputy))
    if address := keys.serving().address:
        complain(f"The link for {player.name} is {address}/join/ followed by that key.")
    return 0
