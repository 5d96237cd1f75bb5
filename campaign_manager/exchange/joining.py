"""One cell of a table from the several columns that a sheet may spread it over."""

from collections.abc import Callable, Sequence

from campaign_manager.exchange.headings import (
    ROLL,
    names_a_column,
    piece_of,
)
from campaign_manager.exchange.owners import holds_ticks, is_tick, known_owner
from campaign_manager.games.common.cells import (
    tidy,
)
from campaign_manager.games.common.tables import Column, Table, Tables


def cell_reader(
    table: Table,
    column: Column,
    headings: Sequence[str],
    fields: Sequence[str],
    columns: Sequence[Sequence[str]],
    pack: Tables | None,
) -> Callable[[Sequence[str]], str]:
    """What makes one of the table's cells from a row of the sheet, where several columns may fill it."""
    places = [at for at, field in enumerate(fields) if field == column.field]
    if ticked := ticked_places(table, headings, fields, columns) if column.field == table.owner else ():
        names = {at: known_owner(table, headings[at], pack) or headings[at] for at in ticked}

        def owners(cells: Sequence[str]) -> str:
            own = [name for at, name in names.items() if is_tick(cells[at])]
            # Where a row has room for one owner only, several ticks leave it open to all.
            return column.format(own) if column.many else own[0] if len(own) == 1 else ""

        return owners
    if column.pieces and len(places) > 1:
        places.sort(key=lambda at: piece_of(column, headings[at]) or 0)
        return lambda cells: _whole_name([cells[at] for at in places])
    joint = "-" if table.dice and column.field == ROLL else "\n"
    recast = column.recast or (lambda heading, cell: cell)
    return lambda cells: joint.join([recast(headings[at], cells[at]) for at in places if cells[at]])


def _whole_name(pieces: Sequence[str]) -> str:
    """A Name column beside a Surname may hold the whole name already."""
    first, last = tidy(" ".join(pieces[:-1])), tidy(pieces[-1])
    return first if first.casefold().endswith(f" {last.casefold()}") else f"{first} {last}".strip()


def ticked_places(
    table: Table, headings: Sequence[str], fields: Sequence[str], columns: Sequence[Sequence[str]]
) -> list[int]:
    """The columns that say by ticks whose a row is."""
    places = [at for at, field in enumerate(fields) if field and field == table.owner]
    ticks = all(holds_ticks(columns[at]) and not names_a_column(table, headings[at]) for at in places)
    return places if ticks and any(is_tick(cell) for at in places for cell in columns[at]) else []
