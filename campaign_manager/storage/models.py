"""The tables of a campaign file. Rows are added and never changed.

The models are bound to no database, because several campaigns may be open at once.
"""

from peewee import AutoField, BooleanField, ForeignKeyField, IntegerField, Model, TextField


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


MODELS: tuple[type[Model], ...] = (CampaignRow, StepRow, EntryRow, EffectRow, RollRow)
