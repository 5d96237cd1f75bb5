"""Plays what a game does with nobody at the keyboard, as when a turn's deadline passes."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Action

PAUSE_AFTER_UNDO = timedelta(minutes=10)  # or what was undone would be played again at once


def play_due(campaign: Campaign[Any]) -> Outcome | None:
    """Records what is due as one step, up to the end of a turn. The window and the server call it often."""
    if _next(campaign) is None:
        return None

    def moves() -> None:
        passed = len(campaign.game.milestones(campaign.state))
        while len(campaign.game.milestones(campaign.state)) == passed and (action := _next(campaign)):
            campaign.take(action)

    with suppress(Refused):  # another program has just played it, which leaves nothing to record
        return campaign.play(moves)
    return None


def _next(campaign: Campaign[Any]) -> Action | None:
    now, last = campaign.clock(), campaign.journal.steps[-1]
    if last.target and last.kind != "redo" and now - last.at < PAUSE_AFTER_UNDO:
        return None
    return campaign.game.due(campaign.state, now, campaign.die)
