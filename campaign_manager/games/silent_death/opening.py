"""The first entries of a league's file: a new league's, or next season's."""

from collections.abc import Collection

import msgspec

from campaign_manager.games.common.tables import Tables
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import assemble
from campaign_manager.journal.records import Action


def new_league(name: str, pack_name: str, tables: Tables, invented: Collection[str]) -> list[Action]:
    return _opening(name, assemble(pack_name, tables, invented), Settings())


def next_season(league: League, name: str) -> list[Action]:
    """This season's tables and settings, under a new name."""
    return _opening(name, league.pack, league.settings)


def _opening(name: str, pack: Pack, settings: Settings) -> list[Action]:
    changes = msgspec.to_builtins(settings)
    kept = [do.ChangeSettings(changes)] if changes else []
    return [do.Name(name), do.ChangePack(**msgspec.structs.asdict(pack)), *kept]
