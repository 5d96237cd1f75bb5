"""The one table reader: from a sheet as people keep it to a game's records."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.headings import (
    find_headings,
    heading_key,
    heading_problems,
    knows_headings,
    map_headings,
    missing_columns,
)
from campaign_manager.exchange.sheets import Sheet, column_letter, read_sheets
from campaign_manager.games.common.cells import BadCell, listed, looks_like_date, quoted, tidy
from campaign_manager.games.common.tables import Table, TableProblem, parse_rows
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

MOST_LISTED = 20

_FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|#{2,})")
_KEPT_AS_TEXT = re.compile(r"'(?=[=+\-@]|\d+\W\d+$)(.*)|=\"([^\"]*)\"", re.DOTALL)
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum):?", re.IGNORECASE)
_REMARK = re.compile(r"[#*]\s|(?:notes?|source|updated|exported|generated|last updated)\b.", re.IGNORECASE)


class Reading(Record):
    """One sheet read as one table. A problem's `row` is an index into the sheet's rows."""

    table: Table
    sheet: Sheet
    heading_row: int | None = None
    fields: tuple[str, ...] = ()  # for each column of the sheet, the field that it fills, or ""
    rows: tuple[Any, ...] = ()  # the records of the rows that could be read
    problems: tuple[TableProblem, ...] = ()

    @property
    def filled(self) -> set[str]:
        """The fields that the sheet has a column for."""
        return set(self.fields) - {""}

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


def refuse(errors: Sequence[str]) -> None:
    """Raises one `BadInput` for all of them, if there are any."""
    if errors:
        more = [f"… and {len(errors) - MOST_LISTED:,} more."] if len(errors) > MOST_LISTED else []
        raise BadInput("\n".join([*errors[:MOST_LISTED], *more]))


def read_sheet(table: Table, sheet: Sheet, fields: Sequence[str] | None = None) -> Reading:
    """Never raises: what is wrong is in the result. `fields` overrides the mapping of the columns."""
    top = find_headings(table, sheet.rows)
    if top is None and fields is None:
        titles = listed([column.title for column in table.columns if column.required])
        filled = any(any(map(tidy, row)) for row in sheet.rows)
        message = f"No row has the headings of a {table.name} table: {titles}." if filled else "It is empty."
        return Reading(table, sheet, problems=(TableProblem(message),))
    width = max(len(fields or ()), *map(len, sheet.rows), 0)
    headings = _padded(map(tidy, () if top is None else sheet.rows[top]), width)
    fields = tuple(_padded(map_headings(table, headings) if fields is None else fields, width))
    problems = [replace(each, row=top) for each in heading_problems(table, headings, fields)]
    if not all(problem.warning for problem in problems):
        return Reading(table, sheet, top, fields, (), tuple(problems))

    further = _further_columns(table, headings, fields)
    body = _body(table, sheet, top, headings, fields, problems)
    places = [[at for at, field in enumerate(fields) if field == column.field] for column in table.columns]
    grid: list[list[str]] = [[] for _ in sheet.rows]
    for index, (cells, part) in body.items():
        own = ["\n".join([cells[at] for at in ats if cells[at]]) for ats in places]
        if table.part:
            at = table.columns.index(table.column(table.part))
            own[at] = own[at] or part
        grid[index] = own + [cells[at] for at in further]
    rows, wrong = parse_rows(table, grid, list(further.values()))
    problems += wrong
    problems += _column_problems(
        table, {index: cells for index, (cells, _) in body.items()}, headings, fields
    )
    if sheet.guessed_encoding:
        problems.append(_encoding_warning(sheet))
    problems.sort(key=lambda problem: problem.row or 0)
    return Reading(table, sheet, top, fields, tuple(rows), tuple(problems))


def _padded(cells: Iterable[str], width: int) -> list[str]:
    row = list(cells)
    return row + [""] * (width - len(row))


def _unwrapped(cell: str) -> str:
    """Without the marks that keep a spreadsheet from treating text as a formula or a date."""
    cell = cell.strip()
    found = _KEPT_AS_TEXT.fullmatch(cell) if cell[:1] in ("'", "=") else None
    return (found[1] or found[2] or "") if found else cell


def _further_columns(table: Table, headings: Sequence[str], fields: Sequence[str]) -> dict[int, str]:
    further: dict[int, str] = {}
    for at, heading in enumerate(headings):
        if table.further and heading and not fields[at]:
            taken = heading in further.values()
            further[at] = f"{heading} ({column_letter(at)})" if taken else _unwrapped(heading)
    return further


def part_named(table: Table, text: str) -> str:
    """The part that a sheet's name or a subtitle stands for, such as "Minor Resources", or ""."""
    if not table.part:
        return ""
    own = {heading_key(table.name), "table"}
    words = [word for word in re.findall(r"[^\W_]+", text[:100]) if heading_key(word) not in own]
    try:
        return str(table.column(table.part).parse(" ".join(words)))
    except BadCell:
        return ""


