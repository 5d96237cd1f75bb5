"""The one table reader: from a sheet as people keep it to a game's records."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.groups import doubtful_blanks, gather_repeats
from campaign_manager.exchange.headings import (
    ROLL,
    find_headings,
    heading_key,
    heading_problems,
    map_headings,
    with_roll_end,
)
from campaign_manager.exchange.sheets import Sheet, column_letter
from campaign_manager.games.common.cells import UNCALCULATED, BadCell, looks_like_date, quoted, tidy
from campaign_manager.games.common.tables import Table, TableProblem, Tables, parse_rows
from campaign_manager.games.common.words import listed
from campaign_manager.journal.records import Record

_FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|#{2,})|Err:\d{3}")
_KEPT_AS_TEXT = re.compile(r"'(?=[=+\-@]|\d+\W\d+$)(.*)|=\"([^\"]*)\"", re.DOTALL)
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum):?", re.IGNORECASE)
_TICKS = frozenset({"x", "×", "✓", "✔", "☑", "y", "yes", "true", "1"})
_CROSSES = frozenset({"", "-", "☐", "n", "no", "false", "0"})
_RULE = re.compile(r":?-{2,}:?")  # under the headings of a table written in Markdown
_REMARK = re.compile(r"[#*]\s|```|(?:notes?|source|(?:last )?updated|exported|generated)\b.", re.IGNORECASE)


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

    @property
    def filled(self) -> set[str]:
        """The fields that the sheet has a column for."""
        return set(self.layout.fields) - {""}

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
        filled = any(any(map(tidy, row)) for row in sheet.rows)
        message = f"No row has the headings of a {table.name} table: {titles}." if filled else "It is empty."
        return Reading(table, sheet, problems=(TableProblem(message),))
    width = max(len(layout.fields) if layout else 0, *map(len, sheet.rows), 0)
    headings = _padded(map(tidy, () if top is None else sheet.rows[top]), width)
    fields = tuple(_padded(layout.fields if layout else map_headings(table, headings), width))
    if top is not None and not layout:
        fields = with_roll_end(table, headings, fields, sheet.rows[top + 1 :])
    problems = [replace(each, row=top) for each in heading_problems(table, headings, fields)]
    if not all(problem.warning for problem in problems):
        return Reading(table, sheet, Layout(top, fields), (), tuple(problems))

    further = _further_columns(table, headings, fields)
    body = _body(table, sheet, top, headings, fields, problems)
    places = [[at for at, field in enumerate(fields) if field == column.field] for column in table.columns]
    joints = ["-" if table.dice and column.field == ROLL else "\n" for column in table.columns]
    grid: list[list[str]] = [[] for _ in sheet.rows]
    for index, (cells, part) in body.items():
        own = [j.join([cells[at] for at in ats if cells[at]]) for j, ats in zip(joints, places, strict=True)]
        if table.part:
            at = table.columns.index(table.column(table.part))
            own[at] = own[at] or part
        grid[index] = own + [cells[at] for at in further]
    problems += doubtful_blanks(table, grid)
    problems += _ticked_columns(table, fields, further, [cells for cells, _ in body.values()])
    gather_repeats(table, grid)
    rows, wrong = parse_rows(table, grid, list(further.values()), pack)
    spoilt = list(_column_problems(table, {at: cells for at, (cells, _) in body.items()}, headings, fields))
    explained = {(each.row, each.column) for each in spoilt if not each.warning}
    problems += spoilt + [each for each in wrong if (each.row, each.column) not in explained]
    if sheet.guessed_encoding:
        problems.append(_encoding_warning(sheet))
    problems.sort(key=lambda problem: problem.row or 0)
    return Reading(table, sheet, Layout(top, fields), tuple(rows), tuple(problems))


def _padded(cells: Iterable[str], width: int) -> list[str]:
    row = list(cells)
    return row + [""] * (width - len(row))


def unwrapped(cell: str) -> str:
    """Without the marks that keep a spreadsheet from treating text as a formula or a date."""
    cell = cell.strip()
    found = _KEPT_AS_TEXT.fullmatch(cell) if cell[:1] in ("'", "=") else None
    return (found[1] or found[2] or "") if found else cell


def _further_columns(table: Table, headings: Sequence[str], fields: Sequence[str]) -> dict[int, str]:
    further: dict[int, str] = {}
    for at, heading in enumerate(headings):
        if table.further and heading and not fields[at]:
            taken = heading in further.values()
            further[at] = f"{heading} ({column_letter(at)})" if taken else unwrapped(heading)
    return further


def _ticked_columns(
    table: Table, fields: Sequence[str], further: dict[int, str], body: Sequence[Sequence[str]]
) -> list[TableProblem]:
    """A club may tick a column for each house where a list belongs. Unnoticed, no ship would have a house."""
    lacking = [column.title for column in table.columns if column.names and column.field not in fields]
    marks = {heading: {cells[at].lower() for cells in body} - _CROSSES for at, heading in further.items()}
    ticked = [quoted(heading) for heading, found in marks.items() if found and found <= _TICKS]
    if not (lacking and ticked):
        return []
    message = (
        f"The ticks under {listed(ticked)} are kept as plain text, and mean nothing to the rules. "
        f"If they stand for {listed(lacking, 'or')}, list the names in one column with that heading."
    )
    return [TableProblem(message, warning=True)]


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
    # In a bare list of names, anything may be a name.
    wide = sum(column.required for column in table.columns) > 1 or sum(map(bool, fields)) > 1
    fenced = any(row and row[0].startswith("```") for row in sheet.rows[: top or 0])
    for index, row in enumerate(sheet.rows):
        cells = _padded(map(unwrapped, row), len(fields))
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and (subtitle := part_named(table, filled[0])):
            part = subtitle
        elif (
            all(map(_RULE.fullmatch, filled))
            or (top is not None and index <= top)
            or [cell.lower() for cell in cells] in repeats
        ):
            continue
        elif (wide or (fenced and filled == ["```"])) and (
            _TOTAL.fullmatch(filled[0]) or (len(filled) == 1 and _REMARK.match(filled[0]))
        ):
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
            why = f"A {table.name} table has no such column" if heading else "This column has no heading"
            yield TableProblem(f"{why}, so {quoted(text)} is left out.", index, title, warning=True)
            continue
        for text, index in firsts.items():
            if _FORMULA_ERROR.fullmatch(text):
                message = f"{quoted(text)} is a spreadsheet's error, not a value."
                yield TableProblem(message, index, title, warning=not field)
            elif text == UNCALCULATED:
                message = "This formula has no result yet. Open the file in a spreadsheet and save it."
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
