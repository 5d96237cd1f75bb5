"""The members' private details as a sheet, with a column for each heading. It imports as players again."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign_manager.exchange.writing import OutSheet
from campaign_manager.games.common.members import MemberRow, SetDetails
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.errors import BadInput


def detail_headings(rows: Sequence[MemberRow]) -> list[str]:
    """Each heading once, in its first spelling."""
    headings: dict[str, str] = {}
    for heading in (
        heading for row in sorted(rows, key=lambda row: -len(row.details)) for heading in row.details
    ):
        headings.setdefault(normalised(heading), heading)
    return list(headings.values())


def detail_cells(row: MemberRow, headings: Sequence[str]) -> list[str]:
    own = {normalised(heading): text for heading, text in row.details.items()}
    return [own.get(normalised(heading), "") for heading in headings]


def members_sheet(rows: Sequence[Any]) -> OutSheet:
    headings = detail_headings(rows)
    cells = [[row.player, row.notes, *detail_cells(row, headings)] for row in rows]
    return OutSheet("Members", ["Name", "Notes", *headings], cells)


class MemberSheet:
    """The details while they are being edited. Its first two columns are the name and the notes."""

    def __init__(self, members: Sequence[MemberRow]) -> None:
        self._members, sheet = members, members_sheet(members)
        self.headings = list(sheet.headings)
        self.rows = [list(map(str, row)) for row in sheet.rows]

    def write(self, cells: Mapping[tuple[int, int], str]) -> None:
        """By row and column. Names stay as they are, so rows pasted with them must be in the same order."""
        for (row, column), text in cells.items():
            if row >= len(self.rows):
                raise BadInput("There are more rows than members. File > Import adds new ones.")
            if column == 0 and text and normalised(text) != normalised(self.rows[row][0]):
                raise BadInput(f"Row {row + 1} is {self.rows[row][0]}'s. File > Import matches rows by name.")
        for (row, column), text in cells.items():
            if column:
                self.rows[row][column] = text.strip()

    def name_column(self, column: int, heading: str) -> None:
        """Renames a column or, one past the last, adds it. No heading removes it."""
        self.headings[column : column + 1] = [heading] if heading else []
        for row in self.rows:
            row[column : column + 1] = (row[column : column + 1] or [""]) if heading else []

    def actions(self) -> list[SetDetails]:
        """Only what differs, so that what another window changed meanwhile is kept."""
        actions = []
        for member, (_, notes, *cells) in zip(self._members, self.rows, strict=True):
            old = {normalised(heading): text for heading, text in member.details.items()}
            new = {
                h: cell
                for h, cell in zip(self.headings[2:], cells, strict=True)
                if cell != old.get(normalised(h), "")
            }
            gone = {
                heading: ""
                for heading in member.details
                if normalised(heading) not in map(normalised, self.headings[2:])
            }
            if new or gone or notes != member.notes:
                actions.append(
                    SetDetails(member.player_id, None if notes == member.notes else notes, gone | new)
                )
        return actions
