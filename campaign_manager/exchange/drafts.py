"""A pack while it is being edited: cells of text, which may be wrong for a while."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.cells import BadCell, name_key, tidy
from campaign_manager.games.common.editing import HeldPack, PackEdit, Renaming, is_invented, still_invented
from campaign_manager.games.common.tables import (
    Column,
    Table,
    TableProblem,
    format_rows,
    parse_rows,
    part_name,
    parts_of,
)
from campaign_manager.journal.records import Record


def mended(table: Table, problem: TableProblem, text: str) -> str:
    """The problem's cell with its suggestion taken, or nothing. In a list it replaces one name."""
    if not (problem.suggestion and problem.field):
        return ""
    if not table.column(problem.field).many:
        return problem.suggestion
    return text.replace(problem.slip, problem.suggestion) if problem.slip and problem.slip in text else ""


class Line(Record):
    cells: tuple[str, ...]  # the table's columns, then the further ones
    known_as: str = ""  # the name by which the other tables know this row


class Content(Record):
    further: tuple[str, ...]
    lines: tuple[Line, ...]


class Page:
    """One table, or one part of a dice table. `rows` and `problems` are as of the draft's last check."""

    def __init__(self, table: Table, part: str, rows: Sequence[Any]) -> None:
        self.table, self.part = table, part
        self.title = part_name(table, part).capitalize() if part else table.title
        self.rows: Sequence[Any] = rows
        self.problems: list[TableProblem] = []
        self.content = self.loaded = self.content_of(rows)
        self._known: dict[tuple[str, ...], dict[tuple[str, ...], Any]] = {
            self.content.further: {
                line.cells: row for line, row in zip(self.content.lines, rows, strict=True)
            }
        }

    @property
    def headings(self) -> list[str]:
        return [*(column.title for column in self.table.columns), *self.content.further]

    def place_of(self, field: str) -> int:
        """The index of that field's column, or -1."""
        return next((at for at, column in enumerate(self.table.columns) if column.field == field), -1)

    def content_of(self, rows: Sequence[Any]) -> Content:
        (headings, grid), key = format_rows(self.table, rows), self.place_of(self.table.key)
        lines = (Line(tuple(cells), cells[key] if key >= 0 else "") for cells in grid)
        return Content(tuple(headings[len(self.table.columns) :]), tuple(lines))

    def mended(self, problem: TableProblem) -> str:
        """Nothing for a problem of a row that has been deleted since the last check."""
        if problem.row is None or problem.row >= len(self.content.lines) or not problem.field:
            return ""
        text = self.content.lines[problem.row].cells[self.place_of(problem.field)]
        return mended(self.table, problem, text)

    def read(self, pack: Mapping[str, Sequence[Any]]) -> None:
        grid = [line.cells for line in self.content.lines]
        if self.part:
            at = self.place_of(self.table.part)
            own = [(*cells[:at], *cells[at + 1 :]) for cells in grid]
            grid = [(*cells[:at], self.part, *cells[at:]) if any(cells) else () for cells in own]
        known = self._known.setdefault(self.content.further, {})
        self.rows, self.problems = parse_rows(self.table, grid, self.content.further, pack, known)
        if self.table.dice and self.loaded.lines and not self.rows and not self.problems:
            self.problems.append(TableProblem("A dice table needs rows that cover 1 to 100."))
        self.problems.sort(key=lambda problem: (problem.warning, problem.row or 0))


