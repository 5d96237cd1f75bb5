"""Adding steps to a campaign file, and writing a copy of one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from peewee import Model, SqliteDatabase, chunked, fn

from campaign_manager.journal.records import NOBODY, Author, Step
from campaign_manager.journal.timeline import Journal
from campaign_manager.storage.codec import Codec, as_json
from campaign_manager.storage.durability import put_in_place
from campaign_manager.storage.file import CampaignFile, Unreadable, scratch_beside
from campaign_manager.storage.models import EffectRow, EntryRow, InboxRow, RollRow, StepRow
from campaign_manager.storage.reading import read_head

_ROWS_AT_ONCE = 500  # SQLite limits the values in one statement


def write_copy(file: CampaignFile, target: Path, game_key: str, journal: Journal, codec: Codec) -> None:
    """Copy the file while it holds this journal. Once it is gone, damaged or replaced, write from memory."""
    with suppress(Unreadable):
        with file.reading() as db:
            is_ours = read_head(db) == journal.head
        if is_ours:
            file.copy_to(target)
            return
    with scratch_beside(target) as scratch:
        copy = CampaignFile(scratch)
        copy.initialise(game_key)
        with copy.writing() as written:
            write_steps(written, journal.steps, codec)
        put_in_place(scratch, target)


def write_steps(db: SqliteDatabase, steps: Iterable[Step], codec: Codec) -> None:
    """Add the steps' rows. Each JSON text is read back first: an unreadable row would lock the file shut."""
    step_number, entry_number = _last_number(db, StepRow), _last_number(db, EntryRow)
    rows: dict[type[Model], list[tuple[object, ...]]] = {
        model: [] for model in (StepRow, EntryRow, EffectRow, RollRow, InboxRow)
    }
    for step in steps:
        step_number += 1
        what = (step.id, step.kind, step.at.isoformat(), step.label, step.reason, step.target)
        merging = (as_json(step.order) if step.order else None, as_json(step.merged) if step.merged else None)
        rows[StepRow].append((step_number, *what, _author(step.author, codec), *merging, step.request))
        for placing in step.placings:
            entry_number += 1
            entry = placing.entry
            codec.action(action := as_json(entry.action))
            waiver = as_json(entry.waiver) if entry.waiver else None
            place = (entry_number, step_number, placing.how, placing.before, entry.id, entry.at.isoformat())
            told = (entry.summary, as_json(entry.details), waiver, entry.lapsed)
            rows[EntryRow].append((*place, action, *told, _author(entry.author, codec)))
            for effect in entry.effects:
                codec.effect(data := as_json(effect))
                rows[EffectRow].append((None, entry_number, data))
            rows[RollRow] += [
                (None, entry_number, r.purpose, r.sides, as_json(r.faces), r.typed, r.by, r.witness)
                for r in entry.rolls
            ]
        for note in step.inbox:
            if sent := as_json(note.action) if note.action else None:
                codec.action(sent)
            signed = (note.at.isoformat(), _author(note.author, codec))
            rows[InboxRow].append((None, step_number, note.item, note.how, *signed, sent, note.remark))
    for model, values in rows.items():
        _insert(db, model, values)


def _insert(db: SqliteDatabase, model: Any, rows: Sequence[tuple[object, ...]]) -> None:
    for some in chunked(rows, _ROWS_AT_ONCE):
        model.insert_many(some, fields=model._meta.sorted_fields).execute(db)


def _last_number(db: SqliteDatabase, model: Any) -> int:
    return int(model.select(fn.MAX(model.number)).scalar(db) or 0)


def _author(author: Author, codec: Codec) -> str:
    codec.author(text := "" if author == NOBODY else as_json(author))
    return text
