"""Reading the steps back from the tables in `models`.

It goes straight to sqlite3: importing peewee would add a tenth to the time until a season is on screen.
"""

from collections import defaultdict
from datetime import datetime
from sqlite3 import Connection, Cursor
from typing import Any, get_args

from campaign_manager.journal.records import Effect, Entry, InboxNote, Placing, Roll, Step, StepKind
from campaign_manager.storage.codec import Codec, Unknown


class _Choices(dict[str, Any]):
    """The words that a column may hold. Any other was written by a newer version."""

    def __init__(self, *words: str) -> None:
        super().__init__((word, word) for word in words)

    def __missing__(self, word: object) -> None:
        raise Unknown(_text(word))


_STEP_KINDS = _Choices(*get_args(StepKind))
_PLACINGS = _Choices("append", "insert", "replace", "drop")
_INBOX_NOTES = _Choices("sent", "disputed", "confirmed", "dismissed")
_time = datetime.fromisoformat


def read_head(db: Connection) -> str:
    row = db.execute("SELECT id FROM step ORDER BY number DESC LIMIT 1").fetchone()
    return str(row[0]) if row else ""


def number_of_step(db: Connection, step_id: str) -> int:
    """A step's number in the file, or 0 if the file lacks it."""
    row = db.execute("SELECT number FROM step WHERE id = ?", (step_id,)).fetchone()
    return int(row[0]) if row else 0


def read_steps(db: Connection, codec: Codec, after: int = 0) -> list[Step]:
    """The steps whose number is above `after`. Only their own rows are read."""
    has_authors = db.execute("PRAGMA user_version").fetchone()[0] >= 2
    placings = _read_placings(db, codec, after, has_authors)
    notes = _read_inbox(db, codec, after) if has_authors else {}
    newer = "author, reorders, merged, request" if has_authors else "'', NULL, NULL, ''"
    rows = _rows(db, "step", f"number, id, kind, at, label, reason, target, {newer}", after)
    return [
        Step(
            id_,
            _STEP_KINDS[kind],
            _time(at),
            _text(label),
            tuple(placings.get(number, ())),
            reason,
            target,
            codec.author(author),
            codec.texts(order) if order else (),
            codec.merged(merged) if merged else None,
            tuple(notes.get(number, ())),
            request,
        )
        for number, id_, kind, at, label, reason, target, author, order, merged, request in rows
    ]


def _read_placings(db: Connection, codec: Codec, after: int, has_authors: bool) -> dict[int, list[Placing]]:
    """The placings, by the number of their step."""
    after = _last_of(db, "entry", "step", after)
    effects: dict[int, list[Effect]] = defaultdict(list)
    for entry, data in _rows(db, "effect", "entry, data", _last_of(db, "effect", "entry", after)):
        effects[entry].append(codec.effect(data))
    rolls: dict[int, list[Roll]] = defaultdict(list)
    columns = "entry, purpose, sides, faces, typed, rolled_by, witness"
    for entry, purpose, sides, faces, typed, by, witness in _rows(
        db, "roll", columns, _last_of(db, "roll", "entry", after)
    ):
        rolls[entry].append(Roll(purpose, sides, codec.numbers(faces), bool(typed), by, witness))
    columns = "number, step, how, before, id, at, action, summary, details, waiver, lapsed, "
    rows = _rows(db, "entry", columns + ("author" if has_authors else "''"), after)
    placings: dict[int, list[Placing]] = defaultdict(list)
    for number, step, how, before, id_, at, action, summary, details, waiver, lapsed, author in rows:
        version = Entry(
            id_,
            _time(at),
            codec.action(action),
            tuple(effects.get(number, ())),
            _text(summary),
            codec.texts(details),
            tuple(rolls.get(number, ())),
            codec.waiver(waiver) if waiver else None,
            lapsed,
            codec.author(author),
        )
        placings[step].append(Placing(_PLACINGS[how], version, before))
    return placings


def _read_inbox(db: Connection, codec: Codec, after: int) -> dict[int, list[InboxNote]]:
    """The inbox notes, by the number of their step."""
    rows = _rows(
        db, "inbox", "step, item, how, at, author, action, remark", _last_of(db, "inbox", "step", after)
    )
    notes: dict[int, list[InboxNote]] = defaultdict(list)
    for step, item, how, at, author, action, remark in rows:
        sent = codec.action(action) if action else None
        notes[step].append(InboxNote(item, _INBOX_NOTES[how], _time(at), codec.author(author), sent, remark))
    return notes


def _rows(db: Connection, table: str, columns: str, after: int) -> Cursor:
    return db.execute(f"SELECT {columns} FROM {table} WHERE number > ? ORDER BY number", (after,))


def _last_of(db: Connection, table: str, owner: str, last_owner: int) -> int:
    """The number of the last row that belongs to an owner up to `last_owner`. It is sought from the end."""
    query = f"SELECT number FROM {table} WHERE {owner} <= ? ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (last_owner,)).fetchone() if last_owner else None
    return int(row[0]) if row else 0


def _text(cell: object) -> str:
    if not isinstance(cell, str):
        raise ValueError("a text is garbled")
    return cell
