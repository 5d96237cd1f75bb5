"""The cells of an xlsx, xls or ods workbook, as text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time
from itertools import accumulate

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from campaign_manager.exchange import limits
from campaign_manager.exchange.merged import Merge, fill_down
from campaign_manager.games.common.cells import UNCALCULATED
from campaign_manager.journal.errors import BadInput

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[ />])([^<>]*)>")
_TAG_MARK = re.compile(rb"</|/>|<(?![!?])")
_ODS_REPEAT = re.compile(rb'-repeated="(\d{1,18})"')
_ODS_SPAN = re.compile(rb'rows-spanned="(\d{1,18})"')
_ERRORS_AS_TEXT = (
    (re.compile(rb'(<c [^<>]*)t="e"'), rb'\1t="str"'),
    (
        re.compile(rb'(<c r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'\1 t="str"><v>' + UNCALCULATED.encode() + b"</v></c>",
    ),
    (re.compile(rb'(?:office:string-value="" )?calcext:value-type="error"'), b""),
)


def read_workbook(data: bytes, name: str) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is not hidden, by the sheet's name."""
    ods_merges: dict[int, list[Merge]] = {}
    try:
        if data.startswith(b"PK"):
            _check_limits(data, name)
            ods_merges = _ods_merges(data)
            data = _with_errors_as_text(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for place, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                limits.check_extent(name, last_row + 1, last_column + 1)
                rows = sheet.to_python(skip_empty_area=False) if sheet.end else []
                merges = sheet.merged_cell_ranges or ods_merges.get(place) or []
                sheets[about.name] = fill_down([[_text(cell) for cell in row] for row in rows], merges)
    except PasswordError:
        raise BadInput(f"{name} is protected by a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise BadInput(f"{name} is damaged, or is not an xlsx or ods workbook.") from None
    return sheets


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        text = f"{cell:.15g}"
        # A true 1.125 must not be taken for a thousand with a mark in it.
        return text + "0" if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) else text
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    return cell.isoformat() if isinstance(cell, date | time) else str(cell)


def _with_errors_as_text(data: bytes) -> bytes:
    """The parser gives a failed or unworked formula as an empty cell, which would pass for a 0."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    changes = 0
    for member in (member for member in members if member.endswith(".xml")):
        for pattern, text in _ERRORS_AS_TEXT:
            members[member], count = pattern.subn(text, members[member])
            changes += count
    if not changes:
        return data
    rewritten = io.BytesIO()
    with zipfile.ZipFile(rewritten, "w") as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return rewritten.getvalue()


def _check_limits(data: bytes, name: str) -> None:
    """Measured first, because the parser sets aside room for every cell up to the farthest one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(name, sum(member.file_size for member in archive.infolist()), " when unpacked")
        for member in archive.namelist():
            if member.endswith((".xml", ".rels")):
                _check_markup(archive.read(member), name)
            if member == "content.xml":
                for _, rows, columns, _ in _ods_cells(archive.read(member)):
                    limits.check_extent(name, rows, columns)
            elif member.endswith(".xml") and (cells := _XLSX_CELL.findall(archive.read(member))):
                letters = max({column for column, _ in cells}, key=lambda column: (len(column), column))
                columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
                limits.check_extent(name, max(int(row) for _, row in cells), columns)


def _check_markup(content: bytes, name: str) -> None:
    if b"<!ENTITY" in content:
        raise BadInput(
            f"{name} defines XML entities, which are never expanded. Save it again as xlsx or ods."
        )
    steps = (-1 if b"/" in mark else 1 for mark in _TAG_MARK.findall(content))
    if max(accumulate(steps), default=0) > limits.MOST_LEVELS:
        raise BadInput(
            f"{name} nests its XML more than {limits.MOST_LEVELS} levels deep, the most that can be read."
        )


def _ods_merges(data: bytes) -> dict[int, list[Merge]]:
    """By the sheet's place. The parser tells only those of xlsx and xls."""
    merges: dict[int, list[Merge]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        content = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    for sheet, row, column, attributes in _ods_cells(content) if _ODS_SPAN.search(content) else ():
        if span := _ODS_SPAN.search(attributes):
            merges.setdefault(sheet, []).append(((row - 1, column - 1), (row + int(span[1]) - 2, column - 1)))
    return merges


def _ods_cells(content: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """Each cell with a value: its sheet's place, its row and column from 1, and its attributes."""
    sheet, rows, columns = -1, 0, 0
    for tag, attributes in _ODS_TAG.findall(content):
        repeat = _ODS_REPEAT.search(attributes)
        count = int(repeat[1]) if repeat else 1
        if tag == b"table":
            sheet, rows = sheet + 1, 0
        elif tag == b"table-row":
            rows, columns = rows + count, 0
        else:
            columns += count
            if b"office:value-type" in attributes:
                yield sheet, rows, columns, attributes
