"""Making a campaign file's tables, and adding steps to them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from peewee import Model, SchemaManager, SqliteDatabase, fn

from campaign_manager.journal.records import Step
from campaign_manager.journal.timeline import Journal
from campaign_manager.storage.file import CampaignFile, Unreadable, scratch_beside
from campaign_manager.storage.models import MODELS, CampaignRow, EffectRow, EntryRow, RollRow, StepRow
from campaign_manager.storage.reading import Codec, read_head


def create_tables(db: SqliteDatabase, game_key: str) -> None:
    for model in MODELS:
        SchemaManager(model, db).create_all()
    db.execute(CampaignRow.insert(game=game_key))


def write_copy(file: CampaignFile, target: Path, game_key: str, journal: Journal, codec: Codec) -> None:
    """From the file while it holds this journal, and from memory once it is gone, damaged or replaced."""
    with suppress(Unreadable):
        with file.reading() as db:
            is_ours = read_head(db) == journal.head
        if is_ours:
            file.copy_to(target)
            return
    _write_whole(target, game_key, journal.steps, codec)


def _write_whole(target: Path, game_key: str, steps: Iterable[Step], codec: Codec) -> None:
    """A campaign file made from steps in memory, which then takes the target's place."""
    with scratch_beside(target) as scratch:
        file = CampaignFile(scratch)
        file.initialise(game_key)
        with file.writing() as db:
            write_steps(db, steps, codec)
        scratch.replace(target)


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


def _insert(db: SqliteDatabase, model: Any, rows: Sequence[tuple[object, ...]]) -> None:
    if rows:
        sql, _ = model.insert_many(rows[:1], fields=model._meta.sorted_fields).bind(db).sql()
        db.cursor().executemany(sql, rows)


def _last_number(db: SqliteDatabase, model: Any) -> int:
    return int(db.execute(model.select(fn.MAX(model.number))).fetchone()[0] or 0)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
