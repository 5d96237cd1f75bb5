"""Sheets written as CSV or xlsx. Text stays text: nothing becomes a formula, a link or a date."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from campaign_manager.files import replacing
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record
from campaign_manager.progress import reporting

Cell = str | int | float | datetime

_LONGEST_TAB = 31
_LONGEST_CELL = 32_767
_WIDEST = 60
_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_TAKEN_FOR_A_DATE = re.compile(r"\d+[-/]\d+")


class OutSheet(Record):
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def write_sheets(path: Path, sheets: Sequence[OutSheet]) -> None:
    """As the path's suffix says. A CSV file holds one sheet."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        data = _workbook(sheets)
    elif suffix == ".csv" and len(sheets) == 1:
        # Without the mark, Excel reads the file in the system's old code page.
        data = delimited([sheets[0].headings, *sheets[0].rows]).encode("utf-8-sig")
    else:
        raise BadInput(f"{path.name} must end in {'.csv or ' if len(sheets) == 1 else ''}.xlsx.")
    with replacing(path) as draft:
        draft.write_bytes(data)


def delimited(rows: Sequence[Sequence[Cell]], separator: str = ",") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\r\n" if separator == "," else "\n")
    writer.writerows([_guarded(cell) for cell in row] for row in reporting(rows))
    return text.getvalue()


def _guarded(cell: Cell) -> Cell:
    """The apostrophe is a spreadsheet's own mark for text. The reader takes it off again."""
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    if not isinstance(cell, str) or re.fullmatch(r"[-+]?\d+", cell):
        return cell
    return f"'{cell}" if cell.startswith(_FORMULA_START) or _TAKEN_FOR_A_DATE.fullmatch(cell) else cell


def _workbook(sheets: Sequence[OutSheet]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    # Row by row, so that the time goes where it can be watched and not into closing the book.
    with xlsxwriter.Workbook(data, {"constant_memory": True}) as book:
        for sheet in sheets:
            _fill(book, book.add_worksheet(_tab_name(sheet.name)), sheet)
    return data.getvalue()


def _tab_name(name: str) -> str:
    tab = re.sub(r"[\[\]:*?/\\']", " ", name)[:_LONGEST_TAB]
    # Excel keeps this name for its own list of changes.
    return f"{tab.strip()} of play" if tab.strip().casefold() == "history" else tab


def _fill(book: Any, tab: Any, sheet: OutSheet) -> None:
    bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E9EAFC"})
    text, time = book.add_format({"num_format": "@"}), book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
    tab.freeze_panes(1, 0)
    for column, heading in enumerate(sheet.headings):
        cells = [row[column] for row in sheet.rows]
        width = min(_WIDEST, max(len(str(cell)) for cell in (heading, *cells[:200])) + 2)
        # In a column formatted as text, a range such as 1-10 typed later is not turned into a date.
        wordy = all(isinstance(cell, str) for cell in cells)
        tab.set_column(column, column, width, text if wordy else None)
        _write_text(tab, 0, column, heading, bold)
    for row, own in enumerate(reporting(sheet.rows), 1):
        for column, cell in enumerate(own):
            if isinstance(cell, datetime):
                tab.write_datetime(row, column, cell, time)
            elif not isinstance(cell, str):
                tab.write_number(row, column, cell)
            elif cell:
                _write_text(tab, row, column, cell, text)


def _write_text(tab: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # which the library would store as its own markup
        text += " "
    tab.write_string(row, column, text[:_LONGEST_CELL], style)