def _body(
    table: Table,
    sheet: Sheet,
    top: int | None,
    headings: Sequence[str],
    fields: Sequence[str],
    problems: list[TableProblem],
) -> dict[int, tuple[list[str], str]]:
    """The rows that hold data, each with the part of the table that it stands under."""
    body = {}
    part = part_named(table, sheet.name)
    titles = [table.column(field).title if field else "" for field in fields]
    repeats = [[text.lower() for text in row] for row in (headings, titles)]
    needs_more = sum(column.required for column in table.columns) > 1
    for index, row in enumerate(sheet.rows):
        cells = _padded(map(_unwrapped, row), len(fields))
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and (subtitle := part_named(table, filled[0])):
            part = subtitle
        elif not filled or (top is not None and index <= top) or [c.lower() for c in cells] in repeats:
            continue
        elif needs_more and (_TOTAL.fullmatch(filled[0]) or (len(filled) == 1 and _REMARK.match(filled[0]))):
            message = f"{quoted(filled[0])} is taken for a total or a remark, and left out."
            problems.append(TableProblem(message, index, warning=True))
        else:
            # A merged cell has its text in the first row only.
            if table.part and table.part in fields:
                part = part_named(table, cells[fields.index(table.part)]) or part
            body[index] = cells, part if any(c for c, f in zip(cells, fields, strict=True) if f) else ""
    return body


def _column_problems(
    table: Table, body: dict[int, list[str]], headings: Sequence[str], fields: Sequence[str]
) -> Iterator[TableProblem]:
    """What no cell's parser sees: columns left out, and what a spreadsheet did to free text."""
    for at, (heading, field) in enumerate(zip(headings, fields, strict=True)):
        firsts: dict[str, int] = {}
        for index, cells in body.items():
            firsts.setdefault(cells[at], index)
        firsts.pop("", None)
        title = table.column(field).title if field else heading or column_letter(at)
        if firsts and not field and not (heading and table.further):
            text, index = next(iter(firsts.items()))
            why = f"is no column of a {table.name} table" if heading else "has no heading"
            yield TableProblem(
                f"This column {why}, so {quoted(text)} is left out.", index, title, warning=True
            )
            continue
        for text, index in firsts.items():
            if _FORMULA_ERROR.fullmatch(text):
                message = f"{quoted(text)} is a spreadsheet's error, not a value."
                yield TableProblem(message, index, title, warning=not field)
            elif "\ufffd" in text:
                yield TableProblem(f"{quoted(text)} has lost a letter.", index, title, warning=True)
        if not field and not re.search("date|added|updated|created|changed", heading.lower()):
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


def is_named_for(table: Table, name: str) -> bool:
    """Whether a sheet or file is called after the table: "Ships", "ship list", "Club - Ships", "Minor"."""
    names = {heading_key(each) for each in (table.name, table.title, *table.other_names)}
    words = {heading_key(word) for word in (name, *re.findall(r"[^\W\d_]+", name))}
    return bool(names & words or part_named(table, name))


def fits(table: Table, sheet: Sheet) -> int:
    """How many of the table's columns the sheet has, or 0 if it lacks a required one."""
    top = find_headings(table, sheet.rows)
    fields = () if top is None else map_headings(table, sheet.rows[top])
    return 0 if missing_columns(table, fields) else len(set(fields) - {""})


def read_together(table: Table, sheets: Sequence[Sheet]) -> list[Reading]:
    """Several sheets are one table only where each holds other parts of it, such as a tier each."""
    readings = [read_sheet(table, sheet) for sheet in sheets]
    parts = [
        part
        for each in readings
        for part in {getattr(row, table.part, "") for row in each.rows} or {each.sheet.place}
    ]
    if len(sheets) > 1 and (not table.part or len(parts) > len(set(parts))):
        places = listed([quoted(sheet.place) for sheet in sheets])
        raise BadInput(f"{places} could each be the {table.name} table. Call just one of them {table.title}.")
    return readings


def likeliest(table: Table, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those that are called after the table and have its columns, or that come nearest to it."""

    def merit(sheet: Sheet) -> tuple[bool, bool, bool, bool]:
        has_headings = find_headings(table, sheet.rows) is not None
        exact = heading_key(sheet.name) == heading_key(table.name) or bool(part_named(table, sheet.name))
        return has_headings and exact, bool(fits(table, sheet)), is_named_for(table, sheet.name), has_headings

    merits = [merit(sheet) for sheet in sheets]
    best = [sheet for sheet, own in zip(sheets, merits, strict=True) if own == max(merits)]
    return best if best and any(max(merits)[:2]) else best[:1]


class Imported(Record):
    rows: tuple[Any, ...]
    fields: frozenset[str]  # those that the file has a column for, for `merge_rows`
    notices: tuple[str, ...] = ()


def read_table(table: Table, path: Path) -> Imported:
    """One table from a file, all or nothing. Raises `BadInput` with every problem's place and cause."""
    readings = read_together(table, likeliest(table, read_sheets(path, knows_headings([table]))))
    refuse([error for reading in readings for error in reading.errors])
    rows = tuple(row for reading in readings for row in reading.rows)
    if not rows:
        raise BadInput(f"{path.name} has no rows under its headings.")
    fields = frozenset(field for reading in readings for field in reading.filled)
    return Imported(rows, fields, tuple(warning for reading in readings for warning in reading.warnings))
