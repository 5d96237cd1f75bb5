"""Reading the steps back from the tables in `models`.

It goes straight to sqlite3: opening a file reads each table whole, and importing peewee for that
would add a tenth to the time until a season is on screen.
"""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection
from types import GenericAlias
from typing import Any, TypeVar

import msgspec

from campaign_manager.journal.records import Action, Effect, Entry, Placing, Roll, Step, Waiver

T = TypeVar("T")

_HOLDING_JSON = ("action", "details", "waiver", "data", "faces")


class Codec:
    """Reads one game's stored actions and effects."""

    def __init__(self, actions: Iterable[type[Action]], effects: Iterable[type[Effect]]) -> None:
        self.any_action: Any = functools.reduce(operator.or_, actions)
        self.any_effect: Any = functools.reduce(operator.or_, effects)
        self.action = msgspec.json.Decoder(self.any_action).decode
        self.effect = msgspec.json.Decoder(self.any_effect).decode


def read_head(db: Connection) -> str:
    row = db.execute("SELECT id FROM step ORDER BY number DESC LIMIT 1").fetchone()
    return str(row[0]) if row else ""


def read_steps(db: Connection, codec: Codec) -> list[Step]:
    numbers, ids, kinds, times, labels, reasons, targets = _columns(
        db, "step", id=str, kind=str, at=str, label=str, reason=str, target=str
    )
    placings = _shared_out(numbers, *_read_placings(db, codec))
    return list(map(Step, ids, kinds, map(datetime.fromisoformat, times), labels, placings, reasons, targets))


def _read_placings(db: Connection, codec: Codec) -> tuple[list[int], Iterable[Placing]]:
    """Each with the number of its step."""
    numbers, steps, hows, befores, ids, times, actions, summaries, details, waivers, lapses = _columns(
        db,
        "entry",
        step=int,
        how=str,
        before=str,
        id=str,
        at=str,
        action=codec.any_action,
        summary=str,
        details=tuple[str, ...],
        waiver=Waiver | None,
        lapsed=str,
    )
    _, caused_by, data = _columns(db, "effect", entry=int, data=codec.any_effect)
    effects = _shared_out(numbers, caused_by, data)
    _, rolled_in, *dice = _columns(
        db,
        "roll",
        entry=int,
        purpose=str,
        sides=int,
        faces=tuple[int, ...],
        typed=bool,
        rolled_by=str,
        witness=str,
    )
    rolls = _shared_out(numbers, rolled_in, map(Roll, *dice))
    moments = map(datetime.fromisoformat, times)
    entries = map(Entry, ids, moments, actions, effects, summaries, details, rolls, waivers, lapses)
    return steps, map(Placing, hows, entries, befores)


def _columns(db: Connection, table: str, **kinds: Any) -> list[list[Any]]:
    """The rows' numbers and then each column named, in the rows' order.

    Each comes as one JSON list and is decoded in one call: row by row takes half as long again.
    """
    kinds = {"number": int, **kinds}
    lists = ", ".join(f"CAST({_as_list(column)} AS BLOB)" for column in kinds)
    found = db.execute(f"SELECT {lists} FROM {table}").fetchone()
    columns: list[list[Any]] = [
        msgspec.json.decode(text, type=GenericAlias(list, kind), strict=kind is not bool)
        for text, kind in zip(found, kinds.values(), strict=True)
    ]
    if len(set(map(len, columns))) > 1:
        raise ValueError(f"a row of the table “{table}” is garbled")
    if (numbers := columns[0]) != sorted(numbers):  # SQLite keeps to their order, but does not promise to
        order = sorted(range(len(numbers)), key=numbers.__getitem__)
        return [[column[place] for place in order] for column in columns]
    return columns


def _as_list(column: str) -> str:
    if column in _HOLDING_JSON:
        return f"'[' || ifnull(group_concat(ifnull(`{column}`, 'null')), '') || ']'"
    return f"json_group_array(`{column}`)"


def _shared_out(owners: list[int], owner_of_each: list[int], parts: Iterable[T]) -> list[tuple[T, ...]]:
    """For each owner, its parts in their order."""
    owned: dict[int, list[T]] = defaultdict(list)
    for owner, part in zip(owner_of_each, parts, strict=True):
        owned[owner].append(part)
    return [tuple(owned.pop(owner, ())) for owner in owners]
