"""A league's pack and budget, read from a workbook or a folder."""

from pathlib import Path

from campaign_manager.exchange.packs import read_pack
from campaign_manager.games.silent_death.editing import budget_in
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.tables import TABLES, assemble
from campaign_manager.journal.records import Record

_GAME = "silent-death"


class LeaguePack(Record):
    pack: Pack
    budget: int | None  # None where the file states none
    notices: tuple[str, ...] = ()


def read_league_pack(path: Path | None) -> LeaguePack:
    """From any pack, a workbook or a folder. Without a path, the starter pack."""
    loaded = read_pack(_GAME, TABLES, path)
    pack = assemble(loaded.name, loaded.tables, loaded.invented)
    return LeaguePack(pack, budget_in(loaded.about), loaded.notices)
