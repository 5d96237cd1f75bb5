"""A game's tables, described once for the reader, the editor and the export."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import msgspec

from campaign_manager.games.common.cells import BadCell, name_key, quoted, says_nothing, tidy
from campaign_manager.games.common.words import listed, visible
from campaign_manager.journal.records import Record

Tables = Mapping[str, Sequence[Any]]  # a table's name -> its row records
Further = tuple[tuple[str, str], ...]  # the club's own columns, as (heading, cell)


class TableProblem(Record):
    message: str
    row: int | None = None  # an index into the rows given; None for the whole table
    column: str = ""  # to show: the column's title, or the heading of one that is not the table's own
    suggestion: str = ""  # a text that could take the cell's place
    warning: bool = False  # worth saying, but the table can be used
    field: str = ""  # of its column. A table's `check` gives only this, and the title is filled in.
    slip: str = ""  # in a list, the name that the suggestion would replace

    @property
    def sentence(self) -> str:
        return self.message + (f" Did you mean {quoted(self.suggestion)}?" if self.suggestion else "")


class Column(Record):
    field: str
    title: str
    headings: tuple[str, ...] = ()  # its other obvious names, the likeliest first
    parse: Callable[[str], Any] = tidy  # never given an empty cell; raises BadCell
    format: Callable[[Any], str] = str
    required: bool = False  # otherwise an empty cell means the record's default
    many: bool = False  # a list, which may be spread over "Weapon 1", "Weapon 2" ...
    names: str = ""  # the table whose rows it names, so that renaming one there carries over
    renamed: Callable[[Any, str, str], Any] | None = None  # for a value that is not a name or a list of them
    # Headings that often mean something else. One is taken, with a notice, if all its cells can be read.
    guesses: tuple[str, ...] = ()
    # The headings of each piece, where it may be spread over columns as a first and a last name are.
    pieces: tuple[tuple[str, ...], ...] = ()
    # Given a heading and a cell under it, the cell as `parse` reads it. For "W-D-L", it changes the order.
    recast: Callable[[str, str], str] | None = None
    # Given its heading and its cells, a notice if they could be meant in another way.
    doubt: Callable[[str, Sequence[str]], str] | None = None
    standing: bool = False  # it says how a player stands, which an older sheet would take back
    needed_because: str = ""  # said when a sheet lacks it, if its title alone does not say what to add

    def problem(
        self, message: str, row: int | None = None, suggestion: str = "", *, warning: bool = False
    ) -> TableProblem:
        return TableProblem(message, row, self.title, suggestion, warning, self.field)


class Table(Record):
    name: str
    title: str
    row: type[Any]
    columns: tuple[Column, ...]
    key: str = ""  # the field by which an import adds or updates
    further: bool = False  # whether other columns are kept, in the record's `further`
    dice: bool = False  # its `roll` covers a d100; always replaced whole, and borrowed when missing
    part: str = ""  # the field that divides it into several dice tables
    check: Callable[[Sequence[Any], Tables], Iterable[TableProblem]] | None = None  # given the pack's tables
    other_names: tuple[str, ...] = ()  # what else its sheet or file may be called
    owner: str = ""  # the field that says whose a row is. A sheet's name or a column of ticks may fill it.
    people: bool = False  # a row is a person, so a bye or a division is none, and further columns are private
    derived: tuple[str, ...] = ()  # headings of what the app works out itself, such as a rank
    # The field of each heading, for a table whose headings are too freely worded to be listed.
    classify: Callable[[Sequence[str]], Sequence[str]] | None = None
    # The `name_key`s of the starter pack's rows, where a club's own rows may sit among them.
    starter_names: frozenset[str] = frozenset()

    def column(self, field: str) -> Column:
        return next(column for column in self.columns if column.field == field)


def part_name(table: Table, part: str) -> str:
    """What one part of a table is called, such as "greater resources"."""
    return f"{part} {table.name}".strip()


def parse_row(
    table: Table, cells: Mapping[str, str], further: Further = (), index: int | None = None
) -> tuple[Any | None, list[TableProblem]]:
    """One record from its cells by field, or None and everything that is wrong with them."""
    values: dict[str, Any] = {}
    problems = []
    for column in table.columns:
        text = cells.get(column.field, "").strip()
        if column.required and not visible(tidy(text)).strip():
            problems.append(column.problem(f"{column.title} is empty.", index))
        elif column.required or (text and (column.parse is tidy or not says_nothing(text))):
            try:
                values[column.field] = column.parse(text)
            except BadCell as bad:
                problems.append(column.problem(str(bad), index, bad.suggestion))
    if table.further:
        values["further"] = tuple((heading, text) for heading, cell in further if (text := tidy(cell)))
    return (None if problems else table.row(**values)), problems


def parse_rows(
    table: Table,
    grid: Iterable[Sequence[str]],
    further: Sequence[str] = (),
    pack: Tables | None = None,
    known: dict[tuple[str, ...], Any] | None = None,
) -> tuple[list[Any], list[TableProblem]]:
    """The sound records of a grid laid out as `format_rows` does it, and every problem at once.

    `known` remembers the record of each row's cells, for a grid that is read again after every edit.
    """
    fields = [column.field for column in table.columns]
    rows, places, problems = [], [], []
    unread = False
    for index, cells in enumerate(grid):
        row = known.get(tuple(cells)) if known else None
        if row is None:
            if not any(map(tidy, cells)):
                continue
            others = tuple(zip(further, cells[len(fields) :], strict=False))
            row, wrong = parse_row(table, dict(zip(fields, cells, strict=False)), others, index)
            problems += wrong
            if known is not None:
                known[tuple(cells)] = row
        if row is None:
            unread = True
        else:
            rows.append(row)
            places.append(index)
    for problem in (_check_part if unread else check_table)(table, rows, pack):
        place = None if problem.row is None else places[problem.row]
        problems.append(msgspec.structs.replace(problem, row=place))
    return rows, problems


def further_headings(table: Table, rows: Iterable[Any]) -> list[str]:
    """The club's own columns, in an order that agrees with the rows, which leave out empty cells."""
    headings: list[str] = []
    if table.further:
        for own in dict.fromkeys(tuple(heading for heading, _ in row.further) for row in rows):
            place = len(headings)
            for heading in reversed(own):
                if heading in headings:
                    place = headings.index(heading)
                else:
                    headings.insert(place, heading)
    return headings


