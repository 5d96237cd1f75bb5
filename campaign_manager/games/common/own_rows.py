"""The rows that a player typed into their copy of a pack, which a fresh copy must not wipe out."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.journal.records import Record

OwnRows = Mapping[str, Sequence[str]]  # their `name_key`s, by table


class Merger(Record):
    tables: Tables  # the fresh copy's, with the rows that are carried over
    own: OwnRows
    carried: tuple[str, ...] = ()  # the names of the player's rows that the fresh copy lacks
    overruled: tuple[str, ...] = ()  # and of those that it has with other figures


def own_after_edit(tables: Sequence[Table], own: OwnRows, before: Tables, after: Tables) -> OwnRows:
    found = {}
    for table in _keyed(tables):
        old, mine = _by_key(table, before), set(own.get(table.name, ()))
        rows = _by_key(table, after).items()
        found[table.name] = [key for key, row in rows if key in mine or old.get(key) != row]
    return found


def merged(tables: Sequence[Table], own: OwnRows, mine: Tables, fresh: Tables) -> Merger:
    """Merges a player's own rows into a fresh pack. The pack's win, since a league checks by them."""
    whole, still_own = dict(fresh), {}
    carried: list[str] = []
    overruled: list[str] = []
    for table in _keyed(tables):
        theirs, keys = _by_key(table, fresh), set(own.get(table.name, ()))
        typed = {key: row for key, row in _by_key(table, mine).items() if key in keys}
        extra = {key: row for key, row in typed.items() if key not in theirs}
        whole[table.name], still_own[table.name] = (*fresh.get(table.name, ()), *extra.values()), list(extra)
        carried += [getattr(row, table.key) for row in extra.values()]
        overruled += [getattr(row, table.key) for key, row in typed.items() if theirs.get(key, row) != row]
    return Merger(whole, still_own, tuple(carried), tuple(overruled))


def _keyed(tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if table.key and not table.dice]


def _by_key(table: Table, tables: Tables) -> dict[str, Any]:
    return {name_key(getattr(row, table.key)): row for row in tables.get(table.name, ())}
