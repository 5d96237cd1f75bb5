"""The default game's pack and budget, read from a workbook or a folder. Released, and kept for scripts."""

from pathlib import Path
from typing import Any

from campaign_manager.exchange.packs import read_pack
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.journal.records import Record


class LeaguePack(Record):
    pack: Any
    budget: int | None  # None where the file states none
    notices: tuple[str, ...] = ()


def read_league_pack(path: Path | None) -> LeaguePack:
    """From any pack, a workbook or a folder. Without a path, the starter pack."""
    game = GAMES[DEFAULT_GAME]
    loaded = read_pack(game.key, game.load().tables(), path)
    assemble = game.part("campaign_manager.games.{game}.tables:assemble")()
    budget = game.part("campaign_manager.games.{game}.held_packs:budget_in")()(loaded.about)
    return LeaguePack(assemble(loaded.name, loaded.tables, loaded.invented), budget, loaded.notices)