def format_row(table: Table, row: Any, further: Sequence[str] = ()) -> list[str]:
    others = dict(row.further) if table.further else {}
    cells = [column.format(getattr(row, column.field)) for column in table.columns]
    return cells + [others.get(heading, "") for heading in further]


def format_rows(table: Table, rows: Sequence[Any]) -> tuple[list[str], list[list[str]]]:
    """The headings, and the text of every cell: the table's columns, then the club's own."""
    further = further_headings(table, rows)
    headings = [column.title for column in table.columns] + further
    return headings, [format_row(table, row, further) for row in rows]


def merge_rows(
    table: Table, old: Sequence[Any], new: Sequence[Any], fields: Collection[str] | None = None
) -> list[Any]:
    """Adds or updates by name, changing only `fields` if given. Each part of a dice table is replaced."""
    if table.dice or not table.key:
        fresh = parts_of(table, new)
        kept = [old[index] for part, at in parts_of(table, old).items() if part not in fresh for index in at]
        return kept + list(new)
    merged = {name_key(getattr(row, table.key)): row for row in old}
    spellings = {name_key(heading): heading for heading in further_headings(table, old)}
    for row in new:
        key = name_key(getattr(row, table.key))
        if key in merged and fields is not None:
            changes = {field: getattr(row, field) for field in fields}
            if table.further:
                own = {spellings.get(name_key(heading), heading): cell for heading, cell in row.further}
                changes["further"] = tuple((dict(merged[key].further) | own).items())
            row = msgspec.structs.replace(merged[key], **changes)
        merged[key] = row
    return list(merged.values())


def check_table(table: Table, rows: Sequence[Any], pack: Tables | None = None) -> list[TableProblem]:
    """What is wrong with the rows taken together, and beside the tables of their pack."""
    problems = list(_repeats(table, rows))
    if table.dice:
        for part, indices in parts_of(table, rows).items():
            problems += _gaps_and_overlaps(table, part, {index: rows[index].roll for index in indices})
    return problems + _own_check(table, rows, pack)


def _own_check(table: Table, rows: Sequence[Any], pack: Tables | None) -> list[TableProblem]:
    """What the table's own `check` finds, with the title of each problem's column."""
    found = table.check(rows, pack or {}) if table.check else ()
    return [msgspec.structs.replace(p, column=table.column(p.field).title) if p.field else p for p in found]


def _check_part(table: Table, rows: Sequence[Any], pack: Tables | None) -> list[TableProblem]:
    """Checks each row by itself, since a row that could not be read would look like a gap."""
    found = _own_check(table, rows, pack)
    return [*_repeats(table, rows), *(p for p in found if p.row is not None and (p.warning or p.suggestion))]


def parts_of(table: Table, rows: Sequence[Any]) -> dict[str, list[int]]:
    """The rows' indices by part. A table without parts has one, called ""."""
    parts: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        parts.setdefault(getattr(row, table.part) if table.part else "", []).append(index)
    return parts


def _repeats(table: Table, rows: Sequence[Any]) -> Iterator[TableProblem]:
    if not table.key:
        return
    seen = set()
    for index, row in enumerate(rows):
        name = getattr(row, table.key)
        if (key := name_key(name)) in seen:
            message = f"{quoted(name)} is in the table twice. Rename or remove one of them."
            yield table.column(table.key).problem(message, index)
        seen.add(key)


def _gaps_and_overlaps(
    table: Table, part: str, rolls: Mapping[int, tuple[int, int]]
) -> Iterator[TableProblem]:
    roll, where = table.column("roll"), f"the {part_name(table, part)} table"
    covered: set[int] = set()
    for index, (low, high) in rolls.items():
        faces = range(low, high + 1)
        if twice := covered.intersection(faces):
            yield roll.problem(f"Rows overlap in {where}: an earlier one also has {_runs(twice)}.", index)
        covered.update(faces)
    if missing := set(range(1, 101)) - covered:
        nearest = min(rolls, key=lambda index: min(abs(end - min(missing)) for end in rolls[index]))
        yield roll.problem(f"There is a gap in {where}: no row has {_runs(missing)}.", nearest)


def _runs(faces: Iterable[int]) -> str:
    groups = groupby(enumerate(sorted(faces)), lambda pair: pair[1] - pair[0])
    runs = [[face for _, face in run] for _, run in groups]
    return listed([f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs])


def typed_rows(tables: Iterable[Table], stored: Mapping[str, Sequence[Any]]) -> dict[str, tuple[Any, ...]]:
    """Every table's records, from rows that were kept as JSON. Raises `msgspec.ValidationError`."""
    return {
        table.name: tuple(msgspec.convert(row, table.row) for row in stored.get(table.name, ()))
        for table in tables
    }
