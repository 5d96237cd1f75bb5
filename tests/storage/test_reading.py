import sqlite3
from contextlib import closing

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.storage.codec import Codec
from campaign_manager.storage.file import Unreadable
from campaign_manager.storage.reading import read_steps
from tests.benchmarks.season import build_season


@pytest.fixture
def season(tmp_path):
    return build_season(tmp_path / "season.campaign", players=4, entries=60)


def test_every_step_is_read_as_it_was_written_in_whatever_order_sqlite_walks_its_tables(season):
    first, second = list(season.state.players)[:2]
    season.record(do.Arrange((first, second), 'Ł "李", ]\\'), label="a\0b\n😀", waive='R&D, "<b>"')
    season.undo()
    codec = Codec(season.game.actions, season.game.effects)
    with closing(sqlite3.connect(season.path)) as db:
        assert read_steps(db, codec) == season.journal.steps
        db.execute("PRAGMA reverse_unordered_selects = ON")
        assert read_steps(db, codec) == season.journal.steps


@pytest.mark.parametrize(
    "garbling",
    [
        "UPDATE effect SET data = data || ',' || data WHERE number = 5",
        "UPDATE effect SET data = '' WHERE number = 5",
        "UPDATE entry SET summary = CAST(x'ff' AS TEXT) WHERE number = 5",
        "UPDATE step SET label = x'ff' WHERE number = 5",
        "ALTER TABLE step DROP COLUMN reason",
    ],
)
def test_a_garbled_row_never_shifts_the_others_but_is_called_damage(season, garbling):
    with closing(sqlite3.connect(season.path)) as db, db:
        db.execute(garbling)
    with pytest.raises(Unreadable, match="is damaged"):
        Campaign.open(season.path)
