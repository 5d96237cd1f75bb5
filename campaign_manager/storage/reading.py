"""Reading the steps back from the tables in `models`.

It goes straight to sqlite3: opening a file reads each table whole, and importing peewee for that
would add a tenth to the time until a season is on screen.
"""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection, Cursor

import msgspec

from campaign_manager.journal.records import Action, Effect, Entry, Placing, Roll, Step, Waiver

_DETAILS = msgspec.json.Decoder(tuple[str, ...])
_FACES = msgspec.json.Decoder(tuple[int, ...])
_WAIVER = msgspec.json.Decoder(Waiver)


class Codec:
    """Reads one game's stored actions and effects."""

    def __init__(self, actions: Iterable[type[Action]], effects: Iterable[type[Effect]]) -> None:
        self.action = msgspec.json.Decoder(functools.reduce(operator.or_, actions)).decode
        self.effect = msgspec.json.Decoder(functools.reduce(operator.or_, effects)).decode


def read_head(db: Connection) -> str:
    row = db.execute("SELECT id FROM step ORDER BY number DESC LIMIT 1").fetchone()
    return str(row[0]) if row else ""


def read_steps(db: Connection, codec: Codec) -> list[Step]:
    effects: dict[int, list[Effect]] = defaultdict(list)
    for entry, data in _rows(db, "effect", "entry, data"):
        effects[entry].append(codec.effect(data))
    rolls: dict[int, list[Roll]] = {}
    for _, entry, purpose, sides, faces, typed, by, witness in _rows(db, "roll"):
        roll = Roll(purpose, sides, _FACES.decode(faces), bool(typed), by, witness)
        rolls.setdefault(entry, []).append(roll)
    placings: dict[int, list[Placing]] = defaultdict(list)
    for number, step, how, before, id_, at, action, summary, details, waiver, lapsed in _rows(db, "entry"):
        entry = Entry(
            id_,
            datetime.fromisoformat(at),
            codec.action(action),
            tuple(effects.pop(number, ())),
            summary,
            _DETAILS.decode(details),
            tuple(rolls.get(number, ())),
            _WAIVER.decode(waiver) if waiver else None,
            lapsed,
        )
        placings[step].append(Placing(how, entry, before))
    return [
        Step(id_, kind, datetime.fromisoformat(at), label, tuple(placings.pop(number, ())), reason, target)
        for number, id_, kind, at, label, reason, target in _rows(db, "step")
    ]


def _rows(db: Connection, table: str, columns: str = "*") -> Cursor:
    return db.execute(f"SELECT {columns} FROM {table} ORDER BY number")
