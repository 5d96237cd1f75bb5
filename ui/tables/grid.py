"""Cells of text as a spreadsheet shows them, with each problem marked on its cell."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPolygon
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from campaign_manager.games.common.tables import TableProblem
from ui import theme
from ui.theme import GAP
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import tooltip_text

Index = QModelIndex | QPersistentModelIndex

_ROLE = Qt.ItemDataRole
_SAMPLED = 60
_NARROWEST, _WIDEST = 9 * GAP, 36 * GAP
_LONG_CELL = 32


def tone_of(problem: TableProblem) -> theme.Tone:
    return "warning" if problem.warning else "bad"


class CellModel(QAbstractTableModel):
    """A table's cells, with one empty row at the end to type into."""

    typed = Signal(int, int, str)

    def __init__(self) -> None:
        super().__init__()
        self.headings: Sequence[str] = ()
        self.rows: Sequence[Sequence[str]] = ()
        self.numeric: set[int] = set()
        self.fixed: set[int] = set()  # the columns that cannot be typed in
        self.marks: dict[tuple[int, int], TableProblem] = {}
        self.faint: Callable[[int, int], bool] = lambda row, column: False

    def fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Replace the cells. While the columns stay the same, the cursor stays where it is."""
        more, root = len(rows) - len(self.rows), QModelIndex()
        self.marks = {place: mark for place, mark in self.marks.items() if place[0] < len(rows)}
        if headings != self.headings:
            self.beginResetModel()
            self.headings, self.rows = headings, rows
            self.endResetModel()
        elif more > 0:
            self.beginInsertRows(root, self.rowCount(), self.rowCount() + more - 1)
            self.rows = rows
            self.endInsertRows()
        elif more < 0:
            self.beginRemoveRows(root, self.rowCount() + more, self.rowCount() - 1)
            self.rows = rows
            self.endRemoveRows()
        self.rows = rows

    def text(self, row: int, column: int) -> str:
        cells = self.rows[row] if row < len(self.rows) else ()
        return cells[column] if column < len(cells) else ""

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows) + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        shown = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return shown if index.column() in self.fixed else shown | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == _ROLE.DisplayRole:
            return self.headings[section] if across else str(section + 1) if section < len(self.rows) else "+"
        if role == _ROLE.TextAlignmentRole:
            return self._alignment(not across or section in self.numeric)
        return None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        place = index.row(), index.column()
        if role in (_ROLE.DisplayRole, _ROLE.EditRole):
            return self.text(*place)
        if role == _ROLE.TextAlignmentRole:
            return self._alignment(place[1] in self.numeric)
        if role == _ROLE.ForegroundRole and self.faint(*place):
            return theme.colour("faint")
        mark = self.marks.get(place)
        if role == _ROLE.BackgroundRole and mark:
            return theme.colour(f"{tone_of(mark)}_soft")
        if role == _ROLE.ToolTipRole:
            text = self.text(*place)
            return tooltip_text(mark.sentence if mark else text if len(text) > _LONG_CELL else "")
        return mark.sentence if mark and role == _ROLE.AccessibleDescriptionRole else None

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        self.typed.emit(index.row(), index.column(), str(value))
        return True

    def _alignment(self, right: bool) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class CellGrid(QTableView):
    typing = Signal(bool)  # whether a cell is open

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cells = CellModel()
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet("QTableView::item { padding: 0 5px; }")
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(28)
        self.verticalHeader().setSectionResizeMode(self.verticalHeader().ResizeMode.Fixed)
        self.verticalHeader().setHighlightSections(False)
        self.horizontalHeader().setHighlightSections(False)

    def fit_columns(self, narrowest: int = _NARROWEST) -> None:
        """Size the columns by the first rows only, so that a long table opens at once."""
        model, metrics = self.cells, self.fontMetrics()
        model.numeric = set()
        for column, heading in enumerate(model.headings):
            texts = [text for row in range(_SAMPLED) if (text := model.text(row, column))]
            if texts and all(text.lstrip("-+").isdigit() for text in texts):
                model.numeric.add(column)
            widest = max(metrics.horizontalAdvance(text[:80]) for text in (heading, *texts))
            self.setColumnWidth(column, max(narrowest, min(_WIDEST, widest + 3 * GAP)))

    def mark(self, problems: Iterable[TableProblem], column_of: Callable[[str, str], int]) -> None:
        """Mark their cells, found by field and heading. An error outranks a warning on the same cell."""
        ordered = sorted(problems, key=lambda problem: not problem.warning)
        self.cells.marks = {(p.row, column_of(p.field, p.column)): p for p in ordered if p.row is not None}
        self.viewport().update()

    def go_to(self, row: int, column: int) -> None:
        # The view's own way would add to the selection while Ctrl is held.
        only = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.selectionModel().setCurrentIndex(self.cells.index(row, column), only)
        self.scrollTo(self.currentIndex())


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: CellGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(self._grid.cells.headings[index.column()])
        editor.setStyleSheet("border-radius: 0; min-height: 0; padding: 0 3px;")
        self._grid.typing.emit(True)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, mark = option.rect, self._grid.cells.marks.get((index.row(), index.column()))
        if mark:
            painter.fillRect(box, theme.colour(f"{tone_of(mark)}_soft"))
        super().paint(painter, option, index)
        painter.save()
        if mark:  # a second cue, beside the colour
            corner = box.topRight()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(tone_of(mark)))
            painter.drawPolygon(QPolygon([corner, corner + QPoint(-GAP, 0), corner + QPoint(0, GAP)]))
        if self._grid.hasFocus() and index == self._grid.currentIndex():
            painter.setPen(theme.colour("accent"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()


def problem_list() -> RecordTable[TableProblem]:
    columns: list[Column[TableProblem]] = [
        Column(
            "",
            lambda p: "",
            width=4 * GAP,
            icons=lambda p: [("info" if p.warning else "warning", tone_of(p))],
        ),
        Column("Row", lambda p: "" if p.row is None else p.row + 1, number=True),
        Column("Column", lambda p: p.column),
        Column("", lambda p: p.sentence, stretch=True, colour=lambda p: "" if p.warning else "bad"),
    ]
    return RecordTable("Problems", columns, empty="No problems.")
