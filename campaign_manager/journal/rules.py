"""The little that the journal needs to know of a game, and the two verbs built on it."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from campaign_manager.journal.decision import Decision, Impossible, Unrolled
from campaign_manager.journal.records import Action, Effect, Entry, Record, Waiver

S = TypeVar("S")


class Rules(Record, Generic[S]):
    empty: Callable[[], S]
    # Turns names and shorthands into ids. It leaves a resolved action as it is.
    resolve: Callable[[S, Action], Action]
    # Holds every rule, and changes nothing.
    decide: Callable[[S, Action, Decision], None]
    # Bookkeeping in place, with no prices or thresholds.
    apply: Callable[[S, Effect, Entry], None]


def judge(rules: Rules[S], state: S, action: Action, decision: Decision, *, resolve: bool = True) -> Action:
    """Fill in the decision, and return the action as it would be stored."""
    try:
        if resolve:
            action = rules.resolve(state, action)
        rules.decide(state, action, decision)
    except Impossible as impossible:
        decision.problems = [impossible.problem]
        decision.effects.clear()
    except Unrolled:
        decision.needs_dice = True
        decision.effects.clear()
    return action


def entry_from(action: Action, decision: Decision, waiver: Waiver | None) -> Entry:
    return Entry(
        decision.entry_id,
        decision.at,
        action,
        tuple(decision.effects),
        decision.summary,
        tuple(decision.details),
        (*decision.rolls, *decision.unused_rolls),
        waiver,
    )


def enter(rules: Rules[S], state: S, entry: Entry) -> None:
    for effect in entry.effects:
        rules.apply(state, effect, entry)


def fold(rules: Rules[S], entries: Iterable[Entry], through: str = "") -> S:
    """The state that the stored effects give, up to and with one entry if named. No rule runs."""
    state, apply = rules.empty(), rules.apply
    for entry in entries:
        for effect in entry.effects:
            apply(state, effect, entry)
        if entry.id == through:
            break
    return state


@contextmanager
def collection_paused() -> Iterator[None]:
    """Folding makes many objects and no garbage; collecting meanwhile doubles its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