class Draft:
    """Each call that changes it can be taken back with `undo`."""

    def __init__(self, tables: Sequence[Table], held: HeldPack) -> None:
        self.tables, self.held = tables, held
        self.pages = [
            Page(table, part, [rows[index] for index in indices])
            for table in tables
            for rows in [held.tables.get(table.name, ())]
            for part, indices in (
                parts_of(table, rows) if table.dice and rows else {"": range(len(rows))}
            ).items()
        ]
        self.renamings: tuple[Renaming, ...] = ()
        self._past: list[tuple[list[Content], tuple[Renaming, ...]]] = []
        self._future: list[tuple[list[Content], tuple[Renaming, ...]]] = []
        self._checked: list[Content] = []

    @property
    def touched(self) -> bool:
        return any(page.content != page.loaded for page in self.pages)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def is_invented(self, page: Page) -> bool:
        return is_invented(page.table, page.part, self.held.invented)

    def rows(self) -> dict[str, tuple[Any, ...]]:
        """Every table's sound rows, as of the last check."""
        found: dict[str, tuple[Any, ...]] = {}
        for page in self.pages:
            found[page.table.name] = (*found.get(page.table.name, ()), *page.rows)
        return found

    def check(self) -> None:
        """The edited pages first, since the others are checked against them."""
        before, self._checked = self._checked, [page.content for page in self.pages]
        moved = [p for at, p in enumerate(self.pages) if not before or p.content is not before[at]]
        for page in moved and moved + [page for page in self.pages if page not in moved]:
            page.read(self.rows())

    def faulty(self) -> list[Page]:
        self.check()
        return [page for page in self.pages if not all(problem.warning for problem in page.problems)]

    def edit(self) -> PackEdit:
        """What to apply, once no page is faulty."""
        self.check()
        touched = {page.table.name for page in self.pages if page.content != page.loaded}
        changed = {name: rows for name, rows in self.rows().items() if name in touched}
        return PackEdit(changed, still_invented(self.tables, self.held, changed), self.renamings)

    def write(self, page: Page, cells: Mapping[tuple[int, int], str]) -> None:
        """By row and column. The table grows downwards as far as is needed."""
        lines, width = list(page.content.lines), len(page.headings)
        lines += [Line(("",) * width)] * (max((row for row, _ in cells), default=-1) + 1 - len(lines))
        for (row, column), text in cells.items():
            if column < width:
                old = lines[row].cells
                lines[row] = replace(lines[row], cells=(*old[:column], text.strip(), *old[column + 1 :]))
        if self._put(page, lines) and len(cells) == 1:
            # A block pasted over the names brings other things, and renames nothing.
            self._follow_name(page, next(iter(cells))[0])

    def insert(self, page: Page, before: int, copies: Iterable[int] = ()) -> None:
        """Copies of those rows, or else one empty row."""
        lines = page.content.lines
        new = [Line(lines[row].cells) for row in copies] or [Line(("",) * len(page.headings))]
        self._put(page, [*lines[:before], *new, *lines[before:]])

    def delete(self, page: Page, rows: Iterable[int]) -> None:
        gone = set(rows)
        self._put(page, [line for row, line in enumerate(page.content.lines) if row not in gone])

    def move(self, page: Page, rows: Iterable[int], by: int) -> bool:
        """One row up or down. False at the table's edge."""
        lines, order = list(page.content.lines), sorted(rows, reverse=by > 0)
        if not order or not all(0 <= row < len(lines) and 0 <= row + by < len(lines) for row in order):
            return False
        for row in order:
            lines[row], lines[row + by] = lines[row + by], lines[row]
        self._put(page, lines)
        return True

    def name_column(self, page: Page, column: int, heading: str) -> None:
        """Renames a further column or, one past the last, adds it. No heading removes it."""
        further, lines = list(page.content.further), page.content.lines
        at = column - len(page.table.columns)
        if not heading:
            lines = tuple(replace(x, cells=(*x.cells[:column], *x.cells[column + 1 :])) for x in lines)
        elif at == len(further):
            lines = tuple(replace(line, cells=(*line.cells, "")) for line in lines)
        further[at : at + 1] = [tidy(heading)] if heading else []
        self._remember()
        page.content = Content(tuple(further), lines)

    def take(self, tables: Mapping[str, Sequence[Any]]) -> None:
        """Puts imported rows in the place of whole tables."""
        self._remember()
        for page in self.pages:
            if (rows := tables.get(page.table.name)) is not None:
                own = [row for row in rows if not page.part or getattr(row, page.table.part) == page.part]
                page.content = page.content_of(own)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, to: list[Any], back: list[Any]) -> None:
        if to:
            back.append(([page.content for page in self.pages], self.renamings))
            contents, self.renamings = to.pop()
            for page, content in zip(self.pages, contents, strict=True):
                page.content = content

    def _remember(self) -> None:
        self._past.append(([page.content for page in self.pages], self.renamings))
        self._future.clear()

    def _put(self, page: Page, lines: Sequence[Line]) -> bool:
        if differs := tuple(lines) != page.content.lines:
            self._remember()
            page.content = replace(page.content, lines=tuple(lines))
        return differs

    def _follow_name(self, page: Page, row: int) -> None:
        if (key := page.place_of(page.table.key)) < 0:
            return
        lines = list(page.content.lines)
        old, new = lines[row].known_as, tidy(lines[row].cells[key])
        if new in ("", old) or sum(name_key(line.cells[key]) == name_key(new) for line in lines) > 1:
            return
        lines[row] = replace(lines[row], known_as=new)
        page.content = replace(page.content, lines=tuple(lines))
        if old:
            self.renamings += (Renaming(page.table.name, old, new),)
            for other in self.pages:
                for at, column in enumerate(other.table.columns):
                    if column.names == page.table.name:
                        other.content = _carried(other.content, at, column, old, new)


def _carried(content: Content, at: int, column: Column, old: str, new: str) -> Content:
    texts = {text: _renamed(column, text, old, new) for text in {line.cells[at] for line in content.lines}}
    lines = (replace(x, cells=(*x.cells[:at], texts[x.cells[at]], *x.cells[at + 1 :])) for x in content.lines)
    return replace(content, lines=tuple(lines))


def _renamed(column: Column, text: str, old: str, new: str) -> str:
    try:
        value = column.parse(text) if text else ""
    except BadCell:
        return text
    if value and column.renamed:
        renamed = column.renamed(value, old, new)
    elif isinstance(value, str):
        renamed = new if name_key(value) == name_key(old) else value
    else:
        renamed = tuple(new if name_key(name) == name_key(old) else name for name in value)
    return text if renamed == value else column.format(renamed)
