"""How every game finds the rule for an action, and the bookkeeping for an effect.

A game lists its rules in one table, by kind of action. Each effect has a method `apply(state, entry)`.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from campaign_manager.journal.decision import Decision, Impossible, Unrolled
from campaign_manager.journal.records import Action, Entry
from campaign_manager.journal.rules import Rules, S, note_stop

R = TypeVar("R")
Rule = Callable[[S, Any, Decision], None]
Rulebook = dict[type[Action], Rule[S]]
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)


def through(run: Callable[[R, S, Any, Decision], None], rules: Mapping[type[Action], R]) -> Rulebook[S]:
    """Has `run` call each of these rules, so that it can check or prepare what they all need."""
    return {kind: partial(run, rule) for kind, rule in rules.items()}


def try_out(rulebook: Rulebook[S], state: S, action: Action) -> Decision:
    """What a rule says to an action that has ids, for a view of what is legal. A view has no clock."""
    decision = Decision("preview", _ANY_TIME)
    try:
        rulebook[type(action)](state, action, decision)
    except (Impossible, Unrolled) as stop:
        note_stop(decision, stop)
    return decision


def apply_effect(state: object, effect: Any, entry: Entry) -> None:
    effect.apply(state, entry)


def rules_of(
    empty: Callable[[], S],
    resolve: Callable[[S, Action], Action],
    rulebook: Rulebook[S],
    apply: Callable[[S, Any, Entry], None] = apply_effect,
) -> Rules[S]:
    """A game's rules for the journal. One that keeps a calendar, say, wraps `apply_effect` as `apply`."""

    def decide(state: S, action: Action, decision: Decision) -> None:
        rulebook[type(action)](state, action, decision)

    return Rules(empty, resolve, decide, apply)
