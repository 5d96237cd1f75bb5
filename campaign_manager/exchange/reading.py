"""The one table reader: from a sheet as people keep it to a game's records."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.data_rows import data_rows, padded
from campaign_manager.exchange.data_rows import part_named as part_named  # Released name
from campaign_manager.exchange.data_rows import unwrapped as unwrapped  # Released name
from campaign_manager.exchange.groups import doubtful_blanks, gather_repeats
from campaign_manager.exchange.headings import (
    find_headings,
    heading_problems,
    is_derived,
    map_headings,
    with_guesses,
    with_roll_end,
)
from campaign_manager.exchange.joining import cell_reader, ticked_places
from campaign_manager.exchange.owners import holds_ticks, is_tick, ticked_owners
from campaign_manager.exchange.sheets import Sheet, column_letter
from campaign_manager.games.common.cells import (
    UNCALCULATED,
    looks_like_date,
    quoted,
    tidy,
)
from campaign_manager.games.common.tables import Table, TableProblem, Tables, parse_rows
from campaign_manager.games.common.words import listed
from campaign_manager.journal.records import Record
from campaign_manager.progress import reporting

_FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|#{2,})|Err:\d{3}")


class Layout(Record):
    heading_row: int | None = None  # an index into the sheet's rows; None where it has no headings
    fields: tuple[str, ...] = ()  # for each column of the sheet, the field that it fills, or ""


class Reading(Record):
    """One sheet read as one table. A problem's `row` is an index into the sheet's rows."""

    table: Table
    sheet: Sheet
    layout: Layout = Layout()
    rows: tuple[Any, ...] = ()  # the records of the rows that could be read
    problems: tuple[TableProblem, ...] = ()
    places: tuple[int, ...] = ()  # the index of each record's row in the sheet, if all could be read
    owned: bool = False  # whether the sheet's name or its subtitles said whose the rows are

    @property
    def filled(self) -> set[str]:
        """The fields that the sheet has a column for."""
        return {*self.layout.fields, self.table.owner if self.owned else ""} - {""}

    @property
    def errors(self) -> list[str]:
        return [self.describe(problem) for problem in self.problems if not problem.warning]

    @property
    def warnings(self) -> list[str]:
        return [self.describe(problem) for problem in self.problems if problem.warning]

    def describe(self, problem: TableProblem) -> str:
        row = "" if problem.row is None else f", row {problem.row + 1}"
        column = f", column {problem.column}" if problem.column else ""
        return f"{self.sheet.place}{row}{column}: {problem.sentence}"


def read_sheet(
    table: Table, sheet: Sheet, pack: Tables | None = None, layout: Layout | None = None
) -> Reading:
    """Never raises: what is wrong is in the result. Without a layout, it goes by the headings."""
    top = layout.heading_row if layout else find_headings(table, sheet.rows)
    if top is None and not layout:
        titles = listed([column.title for column in table.columns if column.required])
        message = (
            "It is empty."
            if sheet.is_empty
            else f"No row has the headings of a {table.name} table: {titles}."
        )
        return Reading(table, sheet, problems=(TableProblem(message),))
    width = max(len(layout.fields) if layout else 0, *map(len, sheet.rows), 0)
    headings = padded(map(tidy, () if top is None else sheet.rows[top]), width)
    fields = tuple(padded(layout.fields if layout else map_headings(table, headings), width))
    if top is not None and not layout:
        below = sheet.rows[top + 1 :]
        fields = with_guesses(table, headings, with_roll_end(table, headings, fields, below), below)
        fields = ticked_owners(table, headings, fields, below, pack)
    problems = [replace(each, row=top) for each in heading_problems(table, headings, fields)]
    if not all(problem.warning for problem in problems):
        return Reading(table, sheet, Layout(top, fields), (), tuple(problems))

    further = _further_columns(table, headings, fields)
    body = data_rows(table, sheet, top, fields, headings, pack, problems)
    columns = [[row.cells[at] for row in body.values()] for at in range(width)]
    readers = [cell_reader(table, column, headings, fields, columns, pack) for column in table.columns]
    grid: list[list[str]] = [[] for _ in sheet.rows]
    for index, row in reporting(body.items()):
        above = {table.part: row.part, table.owner: row.owner}
        own = [
            read(row.cells) or above.get(c.field, "") for c, read in zip(table.columns, readers, strict=True)
        ]
        grid[index] = own + [row.cells[at] for at in further]
    owners = list(dict.fromkeys(row.owner for row in body.values() if row.owner))
    problems += doubtful_blanks(table, grid) if fields.count(table.owner) < 2 else ()
    problems += _how_it_was_read(table, headings, fields, further, columns, owners)
    gather_repeats(table, grid)
    rows, wrong = parse_rows(table, grid, list(further.values()), pack)
    spoilt = list(_column_problems(table, {at: row.cells for at, row in body.items()}, headings, fields))
    explained = {(each.row, each.field) for each in spoilt if not each.warning}
    problems += spoilt + [each for each in wrong if (each.row, each.field) not in explained]
    if sheet.guessed_encoding:
        problems.append(_encoding_warning(sheet))
    problems.sort(key=lambda problem: problem.row or 0)
    places = tuple(index for index, cells in enumerate(grid) if any(map(tidy, cells)))
    places = places if len(places) == len(rows) else ()
    return Reading(table, sheet, Layout(top, fields), tuple(rows), tuple(problems), places, bool(owners))


def _further_columns(table: Table, headings: Sequence[str], fields: Sequence[str]) -> dict[int, str]:
    further: dict[int, str] = {}
    for at, heading in enumerate(headings):
        if table.further and heading and not fields[at] and not is_derived(table, heading):
            taken = heading in further.values()
            further[at] = f"{heading} ({column_letter(at)})" if taken else unwrapped(heading)
    return further


def _how_it_was_read(
    table: Table,
    headings: Sequence[str],
    fields: Sequence[str],
    further: dict[int, str],
    columns: Sequence[Sequence[str]],
    owners: Sequence[str],
) -> Iterator[TableProblem]:
    """A notice of each choice that the reader made, and that the sheet's keeper might not expect."""
    notices = []
    whose = table.column(table.owner).title if table.owner else ""
    if owners:
        notices.append(
            f"With no {whose} column, the rows are taken to belong to {listed(map(quoted, owners))}."
        )
    if ticked := ticked_places(table, headings, fields, columns):
        notices.append(
            f"The ticks under {listed(quoted(headings[at]) for at in ticked)} are read as {whose}."
        )
        rows = zip(*(columns[at] for at in ticked), strict=True)
        if table.column(table.owner).many and not all(any(map(is_tick, row)) for row in rows):
            notices.append("A row without a tick is open to all.")
    kept = {at: quoted(heading) for at, heading in further.items() if any(columns[at])}
    lacking = [c.title for c in table.columns if c.many and c.names and c.field not in fields]
    if kept and table.people:
        notices.append(f"Kept as private details, which change no standing: {listed(kept.values())}.")
    elif lacking and (ticks := [heading for at, heading in kept.items() if holds_ticks(columns[at])]):
        notices.append(
            f"The ticks under {listed(ticks)} are kept as plain text, and mean nothing to the rules. "
            f"If they stand for {listed(lacking, 'or')}, list the names in one column with that heading."
        )
    for heading, field, cells in zip(headings, fields, columns, strict=True):
        if field and (doubt := table.column(field).doubt):
            notices.append(doubt(heading, cells))
    return (TableProblem(notice, warning=True) for notice in notices if notice)


