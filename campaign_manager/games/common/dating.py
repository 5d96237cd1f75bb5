"""Warnings about a result's date, which is easily mistyped or read with its day and month swapped."""

from datetime import datetime, timedelta

from campaign_manager.games.common.days import timestamp
from campaign_manager.journal.decision import Decision

_SLACK = timedelta(minutes=5)  # two computers' clocks differ, and a typed time has no seconds


def warn_if_early(decision: Decision, opened: datetime | None, event: str) -> None:
    """`event` is what happened at `opened` and must come first, such as "B3 was accepted"."""
    if opened and decision.at < opened - _SLACK:
        dated, before = timestamp(decision.at), timestamp(opened)
        decision.warn(f"The result is dated {dated}, before {event} on {before}. Check its day and month.")


def warn_if_ahead(decision: Decision, now: datetime) -> None:
    """No rule has a clock, so whoever has one says this of an entry that is dated in the future."""
    if decision.at > now + timedelta(days=1):
        dated = f"{decision.at.astimezone():%Y-%m-%d}"
        decision.warn(f"It is dated {dated}, which is still to come. Check its day, month and year.")
