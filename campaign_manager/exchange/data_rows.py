"""Which rows of a sheet hold data, as against its titles, subtitles, totals and remarks."""

import re
from collections.abc import Iterable, Iterator, Sequence

from campaign_manager.exchange.headings import (
    heading_key,
    is_derived,
)
from campaign_manager.exchange.owners import known_owner
from campaign_manager.exchange.row_labels import (
    is_average,
    is_group,
    is_head_count,
    is_nobody,
    is_remark,
    is_total,
)
from campaign_manager.exchange.sheets import Sheet
from campaign_manager.games.common.cells import (
    BadCell,
    name_key,
    quoted,
    tidy,
    unemphasised,
)
from campaign_manager.games.common.reporting import is_bye
from campaign_manager.games.common.tables import Table, TableProblem, Tables
from campaign_manager.journal.records import Record

_KEPT_AS_TEXT = re.compile(r"'(?=[=+\-@]|\d+\W\d+$)(.*)|=\"([^\"]*)\"", re.DOTALL)
_RULE = re.compile(r":?-{2,}:?")  # under the headings of a table written in Markdown


def padded(cells: Iterable[str], width: int) -> list[str]:
    row = list(cells)
    return row + [""] * (width - len(row))


def unwrapped(cell: str) -> str:
    """Without the marks that keep a spreadsheet from treating text as a formula or a date."""
    cell = cell.strip()
    found = _KEPT_AS_TEXT.fullmatch(cell) if cell[:1] in ("'", "=") else None
    return (found[1] or found[2] or "") if found else cell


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


class DataRow(Record):
    """A row that holds data, and what the titles above it say of it."""

    cells: list[str]
    part: str
    owner: str


def data_rows(
    table: Table,
    sheet: Sheet,
    top: int | None,
    fields: Sequence[str],
    headings: Sequence[str],
    pack: Tables | None,
    problems: list[TableProblem],
) -> dict[int, DataRow]:
    """The rows that hold data, by their index. Each that is left out adds a notice to `problems`."""
    body = {}
    part, owner = part_named(table, sheet.name), sheet.owner
    titles = [table.column(field).title if field else "" for field in fields]
    repeats = [[text.lower() for text in row] for row in (headings, titles)]
    # In a bare list of names, anything may be a name.
    wide = sum(column.required for column in table.columns) > 1 or sum(map(bool, fields)) > 1
    fenced = any(row and row[0].startswith("```") for row in sheet.rows[: top or 0])
    known = {name_key(getattr(row, table.key)) for row in (pack or {}).get(table.name, ()) if table.key}
    names = [at for at, field in enumerate(fields) if field and field == table.key]
    worth_reading = [
        at for at, heading in enumerate(headings) if fields[at] or not is_derived(table, heading)
    ]
    subtitles = _subtitles(table, sheet, top, fields)
    for index, row in enumerate(sheet.rows):
        cells = padded((unemphasised(unwrapped(cell)) for cell in row), len(fields))
        filled = [cell for cell in cells if cell]
        name = " ".join(cells[at] for at in names).strip()
        familiar, alone = bool(known) and name_key(name) in known, len(filled) == 1
        if alone and (subtitle := part_named(table, filled[0])):
            part = subtitle
        elif (
            alone
            and wide
            and not familiar
            and (subtitle := known_owner(table, filled[0], pack) or subtitles.get(index, ""))
        ):
            owner = "" if table.owner in fields else subtitle
            problems.append(
                TableProblem(f"{quoted(filled[0])} is taken for a subtitle.", index, warning=True)
            )
        elif (
            all(map(_RULE.fullmatch, filled))
            or (top is not None and index <= top)
            or [cell.lower() for cell in cells] in repeats
        ):
            continue
        elif not familiar and (
            taken_for := _no_data(table, name, filled, wide=wide or (fenced and filled == ["```"]))
        ):
            message = f"{quoted(name or filled[0])} is taken for {taken_for}, and left out."
            problems.append(TableProblem(message, index, warning=True))
        elif any(cells[at] for at in worth_reading):
            # A merged cell has its text in the first row only.
            if table.part and table.part in fields:
                part = part_named(table, cells[fields.index(table.part)]) or part
            read = any(cell for cell, field in zip(cells, fields, strict=True) if field)
            body[index] = DataRow(cells, part if read else "", owner if read else "")
        elif not filled[0].rstrip(".").isdigit():  # places are often numbered before anyone fills them
            problems.append(TableProblem(f"{quoted(filled[0])} is taken for a title.", index, warning=True))
    if table.people and names:
        problems += _bare_names(body, names, known)
    return body


def _subtitles(table: Table, sheet: Sheet, top: int | None, fields: Sequence[str]) -> dict[int, str]:
    """By row, the lone cells that divide the whole of a list into runs, where no column gives its owners."""
    if top is None or not table.owner or table.owner in fields or not table.column(table.owner).many:
        return {}
    rows = ((index, list(filter(None, row))) for index, row in enumerate(sheet.rows) if index > top)
    filled = {index: cells for index, cells in rows if cells}
    shape = "".join("t" if len(cells) == 1 else "r" for cells in filled.values())
    lone = {
        index: unemphasised(tidy(cells[0])).rstrip(":") for index, cells in filled.items() if len(cells) == 1
    }
    return lone if re.fullmatch("(?:tr+){2,}", shape) and not any(map(is_group, lone.values())) else {}


def _no_data(table: Table, name: str, filled: Sequence[str], *, wide: bool) -> str:
    """What a row is taken for, if it is not one of the table's."""
    alone = len(filled) == 1
    if wide and (is_total(filled[0]) or is_total(name) or (alone and is_remark(filled[0]))):
        return "a total or a remark"
    # In a bare list "Total" may be a nickname, but not beside figures alone.
    sums = len(filled) > 1 and is_total(name) and not any(map(str.isalpha, "".join(filled[1:])))
    if table.people and (is_average(name) or sums or (alone and is_head_count(filled[0]))):
        return "a total or a remark"
    # Where players are not the key, as in a list of factions, a bye has no name at all.
    if table.people and (is_nobody(name) if name else any(map(is_bye, filled))):
        return "an empty place"
    if (table.people or (wide and alone)) and is_group(name or filled[0], alone=alone):
        return "the title of a group" if name or alone else ""
    return ""


def _bare_names(body: dict[int, DataRow], names: Sequence[int], known: set[str]) -> Iterator[TableProblem]:
    """Among full rows, one with only a name may be a newcomer, or a title that no list of words foresees."""
    others = {index: sum(map(bool, row.cells)) - len(names) for index, row in body.items()}
    mostly_full = sum(count > 1 for count in others.values()) > len(others) / 2
    for index, row in body.items():
        name = " ".join(row.cells[at] for at in names).strip()
        if name and others[index] <= 0 and (mostly_full or is_total(name)) and name_key(name) not in known:
            message = f"{quoted(name)} has nothing but a name, and is taken for a player."
            yield TableProblem(f"{message} If it is a title, clear the cell.", index, warning=True)