def _column_problems(
    table: Table, body: dict[int, list[str]], headings: Sequence[str], fields: Sequence[str]
) -> Iterator[TableProblem]:
    """What no cell's parser sees: columns left out, and what a spreadsheet did to free text."""
    for at, (heading, field) in enumerate(zip(headings, fields, strict=True)):
        if not field and (is_derived(table, heading) or (heading and table.classify)):
            continue
        firsts: dict[str, int] = {}
        for index, cells in body.items():
            firsts.setdefault(cells[at], index)
        firsts.pop("", None)
        title = table.column(field).title if field else heading or column_letter(at)
        if firsts and not field and not (heading and table.further):
            text, index = next(iter(firsts.items()))
            why = f"A {table.name} table has no such column" if heading else "This column has no heading"
            yield TableProblem(f"{why}, so {quoted(text)} is left out.", index, title, warning=True)
            continue
        for text, index in firsts.items():
            if _FORMULA_ERROR.fullmatch(text):
                message = f"{quoted(text)} is a spreadsheet's error, not a value."
                yield TableProblem(message, index, title, warning=not field, field=field)
            elif text == UNCALCULATED:
                message = "This formula has no result yet. Open the file in a spreadsheet and save it."
                yield TableProblem(message, index, title, warning=not field, field=field)
            elif "\ufffd" in text:
                yield TableProblem(
                    f"{quoted(text)} has lost a letter.", index, title, warning=True, field=field
                )
        if not (field or table.people) and not re.search(
            "date|added|updated|created|changed", heading.lower()
        ):
            for text, index in firsts.items():
                if looks_like_date(text) and not re.fullmatch(r"\d\d?([-/])\d\d?\1\d\d?", text):
                    message = f"{quoted(text)} looks like a date. If it was a range, type it again as text."
                    yield TableProblem(message, index, title, warning=True)
                    break


def _encoding_warning(sheet: Sheet) -> TableProblem:
    sample = next((cell for row in sheet.rows for cell in row if not cell.isascii()), "")
    message = (
        f"The file is not in UTF-8 and was read as {sheet.guessed_encoding}. "
        f"If {quoted(sample)} looks wrong, save it as CSV UTF-8."
    )
    return TableProblem(message, warning=True)
