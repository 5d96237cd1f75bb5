"""How a game lets its tables be edited and imported, and its players be brought in from a file."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic

import msgspec

from campaign_manager.games.common.members import Details, NamesById, SetDetails, changed
from campaign_manager.games.common.reporting import Reporting
from campaign_manager.games.common.tables import Table, Tables, part_name, parts_of
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import S


class HeldPack(Record):
    """A pack as a campaign or a library holds it."""

    name: str
    tables: Tables
    invented: tuple[str, ...] = ()  # tables such as "terrain", or parts such as "greater resources"
    about: Mapping[str, str] = msgspec.field(default_factory=dict)  # travels with it, such as "Budget"


class Renaming(Record):
    table: str
    old: str
    new: str


class PackEdit(Record):
    tables: Tables  # only those that changed, each whole
    invented: tuple[str, ...] = ()  # all that is still invented afterwards
    renamings: tuple[Renaming, ...] = ()  # in the order they were made; `tables` has them already


class Roster(Record, Generic[S]):
    """A game's players as a table to import."""

    table: Table
    rows: Callable[[S], Sequence[Any]]  # those who play now
    # The actions that make these the players: all who stay, changed or not, and the newcomers.
    # It may raise Refused.
    enrol: Callable[[S, Sequence[Any]], Sequence[Action]]
    # What those rows would take back of the play recorded here: a sentence for each player.
    setbacks: Callable[[S, Sequence[Any]], Sequence[str]] = lambda state, rows: ()


class Editing(Record, Generic[S]):
    """With this, a game has the Tables screen, `import`, and its pack as a workbook."""

    held: Callable[[S], HeldPack]
    change: Callable[[S, PackEdit], Sequence[Action]]
    players: Roster[S] | None = None
    # The actions by which a new campaign takes over a workbook's `about`.
    adopt: Callable[[Mapping[str, str]], Sequence[Action]] = lambda about: ()
    results: Reporting[S] | None = None  # with this, it takes results from a table


def with_details(roster: Roster[S], names: NamesById) -> Roster[S]:
    """The roster, with each row's `notes` and `further` kept as that member's private details."""

    def by_name(state: Any) -> dict[str, Details]:
        return {
            normalised(name): state.details.get(player, Details()) for player, name in names(state).items()
        }

    def rows(state: S) -> list[Any]:
        kept = by_name(state)
        pairs = ((row, kept[normalised(row.name)]) for row in roster.rows(state))
        return [msgspec.structs.replace(row, notes=own.notes, further=own.further) for row, own in pairs]

    def enrol(state: S, new: Sequence[Any]) -> list[Action]:
        kept, actions = by_name(state), list(roster.enrol(state, new))
        for row in new:
            old = kept.get(normalised(row.name), Details())
            if changed(old, action := SetDetails(row.name, row.notes or None, dict(row.further))) != old:
                actions.append(action)
        return actions

    return msgspec.structs.replace(roster, rows=rows, enrol=enrol)


def is_invented(table: Table, part: str, invented: Collection[str]) -> bool:
    return table.name in invented or part_name(table, part) in invented


def still_invented(tables: Iterable[Table], held: HeldPack, changed: Tables) -> tuple[str, ...]:
    """What is invented after an edit: each table with an invented row left as it was."""
    found: list[str] = []
    for table in tables:
        old = held.tables.get(table.name, ())
        new = set(changed.get(table.name, old))
        parts = parts_of(table, old)
        left = [
            part
            for part, indices in parts.items()
            if is_invented(table, part, held.invented) and any(old[index] in new for index in indices)
        ]
        whole = table.name in held.invented and left and len(left) == len(parts)
        found += [table.name] if whole else [part_name(table, part) for part in left]
    return tuple(found)
