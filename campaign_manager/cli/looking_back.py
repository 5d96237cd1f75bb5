"""The --as-of flag, by which a command works on a campaign as it stood earlier."""

from argparse import ArgumentParser
from typing import Any

from campaign_manager.campaign import Campaign
from campaign_manager.journal.errors import BadInput, chosen


def add_as_of(parser: ArgumentParser) -> None:
    parser.add_argument("--as-of", metavar="PERIOD", help='as it stood at the end of, say, "week 2"')


def state_as_of(campaign: Campaign[Any], period: str | None) -> object:
    if period is None:
        return campaign.state
    ends = {milestone.label.lower(): milestone for milestone in campaign.game.milestones(campaign.state)}
    if not ends:
        raise BadInput(
            f"Nothing has ended yet in {campaign.name}, so there is no “{period}” to look back to."
        )
    return campaign.state_after(chosen(ends, period, "finished period").entry_id)


def public_state_as_of(campaign: Campaign[Any], period: str | None) -> object:
    """For what players will read: it keeps back what is still a secret today."""
    return campaign.game.keep_secrets(state_as_of(campaign, period), campaign.state)
