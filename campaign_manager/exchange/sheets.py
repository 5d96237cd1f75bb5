"""A spreadsheet file of any kind, opened as sheets of text."""

import os
from collections.abc import Sequence
from pathlib import Path

from campaign_manager.exchange import limits
from campaign_manager.exchange.decoding import decode
from campaign_manager.exchange.delimited import IsHeading, read_delimited
from campaign_manager.games.common.cells import tidy
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(Record):
    name: str  # its tab, or the file's name without the suffix
    place: str  # how a message names it
    rows: Sequence[Sequence[str]]
    guessed_encoding: str = ""
    owner: str = ""  # whose its rows are, such as a house, where no column says
    block: bool = False  # one of several tables that shared a sheet

    @property
    def is_empty(self) -> bool:
        return not any(any(map(tidy, row)) for row in self.rows)


def read_sheets(path: Path, is_heading: IsHeading | None = None) -> list[Sheet]:
    """The file's kind is told from its content, since a suffix is often wrong."""
    if os.path.isdir(path):  # noqa: PTH112 (Path's own test may raise)
        raise BadInput(f"{path} is a folder. Choose one table in it.")
    data = limits.read_within_limit(path, path.name)
    if data.startswith(_WORKBOOK_STARTS):
        from campaign_manager.exchange.workbooks import read_workbook

        tabs = read_workbook(data, path.name)
        return [Sheet(tab, f"{path.name}, sheet {tab}", rows) for tab, rows in tabs.items()]
    text, guess = decode(data, path.name)
    return [Sheet(path.stem, path.name, read_delimited(text, path.name, is_heading), guess)]


def cell_at(row: Sequence[str], column: int) -> str:
    """A row ends at its last filled cell, so one beyond that is empty."""
    return row[column] if column < len(row) else ""


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def pasted_sheet(text: str, is_heading: IsHeading | None = None) -> Sheet:
    name = "The pasted text"
    limits.check_size(name, len(text))
    return Sheet("Pasted", name, read_delimited(text, name, is_heading))
