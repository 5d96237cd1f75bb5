"""The tables of a campaign file. Rows are added and never changed.

The models are bound to no database, because several campaigns may be open at once.
"""

from peewee import (
    AutoField,
    BooleanField,
    ForeignKeyField,
    IntegerField,
    Model,
    SchemaManager,
    SqliteDatabase,
    TextField,
)


class CampaignRow(Model):
    game = TextField()

    class Meta:
        table_name = "campaign"


class StepRow(Model):
    number = AutoField()
    id = TextField(unique=True)
    kind = TextField()
    at = TextField()
    label = TextField()
    reason = TextField()
    target = TextField()
    author = TextField()
    reorders = TextField(null=True)
    merged = TextField(null=True)
    request = TextField()

    class Meta:
        table_name = "step"


class EntryRow(Model):
    """One version of an entry. A correction adds another row with the same `id`."""

    number = AutoField()
    step = ForeignKeyField(StepRow, column_name="step", index=False)
    how = TextField()
    before = TextField()
    id = TextField()
    at = TextField()
    action = TextField()
    summary = TextField()
    details = TextField()
    waiver = TextField(null=True)
    lapsed = TextField()
    author = TextField()

    class Meta:
        table_name = "entry"


class EffectRow(Model):
    number = AutoField()
    entry = ForeignKeyField(EntryRow, column_name="entry", index=False)
    data = TextField()

    class Meta:
        table_name = "effect"


class RollRow(Model):
    number = AutoField()
    entry = ForeignKeyField(EntryRow, column_name="entry", index=False)
    purpose = TextField()
    sides = IntegerField()
    faces = TextField()
    typed = BooleanField()
    by = TextField(column_name="rolled_by")
    witness = TextField()

    class Meta:
        table_name = "roll"


class InboxRow(Model):
    number = AutoField()
    step = ForeignKeyField(StepRow, column_name="step", index=False)
    item = TextField()
    how = TextField()
    at = TextField()
    author = TextField()
    action = TextField(null=True)
    remark = TextField()

    class Meta:
        table_name = "inbox"


def create_tables(db: SqliteDatabase, game_key: str) -> None:
    for model in (CampaignRow, StepRow, EntryRow, EffectRow, RollRow, InboxRow):
        SchemaManager(model, db).create_all()
    CampaignRow.insert(game=game_key).execute(db)
