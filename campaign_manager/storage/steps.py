"""Steps to rows, and rows to steps."""

import functools
import operator
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

import msgspec
from peewee import Model, SqliteDatabase, fn

from campaign_manager.journal.records import Action, Effect, Entry, Placing, Roll, Step, Waiver
from campaign_manager.storage.models import EffectRow, EntryRow, RollRow, StepRow

_DETAILS = msgspec.json.Decoder(tuple[str, ...])
_FACES = msgspec.json.Decoder(tuple[int, ...])
_WAIVER = msgspec.json.Decoder(Waiver)


class Codec:
    """Reads one game's stored actions and effects."""

    def __init__(self, actions: Iterable[type[Action]], effects: Iterable[type[Effect]]) -> None:
        self.action = msgspec.json.Decoder(functools.reduce(operator.or_, actions)).decode
        self.effect = msgspec.json.Decoder(functools.reduce(operator.or_, effects)).decode


def read_head(db: SqliteDatabase) -> str:
    row = db.execute(StepRow.select(StepRow.id).order_by(StepRow.number.desc()).limit(1)).fetchone()
    return str(row[0]) if row else ""


def read_steps(db: SqliteDatabase, codec: Codec) -> list[Step]:
    effects: dict[int, list[Effect]] = {}
    for _, entry, data in _rows(db, EffectRow):
        effects.setdefault(entry, []).append(codec.effect(data))
    rolls: dict[int, list[Roll]] = {}
    for _, entry, purpose, sides, faces, typed, by, witness in _rows(db, RollRow):
        roll = Roll(purpose, sides, _FACES.decode(faces), bool(typed), by, witness)
        rolls.setdefault(entry, []).append(roll)
    placings: dict[int, list[Placing]] = {}
    for number, step, how, before, id_, at, action, summary, details, waiver, lapsed in _rows(db, EntryRow):
        entry = Entry(
            id_,
            datetime.fromisoformat(at),
            codec.action(action),
            tuple(effects.get(number, ())),
            summary,
            _DETAILS.decode(details),
            tuple(rolls.get(number, ())),
            _WAIVER.decode(waiver) if waiver else None,
            lapsed,
        )
        placings.setdefault(step, []).append(Placing(how, entry, before))
    return [
        Step(id_, kind, datetime.fromisoformat(at), label, tuple(placings.get(number, ())), reason, target)
        for number, id_, kind, at, label, reason, target in _rows(db, StepRow)
    ]


def write_steps(db: SqliteDatabase, steps: Iterable[Step], codec: Codec) -> None:
    """Each action and effect is read back first: a row that cannot be read would lock the file shut."""
    step_number, entry_number = _last_number(db, StepRow), _last_number(db, EntryRow)
    rows: dict[type[Model], list[tuple[object, ...]]] = {
        StepRow: [],
        EntryRow: [],
        EffectRow: [],
        RollRow: [],
    }
    for step in steps:
        step_number += 1
        rows[StepRow].append(
            (step_number, step.id, step.kind, step.at.isoformat(), step.label, step.reason, step.target)
        )
        for placing in step.placings:
            entry_number += 1
            entry = placing.entry
            codec.action(action := _json(entry.action))
            waiver = _json(entry.waiver) if entry.waiver else None
            place = (entry_number, step_number, placing.how, placing.before, entry.id, entry.at.isoformat())
            rows[EntryRow].append((*place, action, entry.summary, _json(entry.details), waiver, entry.lapsed))
            for effect in entry.effects:
                codec.effect(data := _json(effect))
                rows[EffectRow].append((None, entry_number, data))
            rows[RollRow] += [
                (None, entry_number, r.purpose, r.sides, _json(r.faces), r.typed, r.by, r.witness)
                for r in entry.rolls
            ]
    for model, values in rows.items():
        _insert(db, model, values)


def _rows(db: SqliteDatabase, model: Any) -> Iterable[Any]:
    # The raw cursor is five times as fast as model instances, and opening reads every row.
    rows: Iterable[Any] = db.execute(model.select().order_by(model.number))
    return rows


def _insert(db: SqliteDatabase, model: Any, rows: Sequence[tuple[object, ...]]) -> None:
    if rows:
        sql, _ = model.insert_many(rows[:1], fields=model._meta.sorted_fields).bind(db).sql()
        db.cursor().executemany(sql, rows)


def _last_number(db: SqliteDatabase, model: Any) -> int:
    return int(db.execute(model.select(fn.MAX(model.number))).fetchone()[0] or 0)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
