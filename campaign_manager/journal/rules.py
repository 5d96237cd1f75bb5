"""What the journal needs of a game's rules, and how it decides, applies and replays with them."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Generic, TypeVar

from campaign_manager.journal.decision import Decision, Impossible, Unrolled
from campaign_manager.journal.records import NOBODY, Action, Author, Effect, Entry, Record, Waiver

S = TypeVar("S")


class Rules(Record, Generic[S]):
    empty: Callable[[], S]
    # Turns names and shorthands into ids. It leaves a resolved action as it is.
    resolve: Callable[[S, Action], Action]
    # Holds every rule, and changes nothing.
    decide: Callable[[S, Action, Decision], None]
    # Bookkeeping in place, with no prices or thresholds.
    apply: Callable[[S, Effect, Entry], None]
    # Names who made a stored choice, for an entry of an older file that gives only their role.
    with_chooser: Callable[[S, Action], Action] = lambda state, action: action


def judge(rules: Rules[S], state: S, action: Action, decision: Decision, *, resolve: bool = True) -> Action:
    """Fill in the decision, and return the action as it would be stored."""
    try:
        if resolve:
            action = rules.resolve(state, action)
        rules.decide(state, action, decision)
    except (Impossible, Unrolled) as stop:
        note_stop(decision, stop)
    return action


def note_stop(decision: Decision, stop: Impossible | Unrolled) -> None:
    """Write into the decision why its rule could not go on."""
    decision.effects.clear()
    if isinstance(stop, Impossible):
        decision.problems = [stop.problem]
    else:
        decision.needs_dice = True


def decide_again(rules: Rules[S], state: S, entry: Entry) -> Decision:
    """What the rules make of a stored entry on that state, with its own id, time and dice."""
    decision = Decision(entry.id, entry.at, entry.rolls)
    judge(rules, state, entry.action, decision, resolve=False)
    return decision


def entry_from(action: Action, decision: Decision, waiver: Waiver | None, author: Author = NOBODY) -> Entry:
    return Entry(
        decision.entry_id,
        decision.at,
        action,
        tuple(decision.effects),
        decision.summary,
        tuple(decision.details),
        (*decision.rolls, *decision.unused_rolls),
        waiver,
        author=author,
    )


def enter(rules: Rules[S], state: S, entry: Entry) -> None:
    for effect in entry.effects:
        rules.apply(state, effect, entry)


def replay(rules: Rules[S], entries: Iterable[Entry], through: str = "") -> S:
    """Build a state from the entries' stored effects, stopping after `through` if named. No rule runs."""
    state, apply = rules.empty(), rules.apply
    for entry in entries:
        for effect in entry.effects:
            apply(state, effect, entry)
        if entry.id == through:
            break
    return state


def preview_in_turn(rules: Rules[S], scratch: S, actions: Iterable[Action], at: datetime) -> list[Decision]:
    """Preview several actions, each after the one before. `scratch` is changed, so pass a copy."""
    decisions = []
    for number, action in enumerate(actions):
        decision = Decision(f"previewed-{number}", at)
        enter(rules, scratch, entry_from(judge(rules, scratch, action, decision), decision, None))
        decisions.append(decision)
    return decisions


@contextmanager
def collection_paused() -> Iterator[None]:
    """Pause garbage collection: replaying makes many objects and no garbage, and would take twice as long."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


fold = replay  # Released name
