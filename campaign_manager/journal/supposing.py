"""Previewing several actions in a row, where each depends on the one before."""

from collections.abc import Iterable
from datetime import datetime

from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import Rules, S, enter, entry_from, judge


def suppose(rules: Rules[S], scratch: S, actions: Iterable[Action], at: datetime) -> list[Decision]:
    """Take each possible action on a state that is the caller's to spoil. Nothing is rolled."""
    decisions = []
    for number, action in enumerate(actions):
        decision = Decision(f"supposed-{number}", at)
        enter(rules, scratch, entry_from(judge(rules, scratch, action, decision), decision, None))
        decisions.append(decision)
    return decisions
